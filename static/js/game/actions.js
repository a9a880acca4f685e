// A move in words, short for the eye and in full for a screen reader.

import { actionLabel, cardLabel, cardName, suited } from "../board/cards/names.js";
import { h, unseen } from "../shared/dom.js";

/** @import { HandReplay, Move } from "./types.js" */

/**
 * Another seat's discard, swap or gift does not name its cards.
 * @param {{seenBy: number | null}} onlooker
 * @param {Pick<Move, "seat" | "action">} move
 */
export function seenAction({ seenBy }, { seat, action }) {
  const [verb] = action.split(" ");
  return seenBy !== null && seenBy !== seat && ["discard", "swap", "give"].includes(verb) ? verb : action;
}

/**
 * @param {HandReplay} hand
 * @param {Pick<Move, "seat" | "action">} move
 */
export function actionWords(hand, { seat, action }) {
  const isDealer = seat === hand.dealer;
  const [verb, card] = action.split(" ");
  const rankOrder = verb === "swap" ? null : hand.frames[hand.frames.length - 1].rank_order;
  const short = verb === "play" ? suited(card[1], cardLabel(card)) : actionLabel(action, isDealer);
  const full = actionLabel(action, isDealer, (each) => cardName(each, rankOrder));
  if (short === full) return h("span", {}, full);
  return h("span", { class: "action" }, h("span", { "aria-hidden": "true" }, short), unseen(full));
}
