// What the puzzle and analysis pages both show: one seat's position, and its choices in words.

import { actionLabel, cardLabel, suited } from "../board/cards/names.js";
import { botFace, personFace, personName } from "../board/players.js";
import { h } from "./dom.js";
import { language } from "./page.js";
import { t } from "./words.js";

/**
 * @param {import("../board/types.js").Position} position
 * @param {import("./analysis_link.js").BotRequest} request
 * @returns {import("../board/types.js").Scene}
 */
export function sceneOf(position, { seat, score }) {
  const players = position.sides.map((_, each) =>
    each === seat
      ? { name: t("You"), face: personFace({}) }
      : { name: personName({ number: each + 1 }), face: botFace(each) },
  );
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

/** `+0.42`, with a real minus. @param {number} number */
export function signed(number, digits = 2) {
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return number.toLocaleString(language, { ...format, signDisplay: "exceptZero" }).replace("-", "−");
}
