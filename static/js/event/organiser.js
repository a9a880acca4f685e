// The organiser's controls: of the evening, of a person, and of a table.

import { onPress } from "../shared/api.js";
import { closeDialogs, openDialog } from "../shared/dialogs.js";
import { all, byId, fill, formById, h, set } from "../shared/dom.js";
import { linkField } from "../shared/link_field.js";
import { toast } from "../shared/toast.js";
import { listOf, t, tn } from "../shared/words.js";
import { button, change, confirmChange } from "./changes.js";
import { drawInvitation } from "./invitation.js";
import { myself } from "./people.js";

/** @import { tableFacts } from "./tables.js" */
/** @import { EventReport } from "./types.js" */

const MOST_ROUNDS = 24;
const placeLink = linkField("place-link");

/** @param {EventReport} event */
export function drawOrganiser(event) {
  const { status, round, rounds, paused } = event;
  byId("organise").hidden = !event.is_organiser || Boolean(event.next);
  /** @type {(id: string, shown: boolean, work: () => unknown) => void} */
  const offer = (id, shown, work) => onPress(set(byId(id), { hidden: !shown }), async () => work());
  fill(byId("pause"), paused ? t("Resume") : t("Pause every table"));
  offer("pause", status === "playing", () => change({ type: "pause", paused: !paused }));
  offer("add-round", rounds < MOST_ROUNDS, async () => {
    await change({ type: "rounds", rounds: rounds + 1 });
    toast(tn("{count} round", "{count} rounds", rounds + 1));
  });
  offer("drop-round", rounds > Math.max(round, 1), () => {
    const effect = t("The evening will end after round {round}.", { round: rounds - 1 });
    const yes = t("Drop a round");
    confirmChange({ question: yes, effect, yes }, { type: "rounds", rounds: rounds - 1 });
  });
  const isIdle = myself(event)?.status === "organising" && status !== "finished";
  offer("play-too", isIdle, () => change({ type: "attend", attending: true }));
}

/**
 * @param {number} number
 * @param {string} name
 */
export function openPerson(number, name) {
  fill(byId("person-dialog-title"), name);
  onPress(byId("hand-back"), async () => {
    placeLink.value = drawInvitation("place", (await change({ type: "hand_back", number })).link);
    const purpose = t("Let {name} scan this. It works once, and gives them their seat and their score.", {
      name,
    });
    fill(byId("place-purpose"), purpose);
    openDialog("place-dialog");
  });
  byId("hand-on").onclick = () => {
    const question = t("Make {name} the organiser?", { name });
    const effect = t("You lose these controls, and only they can give them back.");
    confirmChange({ question, effect, yes: t("Hand the role on") }, { type: "organiser", number });
  };
  byId("remove").onclick = () => {
    const question = t("Remove {name}?", { name });
    const effect = t("A bot takes their seat, and they go from the standings. This cannot be undone.");
    confirmChange({ question, effect, yes: t("Remove from the event") }, { type: "remove", number });
  };
  openDialog("person-dialog");
}

/**
 * In a duplicate event a score is corrected hand by hand, and those are told only once the round is over.
 * @param {ReturnType<typeof tableFacts>} table
 * @param {{round: number, byHand: number}} of `byHand` is the number of hands, or 0 for the score alone
 */
export function tableControl(table, { round, byHand }) {
  const wish = { round, table: table.number };
  if (table.finished) {
    if (byHand && !table.hands) return null;
    return button(t("Correct the score"), { class: "button quiet" }, () =>
      openCorrection(table, wish, byHand),
    );
  }
  const question = t("End table {number}?", { number: table.number });
  const effect = t("Bots play its remaining hands at once, and that score stands.");
  const yes = t("End this table");
  return button(yes, { class: "button quiet" }, () =>
    confirmChange({ question, effect, yes }, { type: "end_table", ...wish }),
  );
}

/**
 * @param {ReturnType<typeof tableFacts>} table
 * @param {{round: number, table: number}} wish
 * @param {number} byHand
 */
function openCorrection({ sides, score, hands }, wish, byHand) {
  const names = sides.map((pair) => listOf(pair.map(({ name }) => name)));
  const rows = byHand ? Array.from({ length: byHand }, (_, hand) => hands?.[hand] ?? [0, 0]) : [score];
  const cells = rows.flatMap((points, index) => {
    const label = byHand ? t("Hand {number}", { number: index + 1 }) : t("Points");
    const limits = { type: "number", inputmode: "numeric", min: 0, max: 999, required: true };
    const fields = points.map((value, side) =>
      h(
        "label",
        { class: "field" },
        h("input", { ...limits, value, "aria-label": `${label}, ${names[side]}` }),
      ),
    );
    return [h("span", {}, label), ...fields];
  });
  fill(byId("correct-dialog-title"), t("Round {round}, table {table}", wish));
  fill(byId("correct-fields"), h("span"), ...names.map((name) => h("bdi", {}, name)), ...cells);
  onPress(byId("correct"), async () => {
    if (!formById("correction").reportValidity()) return;
    const typed = all("#correction input").map(
      (input) => /** @type {HTMLInputElement} */ (input).valueAsNumber,
    );
    const points = rows.map((_, index) => typed.slice(2 * index, 2 * index + 2));
    await change({ type: "correct", ...wish, ...(byHand ? { hands: points } : { score: points[0] }) });
    closeDialogs();
  });
  openDialog("correct-dialog");
}
