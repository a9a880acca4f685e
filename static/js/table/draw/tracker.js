// This hand's rank order, and the card tracker.

import { cardLabel, cardName, rankLabel, SYMBOLS, suited, suitName } from "../../board/cards/names.js";
import { all, byId, fill, h, redraw, set, unseen } from "../../shared/dom.js";
import { prefer, preferences } from "../../shared/preferences.js";
import { t } from "../../shared/words.js";

/** @import { Dealt, Hand } from "../types.js" */

const MARKS = {
  mine: t("Yours"),
  played: t("Played"),
  out: t("Out"),
  elsewhere: t("Elsewhere, or in the kitty"),
};

function fold() {
  set(byId("tracker-fold"), { "aria-expanded": String(preferences.tracker) });
  byId("tracker-body").hidden = !preferences.tracker;
}
byId("tracker-fold").onclick = () => {
  prefer({ tracker: !preferences.tracker });
  fold();
};
fold();

/** @param {Dealt} state */
export function drawRankOrder({ hand: { rank_order } }) {
  redraw(byId("ranks"), rank_order, () => {
    if (!rank_order) return [h("small", {}, t("Shown once trump is set"))];
    const ranks = rank_order.map((card, place) =>
      place < 2 ? suited(card[1], cardLabel(card)) : rankLabel(card),
    );
    return ranks.flatMap((rank, place) => (place ? [" > ", rank] : [rank]));
  });
}

/** @param {Dealt} state */
export function drawTracker({ hand, table }) {
  const { tracker, trump, rank_order } = hand;
  const container = byId("tracker-rows");
  redraw(container, [tracker && trump, table.options.tracker], () => {
    if (!table.options.tracker) return [h("p", {}, t("The host has switched the tracker off."))];
    return tracker ? rows(hand, tracker) : [h("p", {}, t("Shown from the first card played"))];
  });
  // Laying all the cells out again would take a third of the time that drawing a move does.
  for (const cell of all("[data-card]", container)) {
    const card = cell.dataset.card ?? "";
    const mark = tracker?.[card];
    if (!mark || mark === cell.dataset.mark) continue;
    cell.dataset.mark = mark;
    fill(
      all(".unseen", cell)[0],
      t("{name}: {what}", { name: cardName(card, rank_order), what: MARKS[mark] }),
    );
  }
}

/**
 * @param {Hand} hand
 * @param {NonNullable<Hand["tracker"]>} tracker
 */
function rows({ rank_order, trump }, tracker) {
  const trumps = rank_order ?? [];
  const sideCards = Object.keys(tracker)
    .filter((card) => !trumps.includes(card))
    .reverse();
  const sideSuits = Object.keys(SYMBOLS).filter((suit) => suit !== trump);
  return [trumps, ...sideSuits.map((suit) => sideCards.filter((card) => card[1] === suit))].map((cards) => {
    const suit = cards[0][1];
    const cells = cards.map((card) =>
      h(
        "li",
        { "data-card": card },
        h(
          "span",
          { "aria-hidden": "true" },
          trumps.slice(0, 2).includes(card) ? cardLabel(card) : rankLabel(card),
        ),
        unseen(""),
      ),
    );
    return h(
      "ul",
      { "aria-label": suitName(suit) },
      h("li", { "aria-hidden": "true" }, suited(suit)),
      ...cells,
    );
  });
}
