// What the puzzle and analysis pages both show: one seat's position, and its choices in words.

import { actionLabel, cardLabel, suited } from "../board/cards/names.js";
import { botFace, personFace } from "../board/players.js";
import { h } from "./dom.js";
import { t, tc } from "./words.js";

/**
 * By seat, as they sit from this one.
 * @param {number} count
 * @param {number} seat
 */
export function seatNames(count, seat) {
  const [left, right] = [tc("seat", "Left"), tc("seat", "Right")];
  const others = count === 4 ? [left, t("Partner"), right] : count === 3 ? [left, right] : [t("Rival")];
  const names = [t("You"), ...others];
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
 * @param {string} action
 * @param {boolean} isDealer
 */
export function choiceLabel(action, isDealer) {
  const [verb, card] = action.split(" ");
  return verb === "play" ? suited(card[1], cardLabel(card)) : h("span", {}, actionLabel(action, isDealer));
}
