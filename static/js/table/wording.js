// What only a live table says: its status line, what a screen reader is told, and why a card is refused.

import { cardLabel, cardName, suitName } from "../board/cards/names.js";
import { sideName, sidesOf, sideTotal } from "../board/players.js";
import { actionLine, prompt, resultWords, scoreLine, turnLine } from "../board/sentences.js";
import { listOf, t } from "../shared/words.js";
import { nameAt, sceneOf } from "./seating.js";

/** @import { Dealt } from "./types.js" */

/** @param {Dealt} state */
export function statusLine(state) {
  const { hand, seat } = state;
  const scene = sceneOf(state);
  if (hand.turn === null) return resultWords(scene, state.results[hand.number - 1]).title;
  if (hand.sitting_out.includes(seat)) return t("You sit out · {turn}", { turn: turnLine(scene) });
  if (hand.turn !== seat) return turnLine(scene);
  return hand.legal.length ? prompt(hand) : t("A bot is playing for you");
}

/**
 * What another seat's lone bid or lone defence means.
 * @param {Dealt} state
 * @param {number} seat
 */
export function aloneLine(state, seat) {
  const who = { name: nameAt(state, seat) };
  const { maker, sides } = state.hand;
  if (sides[seat] === sides[state.seat]) {
    return maker === seat
      ? t("{name} goes alone · you sit this hand out", who)
      : t("{name} defends alone, for 4 points · you sit this hand out", who);
  }
  return maker === seat ? t("{name} goes alone", who) : t("{name} defends alone, for 4 points", who);
}

/** @param {Dealt} state */
export function upCardLine(state) {
  const { up_card, up_card_fate, dealer } = state.hand;
  const facts = { name: nameAt(state, dealer), card: cardName(up_card) };
  if (up_card_fate === "taken") return t("{name} took the {card}.", facts);
  return up_card_fate === "left"
    ? t("The dealer sits out, so the {card} stays in the kitty.", facts)
    : t("The {card} is turned down.", facts);
}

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

/** Everything that a glance at the table tells. @param {Dealt} state */
export function situationLines(state) {
  const { trump, maker, trick, tricks_won, cards } = state.hand;
  const scene = sceneOf(state);
  const tricks = sidesOf(scene).map(
    (side) => `${sideName(scene, side)} ${sideTotal(scene, tricks_won, side)}`,
  );
  const contract =
    trump && maker !== null
      ? [
          t("Trump is {suit}, made by {name}.", { suit: suitName(trump), name: nameAt(state, maker) }),
          t("Tricks: {tricks}.", { tricks: listOf(tricks) }),
        ]
      : [dealLines(state)[0]];
  const plays = trick.map(([seat, card]) => actionLine(scene, seat, `play ${card}`));
  return [scoreLine(scene, state.score), ...contract, ...plays, ...(cards.length ? [cardsLine(state)] : [])];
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
