// A button with data-opens="ID" opens that dialog. One is open at a time.

import { all, byId } from "./dom.js";

/** @param {string} id */
export function dialogById(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

export function closeDialogs() {
  for (const dialog of all("dialog[open]")) dialogById(dialog.id).close();
}

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  dialogById(id).showModal();
  dialogById(id).dispatchEvent(new Event("opened"));
}

document.addEventListener("click", ({ target }) => {
  const id = target instanceof Element && target.closest("[data-opens]")?.getAttribute("data-opens");
  if (id) openDialog(id);
});

for (const dialog of all("dialog")) {
  dialog.addEventListener(
    "close",
    () => dialog.contains(byId("toasts")) && document.body.append(byId("toasts")),
  );
  // Only the backdrop is the dialog itself.
  dialog.addEventListener("pointerdown", (event) => {
    if (event.target === dialog) dialog.addEventListener("click", closeDialogs, { once: true });
  });
}
