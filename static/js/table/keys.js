// Play by keyboard.

import { openDialog } from "../shared/dialogs.js";
import { all } from "../shared/dom.js";
import { preferences } from "../shared/preferences.js";

const MOVES = "#bids :is(button, input), #hand button";
/** @type {Record<string, string>} */
const SHORTCUTS = {
  o: "#bids :is([data-bid^=order], [data-bid^=defend])",
  p: "#bids [data-bid=pass]",
  a: "#alone",
  t: "#ask-hint",
  l: "#open-last-trick",
  e: "#show-cards, #open-last-hand, #final-cards",
  n: '#next-hand, #bids [data-bid="call n"]',
  w: '#bids [data-bid="call l"]',
  u: "#undo",
  m: "#bids [data-key=m]",
  "-": '#bids [data-key="-"]',
  "+": '#bids [data-key="+"]',
  "=": '#bids [data-key="+"]',
};

let usesKeyboard = false;

/** @param {() => void} readOut */
export function listenForKeys(readOut) {
  addEventListener("pointerdown", () => {
    usesKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    usesKeyboard = true;
    if (isForTheTable(event) && handleKey(event.key.toLowerCase(), readOut)) event.preventDefault();
  });
}

/** Puts the focus on a move, unless the player has put it somewhere else. */
export function offerFocus() {
  const focused = document.activeElement;
  const isIdle = focused === document.body || focused?.closest("#hand, [hidden]");
  if (!usesKeyboard || !isIdle || document.querySelector("dialog[open]")) return;
  const moves = all("#bids .bid, #hand [aria-disabled=false]");
  if (moves.some((move) => move === focused)) return;
  (moves.find((move) => move.dataset.action === "pass") ?? moves[0])?.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function isForTheTable({ ctrlKey, metaKey, altKey }) {
  return !(ctrlKey || metaKey || altKey || document.querySelector("dialog[open], #lobby:not([hidden])"));
}

/**
 * @param {string} key
 * @param {() => void} readOut
 */
function handleKey(key, readOut) {
  if (key === "arrowleft" || key === "arrowright") {
    const moves = all(MOVES);
    const at = moves.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    moves[key === "arrowright" ? (at + 1) % moves.length : (at > 0 ? at : moves.length) - 1]?.focus();
    return true;
  }
  if (!preferences.shortcuts) return false;
  if (key === "r") readOut();
  else if (key === "?") openDialog("keys-dialog");
  else {
    const control = shortcutTarget(key);
    if (!control) return false;
    // Nobody goes alone by one key without having switched Alone on.
    if (control.dataset.bid?.endsWith("alone")) control.focus();
    else control.click();
  }
  return true;
}

/** @param {string} key */
function shortcutTarget(key) {
  if (/^\d$/.test(key)) return all("#hand button")[(Number(key) || 10) - 1];
  const selector = /^[schd]$/.test(key) ? `#bids [data-bid^="call ${key}"]` : SHORTCUTS[key];
  return selector ? all(selector).find((control) => control.getClientRects().length) : undefined;
}
