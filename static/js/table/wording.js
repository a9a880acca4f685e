// The game in sentences, for the status bar, the result banner and screen readers.

import { actionLabel, cardLabel, cardName, suitName } from "../board/cards/names.js";
import { listOf, t } from "../shared/words.js";
import { bySide, nameAt, sideOf } from "./seating.js";

/** @import { Dealt, Result, State } from "./types.js" */

/** What to do, when it is this player's turn. @param {Dealt} state */
export function prompt({ hand, seat }, nameCard = cardLabel) {
  const card = nameCard(hand.up_card);
  switch (hand.phase) {
    case "order":
      return hand.dealer === seat
        ? t("Your turn: pick up the {card}, or pass", { card })
        : t("Your turn: order up the {card}, or pass", { card });
    case "call":
      return hand.legal.includes("pass")
        ? t("Your turn: name trump, or pass")
        : t("You are stuck: name trump");
    case "defend":
      return t("Your turn: defend alone, or pass");
    case "discard":
      return t("Discard a card");
    default:
      return hand.led_suit ? t("Your turn: {suit} led", { suit: suitName(hand.led_suit) }) : t("Your lead");
  }
}

/** @param {Dealt} state */
export function statusLine(state) {
  const { hand, seat } = state;
  if (hand.turn === null) return resultWords(state, state.results[hand.number - 1]).title;
  if (hand.sitting_out.includes(seat)) {
    const name = nameAt(state, (seat + 2) % 4);
    return hand.maker === (seat + 2) % 4
      ? t("{name} goes alone · you sit this hand out", { name })
      : t("{name} defends alone · you sit this hand out", { name });
  }
  if (hand.turn === seat) return hand.legal.length ? prompt(state) : t("A bot is playing for you");
  const name = nameAt(state, hand.turn);
  if (hand.phase === "play") return t("{name} to play", { name });
  return hand.phase === "discard" ? t("{name} to discard", { name }) : t("{name} to bid", { name });
}

/**
 * @param {State} state
 * @param {Result} result
 */
function outcomeName(state, { outcome, maker }) {
  const ours = sideOf(state, maker ?? 0) === "us";
  return {
    made: ours ? t("We made it") : t("They made it"),
    march: t("A march!"),
    lone_march: t("A lone march!"),
    euchre: ours ? t("We're euchred") : t("Euchred them!"),
    passed: t("Everyone passed"),
  }[outcome];
}

/**
 * @param {State} state
 * @param {Result} result
 */
export function resultWords(state, result) {
  const title = outcomeName(state, result);
  if (result.maker === null) return { title, story: t("No tricks and no points."), points: "" };
  const facts = {
    name: nameAt(state, result.maker),
    suit: suitName(result.trump ?? ""),
    tricks: result.tricks[result.maker % 2],
  };
  const story = result.alone
    ? t("{name} went alone in {suit} and took {tricks} of 5 tricks.", facts)
    : t("{name} made {suit} trump. The makers took {tricks} of 5 tricks.", facts);
  const { us, them } = bySide(state, result.points);
  const points = us ? t("+{points} for us", { points: us }) : t("+{points} for them", { points: them });
  return { title, story, points };
}

/**
 * @param {State} state
 * @param {Result} result
 */
export const resultSentence = (state, result) =>
  Object.values(resultWords(state, result)).filter(Boolean).join(" · ");

/** @param {State} state */
export const scoreLine = (state) => t("The score is us {us}, them {them}.", bySide(state, state.score));

/** @param {Dealt} state */
function cardsLine({ hand }) {
  return t("You hold {cards}.", { cards: listOf(hand.cards.map((card) => cardName(card, hand.rank_order))) });
}

/** @param {Dealt} state */
export function dealLines(state) {
  const { number, dealer, up_card } = state.hand;
  const facts = { number, name: nameAt(state, dealer), card: cardName(up_card) };
  return [t("Hand {number}. Dealer: {name}. The up-card is the {card}.", facts), cardsLine(state)];
}

/**
 * @param {Dealt} state
 * @param {number} seat
 * @param {string} action
 */
export function actionLine(state, seat, action) {
  const { dealer, rank_order } = state.hand;
  const what = actionLabel(action, seat === dealer, (card) => cardName(card, rank_order));
  return t("{name}: {what}", { name: nameAt(state, seat), what });
}

/** Everything that a glance at the table tells. @param {Dealt} state */
export function situationLines(state) {
  const { hand } = state;
  const tricks = [0, 1].map((team) => hand.tricks_won[team] + hand.tricks_won[team + 2]);
  const trump =
    hand.trump && hand.maker !== null
      ? [
          t("Trump is {suit}, made by {name}.", {
            suit: suitName(hand.trump),
            name: nameAt(state, hand.maker),
          }),
          t("Tricks: us {us}, them {them}.", bySide(state, tricks)),
        ]
      : [dealLines(state)[0]];
  const trick = hand.trick.map(([seat, card]) => actionLine(state, seat, `play ${card}`));
  return [scoreLine(state), ...trump, ...trick, ...(hand.cards.length ? [cardsLine(state)] : [])];
}

/**
 * Why a card in the hand cannot be played now. The server has already said which can.
 * @param {Dealt} state
 * @param {string} card
 */
export function whyNot({ hand, seat }, card) {
  if (hand.sitting_out.includes(seat)) return t("You sit this hand out.");
  if (!hand.legal.length) return t("It is not your turn.");
  if (!hand.led_suit) return t("Bid first; the cards come later.");
  const suit = suitName(hand.led_suit);
  const leftBower = hand.rank_order?.[1] ?? "";
  if (card === leftBower && hand.led_suit === card[1]) {
    return t("{card} is trump, so it cannot follow {suit}.", { card: cardLabel(card), suit });
  }
  if (hand.legal.includes(`play ${leftBower}`)) {
    return t("{card} is trump, so it must follow {suit}.", { card: cardLabel(leftBower), suit });
  }
  return t("You must follow {suit}.", { suit });
}
