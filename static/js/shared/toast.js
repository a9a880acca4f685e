// A short message that goes away by itself.

import { byId, h, render } from "./dom.js";

const MOST_SHOWN = 2;

/** @type {{text: string, key: number}[]} */
let shown = [];
let count = 0;

/** @param {string} text */
export function toast(text) {
  // An open dialog would cover it, and hide it from screen readers.
  const home = document.querySelector("dialog[open]") ?? document.body;
  if (byId("toasts").parentElement !== home) home.append(byId("toasts"));
  const key = ++count;
  show([...shown.filter((old) => old.text !== text), { text, key }].slice(-MOST_SHOWN));
  setTimeout(() => show(shown.filter((each) => each.key !== key)), 2500 + text.length * 45);
}

/** @param {typeof shown} messages */
function show(messages) {
  shown = messages;
  render(
    byId("toasts"),
    shown.map(({ text, key }) => h("p", { key }, text)),
  );
}
