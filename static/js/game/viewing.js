// What the viewer is showing. Every part of the page draws from this.

import { t } from "../shared/words.js";
import { personName } from "../table/seating.js";
import { isOwn } from "./source.js";

/** @import { HandReplay, Replay, Review } from "./types.js" */

export const viewing = {
  /** @type {HandReplay[]} */
  hands: [],
  /** @type {string[]} */
  names: [],
  /** Whose review it is. */
  seat: 0,
  /** @type {number | null} */
  seenBy: null,
  /** @type {Review | null} */
  review: null,
  isOver: false,
  /** The hand, counted from 1. */
  number: 1,
  /** How many of its moves are made. */
  step: 0,
};

/** @type {(() => void)[]} */
const drawers = [];

/** @param {() => void} draw */
export const onChange = (draw) => drawers.push(draw);

/** @param {Partial<typeof viewing>} changes */
export function change(changes) {
  Object.assign(viewing, changes);
  if (viewing.hands.length) for (const draw of drawers) draw();
}

/** @param {Replay} replay */
export function load({ hands, names, seat, winner }) {
  const named = names.map((name, each) => (isOwn && each === seat ? t("You") : personName(each, name)));
  Object.assign(viewing, { hands, seat, names: named, isOver: winner !== null });
}

export const thisHand = () => viewing.hands[viewing.number - 1];

/**
 * Goes to the nearest moment that the game has.
 * @param {number} wanted the hand
 * @param {number} step
 */
export function show(wanted, step) {
  const number = Math.max(1, Math.min(wanted, viewing.hands.length));
  change({ number, step: Math.max(0, Math.min(step, viewing.hands[number - 1].moves.length)) });
}

/** The grade of a move of this hand, if it has one. @param {number} index */
export const gradeOf = (index) =>
  viewing.review?.decisions.find((each) => each.hand === viewing.number && each.index === index);

/** "You and Rita": the reviewed seat comes first. @param {number} team */
export function teamName(team) {
  const first = team === viewing.seat % 2 ? viewing.seat : team;
  return t("{first} and {second}", { first: viewing.names[first], second: viewing.names[(first + 2) % 4] });
}
