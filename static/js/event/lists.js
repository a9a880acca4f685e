// Lists that change while someone is using them.

import { h, render } from "../shared/dom.js";

/**
 * Redraws only the items whose facts have changed, so a tap or the focus on another is not lost.
 * @template Facts
 * @param {HTMLElement} list
 * @param {Facts[]} items
 * @param {(facts: Facts) => import("../shared/dom.js").Child[]} draw
 */
export function drawList(list, items, draw) {
  render(
    list,
    items.map((facts) => h("li", {}, draw(facts))),
  );
}
