// Lists that change while someone is using them.

import { all, h, redraw } from "../shared/dom.js";

/**
 * Redraws only the items whose facts have changed, so a tap or the focus on another is not lost.
 * @template Facts
 * @param {HTMLElement} list
 * @param {Facts[]} items
 * @param {(facts: Facts) => import("../shared/dom.js").Child[]} draw
 */
export function drawList(list, items, draw) {
  for (const spare of [...list.children].slice(items.length)) spare.remove();
  for (const [index, facts] of items.entries()) {
    const item = list.children[index] ?? list.appendChild(h("li"));
    const place = all("button", item).findIndex((button) => button.matches(":focus"));
    redraw(item, facts, () => draw(facts));
    all("button", item)[place]?.focus({ preventScroll: true });
  }
}
