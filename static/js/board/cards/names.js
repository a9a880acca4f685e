// Cards and actions in words.

import { h } from "../../shared/dom.js";
import { t, tc } from "../../shared/words.js";

/** @type {Record<string, string>} */
export const SYMBOLS = { s: "♠", c: "♣", h: "♥", d: "♦" };
/** @type {Record<string, string>} */
const SUITS = {
  s: t("spades"),
  c: t("clubs"),
  h: t("hearts"),
  d: t("diamonds"),
  n: t("no trump"),
  l: t("low no trump"),
};
/** @type {Record<string, string>} */
const RANKS = {
  7: t("seven"),
  8: t("eight"),
  9: t("nine"),
  T: t("ten"),
  J: t("jack"),
  Q: t("queen"),
  K: t("king"),
  A: t("ace"),
};

export const BENNY = "Bn";

/** @param {string} suit */
export const suitName = (suit) => SUITS[suit];

/** Highest first. @param {Record<string, unknown>} rules those that differ from the usual */
export function ranksIn({ game, players, deck = players === 6 && !game ? 32 : 24 }) {
  return [..."AKQJT987"].slice(0, Number(deck) / 4);
}

/** @param {string} card */
export const rankLabel = (card) => (card === BENNY ? "★" : card[0].replace("T", "10"));

/** `10♠` @param {string} card */
export const cardLabel = (card) => (card === BENNY ? t("Benny") : rankLabel(card) + SYMBOLS[card[1]]);

/**
 * @param {string} card
 * @param {string[] | null} rankOrder trump, highest first
 * @returns {"right" | "left" | null}
 */
export function bowerOf(card, rankOrder) {
  const [right, left] = new Set(rankOrder?.filter(([rank]) => rank === "J"));
  return card === right ? "right" : card === left ? "left" : null;
}

/**
 * "jack of diamonds, left bower"
 * @param {string} card
 * @param {string[] | null} [rankOrder]
 */
export function cardName(card, rankOrder = null) {
  if (card === BENNY) return t("Benny");
  const name = t("{rank} of {suit}", { rank: RANKS[card[0]], suit: SUITS[card[1]] });
  const bower = bowerOf(card, rankOrder);
  if (!bower) return name;
  return bower === "right"
    ? t("{card}, right bower", { card: name })
    : t("{card}, left bower", { card: name });
}

/**
 * Text in its suit's colour.
 * @param {string} suit
 * @param {string} [text]
 */
export function suited(suit, text = SYMBOLS[suit] ?? (suit === "l" ? tc("no trump", "Low") : t("NT"))) {
  return h("span", { class: "suited", "data-suit": suit }, text);
}

/**
 * An action as a choice: "Order it up", "Call hearts alone", "J♥".
 * @param {string} action
 * @param {boolean} isDealer
 * @param {(card: string) => string} [nameCard]
 */
export function actionLabel(action, isDealer, nameCard = cardLabel) {
  const [verb, ...rest] = action.split(" ");
  const alone = rest.includes("alone");
  switch (verb) {
    case "pass":
      return t("Pass");
    case "order":
      if (isDealer) return alone ? t("Pick it up alone") : t("Pick it up");
      return alone ? t("Order it up alone") : t("Order it up");
    case "call": {
      const suit = suitName(rest[0]);
      return alone ? t("Call {suit} alone", { suit }) : t("Call {suit}", { suit });
    }
    case "bid": {
      const facts = { bid: rest[0], suit: suitName(rest[1]) };
      if (rest[0] === "moon") return rest[1] ? t("Bid the moon in {suit}", facts) : t("Bid the moon");
      return rest[1] ? t("Bid {bid} in {suit}", facts) : t("Bid {bid}", facts);
    }
    case "redeal":
      return t("Redeal");
    case "give":
      return rest.length ? t("Give {card}", { card: nameCard(rest[0]) }) : t("Give a card");
    case "defend":
      return t("Defend alone");
    case "swap":
      return rest.length
        ? t("Swap {cards}", { cards: rest.map((card) => nameCard(card)).join(" ") })
        : t("Going under");
    case "discard":
      return rest.length ? t("Discard {card}", { card: nameCard(rest[0]) }) : t("Discard");
    default:
      return nameCard(rest[0]);
  }
}
