// When the control that has the focus is removed or hidden, the focus goes to something near it, and not to the
// top of the page. Each ancestor is tried in turn: the element that its `data-heir` names by id, a dialog's
// first button, or the ancestor itself if it has a `tabindex`.

/** @type {HTMLElement[]} What last had the focus, and its ancestors then. */
let lineage = [];

document.addEventListener("focusin", (event) => {
  lineage = event.composedPath().filter((each) => each instanceof HTMLElement);
});

/** @param {HTMLElement} ancestor */
function heirOf(ancestor) {
  if (ancestor.dataset.heir) return document.getElementById(ancestor.dataset.heir);
  if (ancestor.matches("dialog")) return ancestor.querySelector("button");
  return ancestor.hasAttribute("tabindex") ? ancestor : null;
}

new MutationObserver(() => {
  const [focused] = lineage;
  if (!focused || (focused.isConnected && !focused.closest("[hidden]"))) return;
  const heirs = [focused, document.body].some((each) => each === document.activeElement) ? lineage : [];
  lineage = [];
  for (const ancestor of heirs) {
    heirOf(ancestor)?.focus({ preventScroll: true });
    if (lineage.length) return;
  }
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
