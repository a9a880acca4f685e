// What the viewer is showing. Every part of the page draws from this.

import { botFace, personFace, personName } from "../board/players.js";
import { choiceLabel } from "../shared/positions.js";
import { listOf, t } from "../shared/words.js";
import { isOwn, kept } from "./source.js";

/** @import { HandReplay, Move, Replay, Review } from "./types.js" */

export const viewing = {
  replay: /** @type {Replay} */ (/** @type {unknown} */ ({ hands: [] })),
  /** @type {string[]} */
  names: [],
  /** Whose review it is. */
  seat: 0,
  /** @type {number | null} The seat whose cards alone are up. */
  seenBy: kept.seenBy ?? null,
  /** @type {Review | null} */
  review: null,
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
  if (viewing.replay.hands.length) for (const draw of drawers) draw();
}

/** @param {Replay} replay */
export function load(replay) {
  const { names, numbers, seat } = replay;
  const named = names.map((name, each) => {
    const namesake = names.indexOf(name) !== names.lastIndexOf(name) && !replay.bots[each];
    return isOwn && each === seat
      ? t("You")
      : personName({ name, number: numbers[each] ?? each + 1, namesake });
  });
  Object.assign(viewing, { replay, seat, names: named });
}

export const isOver = () => viewing.replay.over;

export const thisHand = () => viewing.replay.hands[viewing.number - 1];

/** The side of the seat under review. */
export const ourSide = () => viewing.replay.sides[viewing.seat];

/** The moment on show, as the board and its sentences take it. */
export function scene() {
  const { replay, names, seat, seenBy, step } = viewing;
  const position = thisHand().frames[step];
  const players = names.map((name, each) => {
    const person = { face: replay.faces[each], number: replay.numbers[each] ?? each + 1 };
    return { name, face: replay.bots[each] ? botFace(each) : personFace(person) };
  });
  return { position, players, bottom: seenBy ?? seat, us: ourSide(), seenBy, score: position.score };
}

/**
 * Goes to the nearest moment that the game has.
 * @param {number} wanted the hand
 * @param {number} step
 */
export function show(wanted, step) {
  const { hands } = viewing.replay;
  const number = Math.max(1, Math.min(wanted, hands.length));
  change({ number, step: Math.max(0, Math.min(step, hands[number - 1].moves.length)) });
}

/** The grade of a move of this hand, if it has one. @param {number} index */
export const gradeOf = (index) =>
  viewing.review?.decisions.find((each) => each.hand === viewing.number && each.index === index);

/** "You and Rita": the reviewed seat comes first. @param {number} side */
export function teamName(side) {
  const { replay, names, seat } = viewing;
  const seats = [...new Set([seat, ...names.keys()])].filter((each) => replay.sides[each] === side);
  return listOf(seats.map((each) => names[each]));
}

/** @type {(hand: HandReplay, move: Pick<Move, "seat" | "action">) => import("../shared/dom.js").Child} */
export const actionWords = ({ dealer, frames }, { seat, action }) =>
  choiceLabel(action, seat === dealer, frames[frames.length - 1].rank_order);

/**
 * Another seat's discard, swap or gift does not name its cards, but a gift is known to the maker.
 * @param {{seenBy: number | null}} onlooker
 * @param {Pick<Move, "seat" | "action">} move
 */
export function seenAction({ seenBy }, { seat, action }) {
  const [verb] = action.split(" ");
  const { frames } = thisHand();
  const knowers = [null, seat, verb === "give" && frames[frames.length - 1].maker];
  return ["discard", "swap", "give"].includes(verb) && !knowers.includes(seenBy) ? verb : action;
}
