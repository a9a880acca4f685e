// A stand-in for as much of <dialog> as this site uses. Safari has its own only from 15.4.

import { all, create, h } from "./dom.js";

const CONTROLS = "a[href], button, input, select, summary";

/** @param {HTMLElement} dialog */
function standIn(dialog) {
  const backdrop = create(h("div", { class: "old-backdrop", onclick: close }));
  /** @type {HTMLElement | null} */
  let opener = null;
  const focusFirst = () => (all("[autofocus]", dialog)[0] ?? all(CONTROLS, dialog)[0])?.focus();
  const isOpen = () => dialog.hasAttribute("open");

  function showModal() {
    opener = /** @type {HTMLElement | null} */ (document.activeElement);
    dialog.before(backdrop);
    dialog.setAttribute("open", "");
    focusFirst();
  }

  function close() {
    if (!isOpen()) return;
    backdrop.remove();
    dialog.removeAttribute("open");
    opener?.focus();
    dialog.dispatchEvent(new Event("close"));
  }

  Object.defineProperty(Object.assign(dialog, { showModal, close }), "open", { get: isOpen });
  dialog.classList.add("old-dialog");
  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", "true");
  dialog.addEventListener("submit", (event) => {
    if (/** @type {Element} */ (event.target).getAttribute("method") !== "dialog") return;
    event.preventDefault();
    close();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  document.addEventListener(
    "focusin",
    () => isOpen() && !dialog.contains(document.activeElement) && focusFirst(),
  );
}

all("dialog").forEach(standIn);
