// A round's tables, each as a card: who sits there, and their score.

import { h } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { nameTag, whoSits } from "./people.js";

/** @import { EventReport, EventTable } from "./types.js" */

/**
 * @param {EventReport} event
 * @param {EventTable} table
 */
export function tableFacts(event, table, isBrief = false) {
  const { number, hand, finished, corrected } = table;
  const playing = isBrief
    ? `${hand}/${event.hands}`
    : t("Hand {hand} of {hands}", { hand, hands: event.hands });
  return {
    ...table,
    title: t("Table {number}", { number }),
    state: corrected ? t("Corrected") : finished ? t("Finished") : playing,
    isMine: event.me !== null && table.seats.includes(event.me),
    sides: [0, 1].map((side) => [side, side + 2].map((seat) => whoSits(event, table, seat))),
  };
}

/**
 * @param {ReturnType<typeof tableFacts>} facts
 * @param {import("../shared/dom.js").Child} [control]
 */
export function tableCard({ title, state, isMine, finished, sides, score }, control) {
  const rows = sides.map((pair, side) =>
    h("p", { class: "pair" }, h("span", {}, ...pair.map(nameTag)), h("b", {}, score[side])),
  );
  const head = h("p", { class: "table-head" }, h("strong", {}, title), h("span", {}, state));
  return h(
    "div",
    { class: "table-card", "data-mine": isMine, "data-playing": !finished },
    head,
    ...rows,
    control,
  );
}
