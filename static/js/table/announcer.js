// What screen readers hear, in order.

import { byId, h, render } from "../shared/dom.js";

const LINES_KEPT = 60;

/** @type {import("../shared/dom.js").Child[]} */
let log = [];
let count = 0;

/** @param {string[]} lines */
export function announce(...lines) {
  log = [...log, ...lines.map((line) => h("p", { key: count++ }, line))].slice(-LINES_KEPT);
  render(byId("announcer"), log);
}
