// A code that leads to a table, an event or a group, as a QR code and as letters.

import { byId, render, set } from "./dom.js";
import { base } from "./page.js";
import { isOnlyHere, spelledOut } from "./reach.js";

/**
 * @param {string} part the start of its elements' ids
 * @param {string} link
 */
export function drawCode(part, link) {
  const code = link.slice(link.lastIndexOf("/") + 1);
  set(byId(`${part}-qr`), { src: `${base}/join/${code}/qr.svg${isOnlyHere(link) ? "?lan=true" : ""}` });
  render(byId(`${part}-code`), spelledOut(code));
}
