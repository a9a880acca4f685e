// Taps and keys that make moves.

import { openDialog } from "../shared/dialogs.js";
import { all, byId, set } from "../shared/dom.js";
import { preferences } from "../shared/preferences.js";

/**
 * @typedef {object} Handlers
 * @property {(action: string) => void} act
 * @property {(card: string) => void} explain a card that cannot be played was tapped
 * @property {() => void} readOut
 */

const MOVES = "#bids :is(button, input), #hand button";
// A second tap meant for one button must not land on whatever has taken its place.
const DOUBLE_TAP_MS = 350;

let usesKeyboard = false;

/** @param {Handlers} on */
export function listenForMoves(on) {
  let last = { at: 0, x: 0, y: 0 };
  byId("play-area").addEventListener("click", (event) => {
    const control = event.target instanceof Element && event.target.closest("[data-action]");
    if (!(control instanceof HTMLElement)) return;
    const card = control.dataset.holds;
    const isEcho =
      event.timeStamp - last.at < DOUBLE_TAP_MS && Math.hypot(event.x - last.x, event.y - last.y) < 12;
    if (isEcho && event.detail > 1) return;
    if (control.ariaDisabled === "true") {
      if (card) on.explain(card);
    } else if (card && preferences.confirm && control.ariaPressed !== "true") {
      for (const button of all("#hand button")) set(button, { "aria-pressed": button === control && "true" });
    } else {
      last = { at: event.timeStamp, x: event.x, y: event.y };
      on.act(control.dataset.action ?? "");
    }
  });
  addEventListener("pointerdown", () => {
    usesKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    usesKeyboard = true;
    if (isForTheTable(event) && handleKey(event.key.toLowerCase(), on)) event.preventDefault();
  });
}

/** Puts the focus on a move, unless the player has put it somewhere else. */
export function offerFocus() {
  const focused = document.activeElement;
  const isIdle = focused === document.body || focused?.closest("#hand");
  if (!usesKeyboard || !isIdle || document.querySelector("dialog[open]")) return;
  const moves = all("#bids button, #hand [aria-disabled=false]");
  if (moves.some((move) => move === focused)) return;
  (moves.find((move) => move.dataset.action === "pass") ?? moves[0])?.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function isForTheTable({ ctrlKey, metaKey, altKey, repeat, key, target }) {
  if (ctrlKey || metaKey || altKey || (repeat && !key.startsWith("Arrow"))) return false;
  return !(target instanceof Element && target.closest("dialog, #lobby"));
}

/**
 * @param {string} key
 * @param {Handlers} on
 */
function handleKey(key, on) {
  if (key === "arrowleft" || key === "arrowright") {
    const moves = all(MOVES);
    const at = moves.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    moves.at(key === "arrowright" ? (at + 1) % moves.length : Math.max(at, 0) - 1)?.focus();
    return true;
  }
  if (!preferences.shortcuts) return false;
  if (key === "r") on.readOut();
  else if (key === "?") openDialog("keys-dialog");
  else {
    const control = shortcutTarget(key);
    if (!control || control.hidden) return false;
    control.click();
  }
  return true;
}

/** @param {string} key */
function shortcutTarget(key) {
  if (/^[1-6]$/.test(key)) return all("#hand button")[Number(key) - 1];
  if (/^[schd]$/.test(key)) return all(`#bids [data-action^="call ${key}"]`)[0];
  const selector = {
    o: "#bids :is([data-action^=order], [data-action^=defend])",
    p: "#bids [data-action=pass]",
    a: "#alone",
    t: "#ask-hint",
    l: "#open-last-trick",
  }[key];
  return selector ? all(selector)[0] : undefined;
}
