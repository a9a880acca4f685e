// Entering a table's score. The number pad is the page's own: a phone's has no minus, and covers the names.

import { all, formById, h, icon, render } from "../shared/dom.js";
import { scoreFor } from "../shared/scores.js";
import { listOf, t } from "../shared/words.js";
import { sidesAt, whoIs, whoSits } from "./people.js";
import { button } from "./requests.js";
import { keep, sendScore, unsentAt } from "./score_outbox.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { EventReport, EventTable } from "./types.js" */

const form = formById("score-form");
const fields = () => /** @type {HTMLInputElement[]} */ (all(".side input", form));
const choices = () => /** @type {HTMLSelectElement[]} */ (all("select", form));

/**
 * @param {EventReport} event
 * @param {EventTable} table
 * @param {number} round
 * @param {{done: () => void, key?: string, more?: Child}} options with the `key` of a table's card, it asks who is entering
 */
export function showScoreForm(event, table, round, { done, key, more }) {
  const place = { round, table: table.number };
  const [before, [least, most]] = [unsentAt(place) ?? table, event.score_range];
  // The first key after a side is chosen replaces what it had.
  let [side, isFresh] = [0, true];

  /** @param {number} chosen */
  const choose = (chosen) => {
    [side, isFresh] = [chosen, true];
    for (const [index, field] of fields().entries()) field.toggleAttribute("data-chosen", index === side);
  };
  /** @param {(typed: string) => string} edit */
  const press = (edit) => () => {
    const typed = edit(isFresh ? "" : fields()[side].value);
    [fields()[side].value, isFresh] = [typed, false];
    const longer = Number(typed) * 10;
    if (/\d/.test(typed) && (!longer || longer > most || longer < least)) choose(1);
  };
  const save = async () => {
    if (!form.reportValidity()) return;
    const chosen = choices().map(({ value }) => Number(value));
    const by = key ? { key, by: chosen.pop() } : {};
    const [score, seen] = [fields().map(({ value }) => Number(value)), table.entries.length];
    const entry = { ...place, ...by, score, seen, seats: table.seats };
    await sendScore(event.count_loners ? { ...entry, loners: chosen } : entry);
    done();
  };

  const sides = sidesAt(event, table).map((pair, index) =>
    h(
      "label",
      { class: "side" },
      h("bdi", {}, listOf(pair.map(({ name }) => name))),
      h("input", {
        value: before.score?.[index],
        inputmode: "none",
        pattern: "-?[0-9]+",
        required: true,
        autocomplete: "off",
        onfocus: (/** @type {{target: HTMLInputElement}} */ { target }) => {
          choose(index);
          target.select();
        },
      }),
    ),
  );
  /** @type {(label: Child, onclick: () => void, name?: string) => Child} */
  const padKey = (label, onclick, name) =>
    h("button", { type: "button", class: "button", onclick, "aria-label": name }, label);
  const pad = [
    [..."1234567890"].map((digit) =>
      padKey(
        digit,
        press((typed) => typed + digit),
      ),
    ),
    least < 0 &&
      padKey(
        "−",
        press((typed) => (typed[0] === "-" ? typed.slice(1) : `-${typed}`)),
        t("Minus"),
      ),
    padKey(
      icon("previous"),
      press((typed) => typed.slice(0, -1)),
      t("Delete"),
    ),
    padKey(t("Other team"), () => choose(1 - side)),
  ];
  const seats = [0, 1, 2, 3].map((seat) => ({ seat, ...whoSits(event, table, seat) }));
  const counts = Array.from({ length: event.hands + 1 }, (_, count) => count);
  const loners = seats.map(({ seat, name }) => {
    const options = counts.map((count) => h("option", { selected: count === before.loners?.[seat] }, count));
    return h("label", { class: "switch" }, h("bdi", {}, name), h("select", {}, options));
  });
  const people = seats.map(({ seat, name }) => h("option", { value: table.seats[seat] }, name));
  // Emptied first, so that nothing typed for another table stays.
  render(
    render(form),
    table.conflict && h("div", { class: "note fault" }, entriesAt(event, table)),
    sides,
    h("div", { class: "pad" }, pad),
    event.count_loners &&
      h("fieldset", {}, h("legend", {}, t("Loners")), h("div", { class: "loners" }, loners)),
    key &&
      h(
        "label",
        { class: "field" },
        t("Who is entering this?"),
        h("select", { required: true }, h("option", { value: "" }, "…"), people),
      ),
    button(t("Save the score"), { id: "save-score", class: "button primary large" }, save),
    more,
  );
  choose(0);
}

/**
 * Who entered what.
 * @param {EventReport} event
 * @param {EventTable} table
 */
function entriesAt(event, table) {
  return table.entries.map(({ by, score, loners }) => {
    const made = loners.flatMap((count, seat) =>
      count ? `${whoSits(event, table, seat).name} ${count}` : [],
    );
    const said = t("{name} entered {score}", { name: whoIs(event, by).name, score: scoreFor(score, 0) });
    return h("small", {}, said, made.length > 0 && ` · ${t("Loners")} ${made.join(", ")}`);
  });
}

/**
 * The lines under a table's score: the entries that others made, and this browser's that has not arrived.
 * @param {EventReport} event
 * @param {EventTable} table
 * @param {number} round
 */
export function scoreNotes(event, table, round) {
  const place = { round, table: table.number };
  const unsent = unsentAt(place);
  const said = { score: scoreFor(unsent?.score ?? [0, 0], 0), reason: unsent?.refusal ?? "" };
  return [
    table.entries.some(({ by }) => by !== event.me) && entriesAt(event, table),
    unsent &&
      (unsent.refusal
        ? h(
            "p",
            { class: "note fault unsent" },
            t("{score} was not taken. {reason}", said),
            button(t("Dismiss"), { class: "button quiet" }, () => keep(place)),
          )
        : h(
            "p",
            { class: "note unsent" },
            t("{score} is kept here, and goes when there is a connection.", said),
          )),
  ];
}
