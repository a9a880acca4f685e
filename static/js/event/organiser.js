// The organiser's controls: of the evening, of a person, and of a table.

import { goTo, onPress, post } from "../shared/api.js";
import { openDialog } from "../shared/dialogs.js";
import { all, byId, formById, h, render } from "../shared/dom.js";
import { fillForm, readForm } from "../shared/forms.js";
import { drawCode } from "../shared/invitation.js";
import { showLink } from "../shared/link_field.js";
import { data } from "../shared/page.js";
import { toast } from "../shared/toast.js";
import { listOf, t, tn } from "../shared/words.js";
import { myself, sidesAt } from "./people.js";
import { roundControls, seatControls } from "./real_cards.js";
import { button, change, changeAndClose, confirmChange } from "./requests.js";
import { readSettings, showSettings } from "./settings.js";

/** @import { Entrant, EventReport, EventTable } from "./types.js" */

const MOST_ROUNDS = 24;
const settingsForm = formById("settings-form");

onPress(byId("save-settings"), async () => {
  if (settingsForm.reportValidity())
    await changeAndClose({ type: "settings", ...readSettings(settingsForm) });
});

/** @param {EventReport["cards"]} [cards] if not as tonight */
export const nextWeek = async (cards) =>
  goTo(`/events/${(await post(`/api/events/${data.id}/again`, { cards })).id}`);

/** @param {Entrant} person */
export function openRename({ number, name }) {
  const form = formById("rename-form");
  fillForm(form, { name });
  onPress(byId("rename"), () => changeAndClose({ type: "rename", number, ...readForm(form) }));
  openDialog("rename-dialog");
  all("input", form)[0].focus();
}

/** @param {EventReport} event */
export function drawOrganiser(event) {
  const { status, round, rounds, paused } = event;
  const addRound = async () => {
    await change({ type: "rounds", rounds: rounds + 1 });
    toast(tn("{count} round", "{count} rounds", rounds + 1));
  };
  const dropRound = () => {
    const effect = t("The evening will end after round {round}.", { round: rounds - 1 });
    const yes = t("Drop a round");
    confirmChange({ question: yes, effect, yes }, { type: "rounds", rounds: rounds - 1 });
  };
  const isReal = event.cards === "real";
  const openSettings = () => {
    showSettings(settingsForm, event);
    openDialog("settings-dialog");
  };
  byId("organise").hidden = !event.is_organiser || Boolean(event.next);
  render(
    byId("evening-controls"),
    isReal && roundControls(event),
    status === "playing" &&
      !isReal &&
      button(paused ? t("Resume") : t("Pause every table"), { id: "pause" }, () =>
        change({ type: "pause", paused: !paused }),
      ),
    rounds < MOST_ROUNDS && button(t("Add a round"), { id: "add-round" }, addRound),
    rounds > Math.max(round, 1) && button(t("Drop a round"), { id: "drop-round" }, dropRound),
    button(t("Settings"), { id: "open-settings" }, openSettings),
    status === "finished" &&
      button(
        isReal ? t("Next week on screens") : t("Next week with real cards"),
        { id: "again-otherwise" },
        () => nextWeek(isReal ? "screen" : "real"),
      ),
    myself(event)?.status === "organising" &&
      status !== "finished" &&
      button(t("I will play too"), { id: "play-too" }, () => change({ type: "attend", attending: true })),
  );
}

/**
 * @param {EventReport} event
 * @param {Entrant} person
 * @param {string} name
 */
export function openPerson(event, person, name) {
  const { number, status } = person;
  const attending = status !== "in";
  const handBack = async () => {
    const { link } = await change({ type: "hand_back", number });
    drawCode("place", link);
    showLink("place-link", link);
    render(
      byId("place-purpose"),
      t("Let {name} scan this. It works once, and gives them their seat and their score.", { name }),
    );
    render(byId("place-dialog-title"), name);
    openDialog("place-dialog");
  };
  const goneHome = () => {
    const question = t("Has {name} gone home?", { name });
    const effect = t("A bot takes their seat. Their points stay, and they can come back for a later round.");
    confirmChange(
      { question, effect, yes: t("They have gone home") },
      { type: "presence", number, attending },
    );
  };
  const handOn = () => {
    const question = t("Make {name} the organiser?", { name });
    const effect = t("You lose these controls, and only they can give them back.");
    confirmChange({ question, effect, yes: t("Hand the role on") }, { type: "organiser", number });
  };
  const remove = () => {
    const question = t("Remove {name}?", { name });
    const effect = t("They go from this evening's standings, and cannot come back unless you let them.");
    confirmChange({ question, effect, yes: t("Remove from the event") }, { type: "remove", number });
  };
  const presence = attending
    ? button(t("They are here"), { id: "presence" }, () =>
        changeAndClose({ type: "presence", number, attending }),
      )
    : button(t("They have gone home"), { id: "presence" }, goneHome);
  const controls = [
    event.cards === "real" ? seatControls(event, person) : person.has_browser && presence,
    button(t("Change the name"), { id: "rename-them" }, () => openRename(person)),
    number !== event.me && [
      button(
        person.has_browser ? t("Move them to a new phone") : t("Link their phone"),
        { id: "hand-back" },
        handBack,
      ),
      person.has_browser && button(t("Make them the organiser"), { id: "hand-on" }, handOn),
      button(t("Remove from the event"), { id: "remove", class: "button danger" }, remove),
    ],
  ];
  const readmit = button(t("Let them back in"), { id: "readmit" }, () =>
    changeAndClose({ type: "readmit", number }),
  );
  render(byId("person-dialog-title"), name);
  render(render(byId("person-controls")), status === "removed" ? readmit : controls);
  openDialog("person-dialog");
}

/**
 * @param {EventReport} event
 * @param {EventTable} table
 * @param {number} round
 */
export function tableControl(event, table, round) {
  const [wish, quiet] = [{ round, table: table.number }, { class: "button quiet" }];
  if (table.finished) {
    return table.score && button(t("Correct the score"), quiet, () => openCorrection(event, table, wish));
  }
  const question = t("End table {number}?", { number: table.number });
  const effect = event.duplicate
    ? t("The round stops waiting for it. When the other tables have finished, bots play its remaining hands.")
    : t("Bots play its remaining hands at once, and that score stands.");
  const yes = t("End this table");
  return button(yes, quiet, () => confirmChange({ question, effect, yes }, { type: "end_table", ...wish }));
}

/**
 * A duplicate score is corrected hand by hand, since that is how matchpoints are earned.
 * @param {EventReport} event
 * @param {EventTable} table
 * @param {{round: number, table: number}} wish
 */
function openCorrection(event, table, wish) {
  const names = sidesAt(event, table).map((pair) => listOf(pair.map(({ name }) => name)));
  const rows = event.duplicate
    ? Array.from({ length: event.hands }, (_, hand) => table.hands?.[hand] ?? [0, 0])
    : [table.score ?? []];
  const cells = rows.map((points, index) => {
    const label = event.duplicate ? t("Hand {number}", { number: index + 1 }) : t("Points");
    const field = { type: "number", inputmode: "numeric", required: true };
    return [
      h("span", {}, label),
      points.map((value, side) =>
        h(
          "label",
          { class: "field" },
          h("input", { ...field, value, "aria-label": `${label}, ${names[side]}` }),
        ),
      ),
    ];
  });
  render(byId("correct-dialog-title"), t("Round {round}, table {table}", wish));
  // Emptied first, so that nothing typed for another table stays.
  render(
    render(byId("correct-fields")),
    h("span"),
    names.map((name) => h("bdi", {}, name)),
    cells,
  );
  onPress(byId("correct"), async () => {
    if (!formById("correction").reportValidity()) return;
    const typed = all("#correction input").map(
      (input) => /** @type {HTMLInputElement} */ (input).valueAsNumber,
    );
    const points = rows.map((_, index) => typed.slice(2 * index, 2 * index + 2));
    await changeAndClose({
      type: "correct",
      ...wish,
      ...(event.duplicate ? { hands: points } : { score: points[0] }),
    });
  });
  openDialog("correct-dialog");
}
