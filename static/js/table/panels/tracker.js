// This hand's rank order, and the card tracker. They take no room until there is a trump.

import {
  BENNY,
  bowerOf,
  cardLabel,
  cardName,
  rankLabel,
  SYMBOLS,
  suited,
  suitName,
} from "../../board/cards/names.js";
import { byId, h, render, set, unseen } from "../../shared/dom.js";
import { prefer, preferences } from "../../shared/preferences.js";
import { t } from "../../shared/words.js";
import { nameAt } from "../seating.js";

/** @import { Dealt } from "../types.js" */

const MARKS = {
  mine: t("Yours"),
  played: t("Played"),
  out: t("Out"),
  elsewhere: t("Elsewhere, or in the kitty"),
};

byId("tracker-fold").onclick = () => prefer({ tracker: !preferences.tracker });
addEventListener("preferences", fold);
fold();

function fold() {
  set(byId("tracker-fold"), { "aria-expanded": String(preferences.tracker) });
  byId("tracker-body").hidden = !preferences.tracker;
}

/** @param {Dealt} state */
export function drawAids(state) {
  const { hand, table, status } = state;
  const { rank_order, trump } = hand;
  const ranks = [..."AKQJT987"].slice(0, Number(table.rules.deck ?? 24) / 4);
  const order = trump === "n" ? ranks : (rank_order ?? []);
  const rows = table.options.tracker && rank_order ? suitRows(ranks, rank_order, trump) : [];
  const longest = rows[0]?.length ?? 0;
  set(byId("aids"), {
    hidden: !rank_order || status === "finished",
    "data-even": trump === "n",
    "data-long": longest > 8,
    style: { "--longest": longest },
  });
  set(byId("tracker"), { hidden: !table.options.tracker });
  render(
    byId("ranks"),
    order.map((card, place) => [place > 0 && " > ", label(card, rank_order)]),
  );
  render(
    byId("tracker-rows"),
    rows.map((cards) => row(state, cards)),
  );
  set(byId("seen-legend"), { hidden: !Object.keys(hand.seen).length });
}

/**
 * The pack by effective suit, trump first.
 * @param {string[]} ranks
 * @param {string[]} trumps
 * @param {string | null} trump
 */
function suitRows(ranks, trumps, trump) {
  const others = Object.keys(SYMBOLS)
    .filter((suit) => suit !== trump)
    .map((suit) => ranks.map((rank) => rank + suit).filter((card) => !trumps.includes(card)));
  return trumps.length ? [trumps, ...others] : others;
}

/**
 * The server's `tracker` begins with the first card.
 * @param {Dealt} state
 * @param {string} card
 * @returns {[mark: string, words: string]}
 */
function markOf(state, card) {
  const { tracker, cards, out, seen } = state.hand;
  const mark = tracker?.[card] ?? (cards.includes(card) ? "mine" : out.includes(card) ? "out" : "elsewhere");
  const seat = seen[card];
  if (mark !== "elsewhere" || seat === undefined) return [mark, MARKS[mark]];
  return ["seen", seat === null ? t("Face up") : t("Went to {name}", { name: nameAt(state, seat) })];
}

/**
 * @param {string} card
 * @param {string[] | null} rankOrder
 */
const label = (card, rankOrder) =>
  card === BENNY || bowerOf(card, rankOrder) ? suited(card[1], cardLabel(card)) : rankLabel(card);

/**
 * @param {Dealt} state
 * @param {string[]} cards
 */
function row(state, cards) {
  const { rank_order } = state.hand;
  const suit = cards[cards.length - 1][1];
  const cells = cards.map((card) => {
    const [mark, what] = markOf(state, card);
    const face = suited(card[1], bowerOf(card, rank_order) ? cardLabel(card) : rankLabel(card));
    return h(
      "li",
      { "data-card": card, "data-mark": mark, class: "daylight", title: mark === "seen" && what },
      h("span", { "aria-hidden": "true" }, face),
      unseen(t("{name}: {what}", { name: cardName(card, rank_order), what })),
    );
  });
  return h("ul", { "aria-label": suitName(suit) }, h("li", { "aria-hidden": "true" }, suited(suit)), cells);
}
