// This hand's rank order, and the card tracker. They take no room until there is a trump.

import {
  BENNY,
  bowerOf,
  cardLabel,
  cardName,
  rankLabel,
  ranksIn,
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
  const ranks = trump === "l" ? ranksIn(table.rules).reverse() : ranksIn(table.rules);
  const order = rank_order?.length ? rank_order : ranks;
  const rows = table.options.tracker && rank_order ? suitRows(ranks, rank_order, trump) : [];
  set(byId("aids"), {
    hidden: !rank_order || status === "finished",
    style: { "--longest": rows[0]?.length ?? 0 },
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
 * With two packs: a bar for each copy that is still to be played, and the same in words.
 * @param {Dealt} state
 * @param {string} card
 */
function copiesOf({ hand: { cards, out, unseen } }, card) {
  const [mine, gone] = [cards, out].map((pile) => pile.filter((each) => each === card).length);
  const others = unseen ? (unseen[card] ?? 0) : 2 - mine - gone;
  const bars = [0, 1].map((copy) =>
    h("i", { "data-copy": copy < mine ? "mine" : copy < mine + others && "elsewhere" }),
  );
  const words = t("{mine} yours, {others} not seen", { mine, others });
  return { bars: h("span", { class: "copies" }, bars), words };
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
    const copies = state.table.rules.packs ? copiesOf(state, card) : null;
    const face = suited(card[1], bowerOf(card, rank_order) ? cardLabel(card) : rankLabel(card));
    return h(
      "li",
      { "data-card": card, "data-mark": mark, class: "daylight", title: mark === "seen" && what },
      h("span", { "aria-hidden": "true" }, face, copies?.bars),
      unseen(t("{name}: {what}", { name: cardName(card, rank_order), what: copies?.words ?? what })),
    );
  });
  return h("ul", { "aria-label": suitName(suit) }, h("li", { "aria-hidden": "true" }, suited(suit)), cells);
}
