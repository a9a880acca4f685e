// Drops taps and keys that were aimed at a screen that has since changed. Import it once on a page.
// A control that is meant to be tapped fast has `data-repeats`.

import { create, h } from "./dom.js";

// Sooner than this, nobody has seen what the first tap did.
const ECHO_MS = 450;
const FINGER_PX = 24;
const TYPING_MS = 2500;
const FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
const MOVING_KEYS = /^(Arrow|Page|Home|End|Tab)/;

// It lies over the tapped spot, so that a program sees that it must wait.
const shield = create(h("div", { "aria-hidden": "true" }));
shield.style.cssText = `position: fixed; z-index: 99; width: ${2 * FINGER_PX}px; height: ${2 * FINGER_PX}px;
  margin: -${FINGER_PX}px; border-radius: 50%; cursor: pointer; touch-action: manipulation`;

let lastTap = { at: -ECHO_MS, x: 0, y: 0 };
let isEcho = false;
let typedAt = -TYPING_MS;

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
const isIn = (target, selector) => target instanceof Element && Boolean(target.closest(selector));

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function holdShield() {
  if (performance.now() - lastTap.at >= ECHO_MS) return shield.remove();
  const top = document.querySelector("dialog[open]") ?? document.body;
  if (shield.parentElement !== top) top.append(shield);
  setTimeout(holdShield, 30);
}

/** @param {PointerEvent} event */
function onPress(event) {
  typedAt = -TYPING_MS;
  const isNear = Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < FINGER_PX;
  isEcho =
    event.target === shield || (isNear && !shield.isConnected && event.timeStamp - lastTap.at < ECHO_MS);
  if (isEcho) event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!event.isTrusted || !event.detail) return;
  if (isEcho) {
    isEcho = false;
    return drop(event);
  }
  if (
    !isIn(event.target, "button, a, label, summary, dialog") ||
    isIn(event.target, `[data-repeats], ${FIELD}`)
  )
    return;
  lastTap = { at: performance.now(), x: event.x, y: event.y };
  Object.assign(shield.style, { left: `${event.x}px`, top: `${event.y}px` });
  shield.remove();
  setTimeout(holdShield);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, repeat, target } = event;
  const now = performance.now();
  isEcho = false;
  if (event.ctrlKey || event.metaKey) return;
  if (isIn(target, FIELD)) {
    if (key === "Enter" && repeat) drop(event);
    typedAt = ["Enter", "Tab", "Escape"].includes(key) ? -TYPING_MS : now;
  } else if (MOVING_KEYS.test(key) || key === "Escape") {
    typedAt = -TYPING_MS;
  } else if (now - typedAt < TYPING_MS) {
    // The field went away in the middle of a sentence.
    typedAt = now;
    drop(event);
  } else if (repeat) drop(event);
}

addEventListener("pointerdown", onPress, true);
// Or the second tap would take the focus from where the first put it.
addEventListener("mousedown", (event) => isEcho && drop(event), true);
addEventListener("click", onClick, true);
addEventListener("keydown", onKey, true);
