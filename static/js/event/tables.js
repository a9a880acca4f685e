// A round's tables, each as a card: who sits there, and their score.

import { h } from "../shared/dom.js";
import { person } from "../shared/ranking.js";
import { plain, scoreFor } from "../shared/scores.js";
import { t } from "../shared/words.js";
import { namesOf, reader, sidesAt } from "./people.js";

/** @import { EventReport, EventTable } from "./types.js" */

/** With the seat's side first. Empty while it is kept back. @param {{table: EventTable, seat: number}} place */
export const scoreAt = ({ table, seat }) => (table.score ? scoreFor(table.score, seat % 2) : "");

/** @type {(event: EventReport, byes: number[]) => string} */
export const byesLine = (event, byes) =>
  byes.length ? t("Sitting out: {names}", { names: namesOf(event, byes) }) : "";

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
  const ended = table.conflict ? t("Entries differ") : corrected ? t("Corrected") : t("Finished");
  const state = finished ? ended : event.cards === "real" ? t("No score yet") : playing;
  const marks = { "data-mine": table.seats.includes(reader(event)), "data-conflict": table.conflict };
  return h(
    "li",
    { key: number, class: "table-card", ...marks, "data-playing": !finished },
    h("p", { class: "table-head" }, h("strong", {}, t("Table {number}", { number })), h("span", {}, state)),
    sidesAt(event, table).map((pair, side) =>
      h("p", { class: "pair" }, h("span", {}, pair.map(person)), score && h("b", {}, plain(score[side]))),
    ),
    control,
  );
}
