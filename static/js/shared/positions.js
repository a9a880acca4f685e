// One seat's position away from any table, and its choices in words.

import { actionLabel, cardLabel, cardName, suited } from "../board/cards/names.js";
import { botFace, personFace } from "../board/players.js";
import { h, unseen } from "./dom.js";
import { t, tc } from "./words.js";

/**
 * By seat, as they sit from this one.
 * @param {number} count
 * @param {number} seat
 */
export function seatNames(count, seat) {
  const [left, right] = [tc("seat", "Left"), tc("seat", "Right")];
  /** @type {Record<number, string[]>} */
  const others = {
    2: [t("Rival")],
    3: [left, right],
    4: [left, t("Partner"), right],
    6: [left, t("Left partner"), tc("seat", "Across"), t("Right partner"), right],
  };
  const names = [t("You"), ...others[count]];
  return names.map((_, each) => names[(each - seat + count) % count]);
}

/**
 * @param {import("../board/types.js").Position} position
 * @param {import("./analysis_link.js").BotRequest} request
 * @returns {import("../board/types.js").Scene}
 */
export function sceneOf(position, { seat, score }) {
  const players = seatNames(position.sides.length, seat).map((name, each) => ({
    name,
    face: each === seat ? personFace({}) : botFace(each),
  }));
  return { position, players, bottom: seat, score };
}

/**
 * A move in words, short for the eye and in full for a screen reader.
 * @param {string} action
 * @param {boolean} isDealer
 * @param {string[] | null} [rankOrder]
 */
export function choiceLabel(action, isDealer, rankOrder = null) {
  const [verb, card] = action.split(" ");
  const short = verb === "play" ? suited(card[1], cardLabel(card)) : actionLabel(action, isDealer);
  const full = actionLabel(action, isDealer, (each) => cardName(each, verb === "swap" ? null : rankOrder));
  if (short === full) return h("span", {}, full);
  return h("span", { class: "action" }, h("span", { "aria-hidden": "true" }, short), unseen(full));
}
