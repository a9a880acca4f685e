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
import { all, byId, fill, h, redraw, set, unseen } from "../../shared/dom.js";
import { prefer, preferences } from "../../shared/preferences.js";
import { t } from "../../shared/words.js";

/** @import { Position } from "../../board/types.js" */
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
export function drawAids({ hand, table, status }) {
  const { rank_order, trump } = hand;
  byId("aids").hidden = !rank_order || status === "finished";
  byId("tracker").hidden = !table.options.tracker;
  const ranks = [..."AKQJT987"].slice(0, Number(table.rules.deck ?? 24) / 4);
  const order = trump === "n" ? ranks : (rank_order ?? []);
  redraw(byId("ranks"), order, () =>
    order.flatMap((card, place) => [place > 0 && " > ", label(card, rank_order)]),
  );
  const rows = table.options.tracker && rank_order ? suitRows(ranks, rank_order, trump) : [];
  const longest = String(rows[0]?.length ?? 0);
  const aids = set(byId("aids"), { "data-even": trump === "n", "data-long": rows[0]?.length > 8 });
  if (aids.style.getPropertyValue("--longest") !== longest) aids.style.setProperty("--longest", longest);
  redraw(byId("tracker-rows"), rows, () => rows.map((cards) => row(cards, rank_order)));
  // Laying all the cells out again would take a third of the time that drawing a move does.
  for (const cell of all("[data-card]", byId("tracker-rows"))) {
    const card = cell.dataset.card ?? "";
    const mark = hand.tracker?.[card] ?? markBeforePlay(hand, card);
    if (mark === cell.dataset.mark) continue;
    cell.dataset.mark = mark;
    fill(
      all(".unseen", cell)[0],
      t("{name}: {what}", { name: cardName(card, rank_order), what: MARKS[mark] }),
    );
  }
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
 * The server's marks begin with the first card. Until then, only this seat's own moves name any card.
 * @param {Position} position
 * @param {string} card
 */
function markBeforePlay({ cards, history, up_card, up_card_fate }, card) {
  if (cards.includes(card)) return "mine";
  const isBuried = card === up_card && ["turned_down", "left"].includes(up_card_fate);
  const isPutAway = history.some((action) => !action.startsWith("give") && action.split(" ").includes(card));
  return isBuried || isPutAway ? "out" : "elsewhere";
}

/**
 * @param {string} card
 * @param {string[] | null} rankOrder
 */
const label = (card, rankOrder) =>
  card === BENNY || bowerOf(card, rankOrder) ? suited(card[1], cardLabel(card)) : rankLabel(card);

/**
 * @param {string[]} cards
 * @param {string[] | null} rankOrder
 */
function row(cards, rankOrder) {
  const suit = cards[cards.length - 1][1];
  const cells = cards.map((card) => {
    const face = suited(card[1], bowerOf(card, rankOrder) ? cardLabel(card) : rankLabel(card));
    return h(
      "li",
      { "data-card": card, class: "daylight" },
      set(face, { "aria-hidden": "true" }),
      unseen(""),
    );
  });
  return h(
    "ul",
    { "aria-label": suitName(suit) },
    h("li", { "aria-hidden": "true" }, suited(suit)),
    ...cells,
  );
}
