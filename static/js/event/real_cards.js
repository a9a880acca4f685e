// The controls of an event with real cards: of the round, of a table's score, and of someone's seat.

import { closeDialogs, openDialog } from "../shared/dialogs.js";
import { byId, h, render } from "../shared/dom.js";
import { toast } from "../shared/toast.js";
import { t } from "../shared/words.js";
import { attending, byName, placeOf, whoIs } from "./people.js";
import { button, change, changeAndClose, confirmChange } from "./requests.js";
import { scoreNotes, showScoreForm } from "./score_form.js";
import { unsentAt } from "./score_outbox.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Entrant, EventReport, EventTable } from "./types.js" */

const SEATS = 4;
/** @param {string} id */
const gold = (id) => ({ id, class: "button gold large" });

/** What the evening is waiting for this reader to do. While scores are missing, the tables have the buttons. @param {EventReport} event */
export function firstAction(event) {
  const { status, round, rounds, tables } = event;
  if (!event.is_organiser) return null;
  if (status === "lobby") {
    const isEnough = attending(event).length >= SEATS;
    const look = isEnough ? { id: "open-names", class: "button outline" } : gold("open-names");
    return [
      isEnough && button(t("Seat round {round}", { round: 1 }), gold("start"), () => change({}, "start")),
      h("button", { ...look, "data-opens": "names-dialog" }, t("Add names")),
    ];
  }
  const disputed = tables.find(({ conflict }) => conflict);
  if (disputed) {
    const label = t("Settle table {number}", { number: disputed.number });
    return button(label, gold("settle"), () => openScore(event, disputed, round));
  }
  const label = round < rounds ? t("Seat round {round}", { round: round + 1 }) : t("End the evening");
  return (
    !event.tables_playing && button(label, gold("next-round"), () => change({ type: "next_round", round }))
  );
}

/** @param {EventReport} event */
export function roundControls({ status, round, tables }) {
  const yes = t("Undo round {round}", { round });
  const effect = t("Its seating is taken back. You can then change who is here, and seat it again.");
  const undo = () => confirmChange({ question: yes, effect, yes }, { type: "undo_round", round });
  const reopen = () => change({ type: "undo_round", round: round + 1 });
  if (status === "finished") return button(t("Reopen the last round"), { id: "undo-round" }, reopen);
  return (
    status === "playing" && [
      !tables.some(({ finished }) => finished) && button(yes, { id: "undo-round" }, undo),
      button(t("Restart the timer"), { id: "restart-timer" }, () => change({ type: "restart_timer", round })),
    ]
  );
}

/**
 * @param {EventReport} event
 * @param {EventTable} table
 * @param {number} round
 */
export function scoreControl(event, table, round) {
  const isOwn = event.status === "playing" && round === event.round && table.seats.includes(event.me ?? 0);
  if (!event.is_organiser && !isOwn) return null;
  const isEntered = table.finished || unsentAt({ round, table: table.number });
  const again = event.is_organiser ? t("Correct the score") : t("Enter a different score");
  const look = { class: isEntered ? "button quiet enter-score" : "button primary enter-score" };
  return [
    scoreNotes(event, table, round),
    button(isEntered ? again : t("Enter the score"), look, () => openScore(event, table, round)),
  ];
}

/**
 * @param {EventReport} event
 * @param {EventTable} table
 * @param {number} round
 */
function openScore(event, table, round) {
  const place = { round, table: table.number };
  const mayClear =
    event.is_organiser && table.finished && event.status === "playing" && round === event.round;
  const clear = () => changeAndClose({ type: "clear_score", ...place });
  const more = mayClear && button(t("Clear this score"), { id: "clear-score", class: "button quiet" }, clear);
  render(byId("score-dialog-title"), t("Round {round}, table {table}", place));
  showScoreForm(event, table, round, { done: closeDialogs, more });
  openDialog("score-dialog");
}

/**
 * @param {EventReport} event
 * @param {Entrant} person
 */
export function seatControls(event, { number, stays_at }) {
  /** @type {(id: string, label: string, options: Child, wish: (chosen: number) => object) => Child} */
  const menu = (id, label, options, wish) => {
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
      changeAndClose(wish(Number(target.value))).catch(({ message }) => toast(message));
    return h("label", { class: "field" }, label, h("select", { id, onchange }, options));
  };
  const tableOf = (/** @type {number} */ whose) => placeOf(event, event.tables, whose)?.table;
  const isFree = (/** @type {Entrant} */ each) =>
    tableOf(each.number) ? !tableOf(each.number)?.finished : each.status === "in";
  const others = byName(event.people)
    .filter((each) => each.number !== number && isFree(each) && (tableOf(number) || tableOf(each.number)))
    .map((each) => {
      const table = tableOf(each.number);
      const where = table ? t("Table {number}", { number: table.number }) : t("No seat");
      return h("option", { value: each.number }, `${whoIs(event, each.number).name} · ${where}`);
    });
  const tables = Array.from(
    { length: Math.max(stays_at ?? 1, attending(event).length / SEATS) },
    (_, index) =>
      h(
        "option",
        { value: index + 1, selected: stays_at === index + 1 },
        t("Stays at table {number}", { number: index + 1 }),
      ),
  );
  const { round } = event;
  return [
    event.status === "playing" &&
      isFree(event.people[number - 1]) &&
      others.length > 0 &&
      menu(
        "swap",
        t("Swap places with"),
        [h("option", { disabled: true, selected: true }, "…"), others],
        (other) => ({
          type: "swap",
          round,
          numbers: [number, other],
        }),
      ),
    menu(
      "stay",
      t("In the rounds to come"),
      [h("option", { value: 0 }, t("Moves like the others")), tables],
      (table) => ({
        type: "stay",
        number,
        table: table || null,
      }),
    ),
  ];
}
