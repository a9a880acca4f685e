// Where the QR code on a table's card leads: that table's score, in whichever round is being played.

import { byId, render } from "../shared/dom.js";
import { data } from "../shared/page.js";
import { t } from "../shared/words.js";
import { button, follow, redraw } from "./requests.js";
import { scoreNotes, showScoreForm } from "./score_form.js";
import { unsentAt } from "./score_outbox.js";
import { tableCard } from "./tables.js";

/** @type {string | null} The round and seating that the form is open for. */
let filling = null;

follow((event) => {
  if (event.next) return location.reload();
  const { round, status, cards } = event;
  const table = status === "playing" && cards === "real" ? event.tables[data.table - 1] : undefined;
  const seating = `${round} ${table?.seats}`;
  const open = () => {
    if (table) showScoreForm(event, table, round, { key: data.key, done: close });
    filling = seating;
  };
  const close = () => {
    filling = null;
    redraw();
  };
  const reopen = () => {
    open();
    redraw();
  };
  // A form that someone is filling in stays, even if another entry comes first.
  if (filling !== seating) filling = null;
  if (table && !filling && !table.finished && !unsentAt({ round, table: data.table })) open();

  const idle = status === "finished" ? t("The evening is over") : t("Nobody is seated at this table now.");
  const state = table ? table.conflict && !filling && t("The entries differ. Tell the organiser.") : idle;
  render(byId("table-state"), state).hidden = !state;
  byId("score-form").hidden = !filling;
  const control = table && [
    scoreNotes({ ...event, me: null }, table, round),
    button(t("Enter a different score"), { id: "enter-again", class: "button quiet" }, reopen),
  ];
  render(byId("tables"), table && tableCard(event, table, { control })).hidden = !table || Boolean(filling);
});
