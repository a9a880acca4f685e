// A round's tables, each as a card: who sits there, and their score.

import { h } from "../shared/dom.js";
import { person } from "../shared/ranking.js";
import { scoreFor } from "../shared/scores.js";
import { t } from "../shared/words.js";
import { sidesAt } from "./people.js";

/** @import { EventReport, EventTable } from "./types.js" */

/** With the seat's side first. Empty while it is kept back. @param {{table: EventTable, seat: number}} place */
export const scoreAt = ({ table, seat }) => (table.score ? scoreFor(table.score, seat % 2) : "");

/**
 * @param {EventReport} event
 * @param {EventTable} table
 * @param {{isBrief?: boolean, control?: import("../shared/dom.js").Child}} options
 */
export function tableCard(event, table, { isBrief, control }) {
  const { number, hand, finished, corrected, score } = table;
  const playing = isBrief
    ? `${hand}/${event.hands}`
    : t("Hand {hand} of {hands}", { hand, hands: event.hands });
  const state = corrected ? t("Corrected") : finished ? t("Finished") : playing;
  const isMine = event.me !== null && table.seats.includes(event.me);
  return h(
    "li",
    { key: number, class: "table-card", "data-mine": isMine, "data-playing": !finished },
    h("p", { class: "table-head" }, h("strong", {}, t("Table {number}", { number })), h("span", {}, state)),
    sidesAt(event, table).map((pair, side) =>
      h("p", { class: "pair" }, h("span", {}, pair.map(person)), score && h("b", {}, score[side])),
    ),
    control,
  );
}
