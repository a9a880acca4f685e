// A hand in words, the same wherever it is shown.

import { listOf, t } from "../shared/words.js";
import { actionLabel, cardLabel, cardName, suitName } from "./cards/names.js";
import { isUsAndThem, sideName, sidesOf, teamOf } from "./players.js";

/** @import { Company, Position, Result, Scene } from "./types.js" */

/** What the seat on turn may do. It offers only what is in `legal`. @param {Position} position */
export function prompt(position, nameCard = cardLabel) {
  const { phase, legal, dealer, turn, led_suit } = position;
  const card = nameCard(position.up_card);
  const mayBid = legal.some((action) => /^(order|call|defend)/.test(action));
  if (phase === "play")
    return led_suit ? t("Your turn: {suit} led", { suit: suitName(led_suit) }) : t("Your lead");
  if (phase === "discard") return t("Discard a card");
  if (!mayBid) {
    return legal.length > 1
      ? t("Your turn: go under, or pass")
      : t("Your turn: with these cards you must pass");
  }
  if (phase === "defend") return t("Your turn: defend alone for 4 points, or pass");
  if (phase === "call") {
    return legal.includes("pass") ? t("Your turn: name trump, or pass") : t("You are stuck: name trump");
  }
  if (!legal.includes("order")) return t("Your turn: go alone on the {card}, or pass", { card });
  return dealer === turn
    ? t("Your turn: pick up the {card}, or pass", { card })
    : t("Your turn: order up the {card}, or pass", { card });
}

/** Whose turn it is. @param {Scene} scene */
export function turnLine({ position: { turn, phase }, players }) {
  if (turn === null) return "";
  const { name } = players[turn];
  if (phase === "play") return t("{name} to play", { name });
  return phase === "discard" ? t("{name} to discard", { name }) : t("{name} to bid", { name });
}

/**
 * A seat's latest word in this round, until its next turn to bid, or the first card. It names no cards.
 * @param {Position} position
 * @param {number} seat
 */
export function lastBid({ history, actors, turn, trump, up_card_fate, dealer }, seat) {
  if (history.some((action) => action.startsWith("play"))) return null;
  if (turn === seat && !trump && actors[actors.length - 1] !== seat) return null;
  const dealersPass = history.findIndex((action, index) => action === "pass" && actors[index] === dealer);
  // In round two, a pass from round one would read as this round's.
  const from = up_card_fate === "turned_down" ? Math.min(dealersPass + 1, history.length - 1) : 0;
  const bid = history
    .filter((action, index) => index >= from && actors[index] === seat && !action.startsWith("discard"))
    .pop();
  return bid?.startsWith("swap") ? "swap" : (bid ?? null);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {string} action
 */
export function actionLine({ position, players }, seat, action) {
  const what = actionLabel(action, seat === position.dealer, (card) => cardName(card, position.rank_order));
  return t("{name}: {what}", { name: players[seat].name, what });
}

/**
 * @param {Company} company
 * @param {Result} result
 */
export function resultWords(company, { maker, trump, alone, outcome, tricks, points }) {
  if (maker === null)
    return { title: t("Everyone passed"), story: t("No tricks and no points."), points: "" };
  const makers = company.position.sides[maker];
  const isOurs = (/** @type {number} */ side) => teamOf(company, side) === "us";
  const facts = { name: company.players[maker].name, suit: suitName(trump ?? ""), tricks: tricks[makers] };
  const ours = isOurs(makers)
    ? [t("We made it"), t("We're euchred")]
    : [t("They made it"), t("Euchred them!")];
  const [made, euchre] = isUsAndThem(company) ? ours : [t("{name} made it", facts), t("Euchred!")];
  const gains = sidesOf(company)
    .filter((side) => points[side])
    .map((side) => {
      const gain = { points: points[side], name: sideName(company, side) };
      if (!isUsAndThem(company)) return t("+{points} for {name}", gain);
      return isOurs(side) ? t("+{points} for us", gain) : t("+{points} for them", gain);
    });
  return {
    title: { made, euchre, march: t("A march!"), lone_march: t("A lone march!"), passed: "" }[outcome],
    story: alone
      ? t("{name} went alone in {suit} and took {tricks} of 5 tricks.", facts)
      : t("{name} made {suit} trump. The makers took {tricks} of 5 tricks.", facts),
    points: listOf(gains),
  };
}

/**
 * @param {Company} company
 * @param {Result} result
 */
export function resultSentence(company, result) {
  const { title, points, story } = resultWords(company, result);
  return [title, points, story].filter(Boolean).join(" · ");
}

/**
 * @param {Company} company
 * @param {number[]} score by side
 */
export function scoreLine(company, score) {
  const sides = sidesOf(company);
  if (!isUsAndThem(company)) return listOf(sides.map((side) => `${sideName(company, side)} ${score[side]}`));
  return t("The score is us {us}, them {them}.", { us: score[sides[0]], them: score[sides[1]] });
}
