// How long things take on this screen. The server never waits; the page does.

import { preferences } from "../shared/preferences.js";

const FACTORS = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };
const HURRIED = 0.12;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let hurrying = false;
let catchingUp = false;
let endHold = () => {};
/** @type {Set<() => void>} */
const waiting = new Set();

/** @param {number} milliseconds at normal speed */
export function scaled(milliseconds) {
  if (document.hidden || catchingUp) return 0;
  return (
    milliseconds * Math.min(FACTORS[preferences.speed] ?? 1, hurrying ? HURRIED : Number.POSITIVE_INFINITY)
  );
}

/** With reduced motion nothing flies, but the pauses stay. @param {number} milliseconds */
export const scaledMotion = (milliseconds) => (stillness.matches ? 0 : scaled(milliseconds));

/**
 * @param {number} milliseconds at normal speed
 * @param {number} [alreadyWaited] in real milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds, alreadyWaited = 0) {
  const left = scaled(milliseconds) - alreadyWaited;
  if (left <= 0) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      waiting.delete(finish);
      resolve();
    };
    waiting.add(finish);
    setTimeout(finish, left);
  });
}

/** A pause that only `release` ends, or falling far behind. */
export function hold() {
  return new Promise((resolve) => {
    endHold = () => resolve(null);
    if (catchingUp) endHold();
  });
}

export const release = () => endHold();

export function cutPausesShort() {
  for (const finish of waiting) finish();
}

export const isHurrying = () => hurrying;

/** Skipping ahead: quick, but still to be seen. @param {boolean} on */
export function hurry(on) {
  hurrying = on;
  if (on) cutPausesShort();
}

/** @param {boolean} on */
export function catchUp(on) {
  catchingUp = on;
  if (!on) return;
  cutPausesShort();
  release();
}

document.addEventListener("visibilitychange", () => document.hidden && cutPausesShort());
