// What screen readers hear, in order.

import { byId, h } from "../shared/dom.js";

const LINES_KEPT = 60;

/** @param {string[]} lines */
export function announce(...lines) {
  const log = byId("announcer");
  log.append(...lines.map((line) => h("p", {}, line)));
  while (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}
