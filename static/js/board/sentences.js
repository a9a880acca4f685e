// A hand in words, the same wherever it is shown.

import { listOf, t } from "../shared/words.js";
import { actionLabel, cardLabel, cardName, suitName } from "./cards/names.js";
import { hasPartners, isUsAndThem, sideName, sidesOf, teamOf } from "./players.js";

/** @import { Company, Position, Result, Scene } from "./types.js" */

/** What the seat on turn may do. It offers only what is in `legal`. @param {Position} position */
export function prompt(position, nameCard = cardLabel) {
  const { phase, legal, dealer, turn, led_suit, history, trump } = position;
  const card = nameCard(position.up_card);
  const mayBid = legal.some((action) => /^(order|call|defend)/.test(action));
  if (phase === "play")
    return led_suit ? t("Your turn: {suit} led", { suit: suitName(led_suit) }) : t("Your lead");
  if (phase === "blind") return t("The Benny is up: name trump without looking");
  if (phase === "give") return t("Give your partner a card");
  if (phase === "discard") {
    const [verb, gift] = history[history.length - 1].split(" ");
    if (verb !== "give" || !gift) return t("Discard a card");
    return t("You were given the {card}: discard one", { card: nameCard(gift) });
  }
  if (phase === "order" && trump) {
    return legal.length > 1 ? t("Pick up the Benny, alone or not") : t("Pick up the Benny");
  }
  if (legal.includes("redeal")) return t("A farmer's hand: you may ask for a redeal");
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
  if (phase === "blind") return t("{name} to name trump blind", { name });
  if (phase === "give") return t("{name} to give a card", { name });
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
    .filter((action, index) => index >= from && actors[index] === seat && !/^(discard|give)/.test(action))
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
  if (outcome === "redeal")
    return { title: t("A redeal"), story: t("A farmer's hand: the same dealer deals again."), points: "" };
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
      if (!isUsAndThem(company)) {
        return gain.name === t("You") ? t("+{points} for you", gain) : t("+{points} for {name}", gain);
      }
      return isOurs(side) ? t("+{points} for us", gain) : t("+{points} for them", gain);
    });
  return {
    title: { made, euchre, march: t("A march!"), lone_march: t("A lone march!"), passed: "" }[outcome],
    story: storyOf(facts, trump === "n", alone, hasPartners(company)),
    points: gains.join(" · "),
  };
}

/**
 * @param {{name: string, suit: string, tricks: number}} facts
 * @param {boolean} isNoTrump
 * @param {boolean} alone
 * @param {boolean} inTeams
 */
function storyOf(facts, isNoTrump, alone, inTeams) {
  if (alone) return t("{name} went alone in {suit} and took {tricks} of 5 tricks.", facts);
  if (!inTeams) return t("{name} chose {suit} and took {tricks} of 5 tricks.", facts);
  return isNoTrump
    ? t("{name} called no trump. The makers took {tricks} of 5 tricks.", facts)
    : t("{name} made {suit} trump. The makers took {tricks} of 5 tricks.", facts);
}

/** @param {string} trump */
export const trumpLine = (trump) =>
  trump === "n" ? t("There is no trump.") : t("Trump is {suit}.", { suit: suitName(trump) });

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
