// A short message that goes away by itself.

import { byId, h } from "./dom.js";

const MOST_SHOWN = 2;

/** @param {string} text */
export function toast(text) {
  const toasts = byId("toasts");
  // An open dialog would cover it, and hide it from screen readers.
  const home = document.querySelector("dialog[open]") ?? document.body;
  if (toasts.parentElement !== home) home.append(toasts);
  for (const old of [...toasts.children]) {
    if (old.textContent === text || toasts.children.length >= MOST_SHOWN) old.remove();
  }
  const message = toasts.appendChild(h("p", {}, text));
  setTimeout(() => message.remove(), 2500 + text.length * 45);
}
