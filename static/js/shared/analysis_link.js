// The analysis board's address, which holds a whole position.

import { base } from "./page.js";

/**
 * A request of the bot protocol.
 * @typedef {object} BotRequest
 * @property {number} seat
 * @property {number} dealer
 * @property {string[]} hand as dealt
 * @property {string} up_card
 * @property {string[]} [history]
 * @property {number[]} [score]
 * @property {Record<string, string | number | boolean | null>} [rules]
 * @property {string[]} [kitty]
 */

/** @param {BotRequest} request */
export function analysisUrl({
  seat,
  dealer,
  hand,
  up_card,
  history = [],
  score = [],
  rules = {},
  kitty = [],
}) {
  const fields = {
    hand: hand.join(" "),
    up: up_card,
    seat: String(seat),
    dealer: String(dealer),
    score: score.some(Boolean) ? score.join("-") : "",
    moves: history.join("."),
    kitty: kitty.join(" "),
    rules: Object.keys(rules).length ? JSON.stringify(rules) : "",
  };
  return `${base}/analysis?${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
}
