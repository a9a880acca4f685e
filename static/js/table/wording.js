// What only a live table says: its status line, what a screen reader is told, and why a card is refused.

import { BENNY, bowerOf, cardLabel, cardName, suitName } from "../board/cards/names.js";
import { familyOf } from "../board/families.js";
import { sideName, sidesOf, sideTotal } from "../board/players.js";
import {
  actionLine,
  dealLine,
  prompt,
  resultWords,
  scoreLine,
  trumpLine,
  turnLine,
} from "../board/sentences.js";
import { listOf, t } from "../shared/words.js";
import { isStalled, mySide, nameAt, sceneOf, sitsOut } from "./seating.js";

/** @import { Dealt } from "./types.js" */

/** @param {Dealt} state */
export function statusLine(state) {
  const { hand, seat } = state;
  const scene = sceneOf(state);
  if (hand.turn === null) return resultWords(scene, state.results[hand.number - 1]).title;
  if (state.table.paused) return t("Paused");
  if (isStalled(state)) return t("Waiting for a player");
  if (sitsOut(state) && hand.turn !== seat) return t("You sit out · {turn}", { turn: turnLine(scene) });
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
  if (sides[seat] === mySide(state)) {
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
export function cardsLines({ hand }) {
  const cards = listOf(hand.cards.map((card) => cardName(card, hand.rank_order)));
  return cards ? [t("You hold {cards}.", { cards })] : [];
}

/** @param {Dealt} state */
export const dealLines = (state) => [dealLine(sceneOf(state), cardName), ...cardsLines(state)];

/** @param {Dealt} state */
export const contractLines = (state) =>
  familyOf(state.hand).contractLines(state.hand, (seat) => nameAt(state, seat));

/** Everything that a glance at the table tells. @param {Dealt} state */
export function situationLines(state) {
  const { trump, maker, trick, tricks_won } = state.hand;
  const scene = sceneOf(state);
  const tricks = sidesOf(scene).map(
    (side) => `${sideName(scene, side)} ${sideTotal(scene, tricks_won, side)}`,
  );
  const contract =
    trump && maker !== null
      ? [
          "nl".includes(trump)
            ? trumpLine(trump)
            : t("Trump is {suit}, made by {name}.", { suit: suitName(trump), name: nameAt(state, maker) }),
          t("Tricks: {tricks}.", { tricks: listOf(tricks) }),
        ]
      : [dealLine(scene, cardName)];
  const plays = trick.map(([seat, card]) => actionLine(scene, seat, `play ${card}`));
  return [
    scoreLine(scene, state.score),
    ...contract,
    ...contractLines(state),
    ...plays,
    ...cardsLines(state),
  ];
}

/**
 * Why a card in the hand cannot be played now. The server has already said which can.
 * @param {Dealt} state
 * @param {string} card
 */
export function whyNot(state, card) {
  const { hand, table, seat } = state;
  if (table.paused) return t("The organiser has paused the event.");
  if (table.seats[seat ?? 0].covered) return t("A bot is playing for you");
  if (sitsOut(state)) return t("You sit this hand out.");
  if (!hand.legal.length) return t("It is not your turn.");
  if (!hand.led_suit) return t("Bid first; the cards come later.");
  const suit = suitName(hand.led_suit);
  const leftBower = hand.rank_order?.find((each) => bowerOf(each, hand.rank_order) === "left") ?? "";
  if (card === leftBower && hand.led_suit === card[1]) {
    return t("{card} is trump, so it cannot follow {suit}.", { card: cardLabel(card), suit });
  }
  const hidden = [leftBower, BENNY].find((each) => hand.legal.includes(`play ${each}`));
  if (hidden) return t("{card} is trump, so it must follow {suit}.", { card: cardLabel(hidden), suit });
  return t("You must follow {suit}.", { suit });
}
