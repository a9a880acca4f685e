// The list of people: choosing a partner, your own name, and leaving.

import { onPress } from "../shared/api.js";
import { closeDialogs, openDialog } from "../shared/dialogs.js";
import { all, byId, fill, formById, h, icon, set } from "../shared/dom.js";
import { fillForm, readForm } from "../shared/forms.js";
import { portrait } from "../shared/ranking.js";
import { t } from "../shared/words.js";
import { button, change, confirmChange } from "./changes.js";
import { drawList } from "./lists.js";
import { openPerson } from "./organiser.js";
import { attending, isMember, myself, placeOf, whoIs } from "./people.js";

/** @import { Entrant, EventReport } from "./types.js" */

const ABSENCES = {
  in: "",
  expected: t("Not here yet"),
  organising: t("Not playing"),
  left: t("Has left"),
  removed: "",
};

onPress(byId("rename"), async () => {
  await change({ type: "rename", ...readForm(formById("rename-form")) });
  closeDialogs();
});

/** @param {EventReport} event */
export function drawRoster(event) {
  const me = myself(event);
  const listed = event.people.filter(({ status }) => status !== "removed");
  fill(byId("head-count"), attending(event).length);
  drawList(
    byId("people"),
    listed.map((person) => factsOf(event, person)),
    row,
  );
  byId("own-controls").hidden = !isMember(event);
  byId("open-rename").onclick = () => {
    fillForm(formById("rename-form"), { name: me?.name });
    openDialog("rename-dialog");
    all("#rename-form input")[0].focus();
  };
  const yes = event.is_organiser ? t("Stop playing") : t("Leave the event");
  const effect = t("A bot takes your seat. Your points stay, and you can come back for a later round.");
  set(fill(byId("leave"), yes), { hidden: me?.status !== "in" || event.status === "finished" }).onclick =
    () => confirmChange({ question: yes, effect, yes }, { type: "attend", attending: false });
}

/**
 * @param {EventReport} event
 * @param {Entrant} person
 */
function factsOf(event, person) {
  const { number, status, partner, asks } = person;
  const [me, isMe] = [myself(event), number === event.me];
  const hasPlayed = [...event.earlier, event.tables].some((tables) => placeOf(event, tables));
  const mayChoose =
    event.movement === "pairs" && me?.status === "in" && !hasPlayed && event.status !== "finished";
  const [isChosen, asksMe] = [me?.asks === number, asks !== null && asks === event.me];
  const notes = [
    isMe && t("You"),
    ABSENCES[status],
    partner && t("Partner: {name}", { name: whoIs(event, partner).name }),
    mayChoose && !partner && asksMe && t("Asks to be your partner"),
    mayChoose && !partner && isChosen && t("Waiting for their answer"),
  ];
  return {
    number,
    who: whoIs(event, number),
    note: notes.filter(Boolean).join(" · "),
    offer: mayChoose && !isMe && (isChosen || (status === "in" && !partner)) && { isChosen, asksMe },
    manage: event.is_organiser && !isMe,
  };
}

/** @param {ReturnType<typeof factsOf>} facts */
function row({ number, who, note, offer, manage }) {
  const id = `person-${number}`;
  return [
    portrait(who.face),
    h("div", { id }, h("bdi", {}, who.name), note && h("small", {}, note)),
    offer &&
      button(
        offer.isChosen ? t("Cancel") : offer.asksMe ? t("Accept") : t("Ask"),
        { class: offer.asksMe && !offer.isChosen ? "button primary" : "button", "aria-describedby": id },
        () => change({ type: "partner", number: offer.isChosen ? null : number }),
      ),
    manage &&
      button(icon("menu"), { class: "icon-button", "aria-label": t("Manage {name}", who) }, () =>
        openPerson(number, who.name),
      ),
  ];
}
