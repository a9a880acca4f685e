// The analysis board's address, which holds a whole position.

import { base } from "./page.js";

/**
 * A request of the bot protocol.
 * @typedef {object} BotRequest
 * @property {number} seat
 * @property {number} dealer
 * @property {string[]} hand as dealt
 * @property {string} [up_card] none in Bid Euchre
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
  up_card = "",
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
    score: score.some(Boolean) ? score.join(Math.min(...score) < 0 ? "_" : "-") : "",
    moves: history.join("."),
    kitty: kitty.join(" "),
    rules: Object.keys(rules).length ? JSON.stringify(rules) : "",
  };
  return `${base}/analysis?${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
}

/**
 * The position of such an address, unchecked. It throws if the rules cannot be read.
 * @param {URLSearchParams} query
 * @returns {Required<BotRequest>}
 */
export function requestIn(query) {
  /** @type {(name: string, separator: RegExp) => string[]} */
  const list = (name, separator) => (query.get(name) ?? "").split(separator).filter(Boolean);
  const rules = { ...JSON.parse(query.get("rules") ?? "{}") };
  return {
    seat: Number(query.get("seat") ?? 0),
    dealer: Number(query.get("dealer") ?? (rules.players ?? 4) - 1),
    hand: list("hand", /[ ,]/),
    up_card: query.get("up") ?? "",
    history: list("moves", /\./),
    score: list("score", query.get("score")?.includes("_") ? /_/ : /-/).map(Number),
    kitty: list("kitty", /[ ,]/),
    rules,
  };
}
