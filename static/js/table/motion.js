// Every movement on the table. Only transforms and opacity are animated, so none needs layout.

import { SYMBOLS } from "../board/cards/names.js";
import { byId, create, h } from "../shared/dom.js";
import { pause, scaledMotion } from "./pace.js";

const EASE_OUT = "cubic-bezier(.2, .8, .3, 1)";

/**
 * Resolves by the clock, so that a stalled animation never stalls the game.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} milliseconds
 * @param {{delay?: number, fill?: FillMode, easing?: string}} [options]
 */
function animate(element, frames, milliseconds, { delay = 0, fill = "backwards", easing = EASE_OUT } = {}) {
  const duration = scaledMotion(milliseconds);
  if (!duration) return Promise.resolve();
  element.animate(frames, { duration, delay: scaledMotion(delay), fill, easing });
  return pause(milliseconds + delay);
}

/**
 * Where an element is, for a movement. Measuring lays the page out, so it is skipped when nothing will move.
 * @template {Element | undefined} Found
 * @param {Found} element
 * @returns {DOMRect | (Found & undefined)}
 */
export const boxOf = (element) =>
  element && (scaledMotion(1) ? element.getBoundingClientRect() : new DOMRect());

/**
 * The transform that lays an element over `place`.
 * @param {Element} element
 * @param {DOMRect} place
 */
function onto(element, place) {
  const own = boxOf(element);
  const x = place.x + place.width / 2 - (own.x + own.width / 2);
  const y = place.y + place.height / 2 - (own.y + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${place.width / (own.width || 1)})`;
}

/**
 * @param {Element} element already where it belongs
 * @param {DOMRect} from
 */
export function arrive(element, from, milliseconds = 260) {
  return animate(element, [{ transform: onto(element, from) }, { transform: "none" }], milliseconds);
}

/**
 * Like `arrive`, but unseen until its turn.
 * @param {Element} element
 * @param {DOMRect} from
 * @param {number} delay
 */
export function dealOut(element, from, delay) {
  const frames = [
    { transform: onto(element, from), opacity: 0 },
    { opacity: 1, offset: 0.1 },
    { transform: "none" },
  ];
  return animate(element, frames, 300, { delay });
}

/**
 * @param {Element} element about to be removed
 * @param {DOMRect} to
 */
export function depart(element, to, milliseconds = 320) {
  const frames = [
    { transform: "none" },
    { opacity: 1, offset: 0.75 },
    { transform: onto(element, to), opacity: 0 },
  ];
  return animate(element, frames, milliseconds, { fill: "forwards", easing: "ease-in-out" });
}

/**
 * Half a flip: out to edge-on, or in from it.
 * @param {Element} element
 * @param {"in" | "out"} way
 */
export function flip(element, way, delay = 0) {
  const frames = [{ transform: "scaleX(0)" }, { transform: "none" }];
  if (way === "in") return animate(element, frames, 180, { delay });
  return animate(element, frames.reverse(), 180, { fill: "forwards", easing: "ease-in" });
}

/** @param {Element} element */
export function pop(element) {
  const frames = [
    { transform: "scale(.5)", opacity: 0 },
    { transform: "scale(1.06)", opacity: 1 },
    { transform: "none" },
  ];
  return animate(element, frames, 300);
}

/** @param {Element} element */
export function stamp(element) {
  const frames = [
    { transform: "scale(2.4)", opacity: 0 },
    { transform: "scale(.94)", opacity: 1 },
    { transform: "none" },
  ];
  return animate(element, frames, 340, { easing: "ease-in" });
}

/** @param {Element} element */
export function shake(element) {
  const frames = [0, -6, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  return animate(element, frames, 280, { easing: "linear" });
}

/** Pips thrown up from the middle of the table. @param {number} count */
export function celebrate(count) {
  if (!scaledMotion(1)) return;
  const pips = Object.values(SYMBOLS);
  for (let index = 0; index < count; index++) {
    const pip = byId("play-area").appendChild(
      create(h("span", { class: "confetti", "aria-hidden": "true" }, pips[index % 4])),
    );
    const angle = (index / count) * 2 * Math.PI;
    const reach = 30 + Math.random() * 28;
    const end = `translate(${Math.cos(angle) * reach}vmin, ${Math.sin(angle) * reach}vmin) rotate(${angle}rad)`;
    const frames = [{ transform: "scale(.3)" }, { opacity: 1, offset: 0.8 }, { transform: end, opacity: 0 }];
    animate(pip, frames, 1500, { fill: "forwards" }).then(() => pip.remove());
  }
}
