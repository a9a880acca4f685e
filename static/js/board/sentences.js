// A hand in words, the same wherever it is shown.

import { plain, signed } from "../shared/scores.js";
import { listOf, t } from "../shared/words.js";
import { actionLabel, cardLabel, cardName, suitName } from "./cards/names.js";
import { familyOf, familyOfResult } from "./families.js";
import { hasPartners, isUsAndThem, sideName, sidesOf, teamOf } from "./players.js";

/** @import { Company, Position, Result, Scene } from "./types.js" */

/** What the seat on turn may do. It offers only what is in `legal`. @param {Position} position */
export function prompt(position, nameCard = cardLabel) {
  const { phase, led_suit } = position;
  if (phase !== "play") return familyOf(position).prompt(position, nameCard);
  return led_suit ? t("Your turn: {suit} led", { suit: suitName(led_suit) }) : t("Your lead");
}

/** @param {Scene} scene */
export const dealLine = ({ position, players }, nameCard = cardLabel) =>
  familyOf(position).dealLine(
    position,
    { number: position.number, name: players[position.dealer].name },
    nameCard,
  );

/** Whose turn it is. @param {Scene} scene */
export function turnLine({ position: { turn, phase, maker }, players }) {
  if (turn === null) return "";
  const { name } = players[turn];
  if (phase === "play") return t("{name} to play", { name });
  if (phase === "blind") return t("{name} to name trump blind", { name });
  if (phase === "call" && maker === turn) return t("{name} to name trump", { name });
  if (phase === "give") return t("{name} to give a card", { name });
  return phase === "discard" ? t("{name} to discard", { name }) : t("{name} to bid", { name });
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
export function resultWords(company, result) {
  const { maker, lone_defender, outcome, tricks, points } = result;
  if (maker === null) {
    const [title, story] =
      outcome === "redeal"
        ? [t("A redeal"), t("A farmer's hand: the same dealer deals again.")]
        : [t("Everyone passed"), t("No tricks and no points.")];
    return { title, story, brief: title, points: "" };
  }
  const makers = company.position.sides[maker];
  const gains = sidesOf(company)
    .filter((side) => points[side])
    .map((side) => {
      const gain = { points: signed(points[side]), name: sideName(company, side) };
      if (!isUsAndThem(company)) {
        return gain.name === t("You") ? t("{points} for you", gain) : t("{points} for {name}", gain);
      }
      return teamOf(company, side) === "us" ? t("{points} for us", gain) : t("{points} for them", gain);
    });
  const words = familyOfResult(result).outcomeWords(result, {
    name: company.players[maker].name,
    tricks: tricks[makers],
    whose: isUsAndThem(company) ? teamOf(company, makers) : "named",
    inTeams: hasPartners(company),
    defender: lone_defender == null ? null : company.players[lone_defender].name,
  });
  return { ...words, points: gains.join(" · ") };
}

/** @param {string} trump */
export const trumpLine = (trump) =>
  ({ n: t("There is no trump."), l: t("There is no trump, and the lowest card wins.") })[trump] ??
  t("Trump is {suit}.", { suit: suitName(trump) });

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
  if (!isUsAndThem(company))
    return listOf(sides.map((side) => `${sideName(company, side)} ${plain(score[side])}`));
  return t("The score is us {us}, them {them}.", {
    us: plain(score[sides[0]]),
    them: plain(score[sides[1]]),
  });
}

/** The server may be starting, or only busy. */
export const roughWords = () => t("A quick estimate: the coach could not do its full search just now.");
