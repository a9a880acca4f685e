// The list of people: choosing a partner, your own name, and leaving.

import { onPress } from "../shared/api.js";
import { openDialog } from "../shared/dialogs.js";
import { all, byId, formById, h, icon, render } from "../shared/dom.js";
import { fillForm, readForm } from "../shared/forms.js";
import { portrait } from "../shared/ranking.js";
import { t } from "../shared/words.js";
import { openPerson } from "./organiser.js";
import { attending, isMember, myself, placeOf, whoIs } from "./people.js";
import { button, change, changeAndClose, confirmChange } from "./requests.js";

/** @import { Entrant, EventReport } from "./types.js" */

const ABSENCES = {
  in: "",
  expected: t("Not here yet"),
  organising: t("Not playing"),
  left: t("Has left"),
  removed: t("Removed"),
};

onPress(byId("rename"), () => changeAndClose({ type: "rename", ...readForm(formById("rename-form")) }));

/** @param {EventReport} event */
export function drawRoster(event) {
  const [me, isOver] = [myself(event), event.status === "finished"];
  const hasPlayed = [...event.earlier, event.tables].some((tables) => placeOf(event, tables));
  const mayChoose = event.movement === "pairs" && me?.status === "in" && !hasPlayed && !isOver;
  const listed = event.people.filter(({ status }) => status !== "removed" || event.is_organiser);
  render(byId("head-count"), attending(event).length);
  render(
    byId("people"),
    listed.map((person) => row(event, person, mayChoose)),
  );

  const rename = () => {
    fillForm(formById("rename-form"), { name: me?.name });
    openDialog("rename-dialog");
    all("#rename-form input")[0].focus();
  };
  const yes = event.is_organiser ? t("Stop playing") : t("Leave the event");
  const effect = t("A bot takes your seat. Your points stay, and you can come back for a later round.");
  const leave = () => confirmChange({ question: yes, effect, yes }, { type: "attend", attending: false });
  render(
    byId("own-controls"),
    isMember(event) && button(t("Change my name"), { id: "open-rename" }, rename),
    me?.status === "in" && !isOver && button(yes, { id: "leave", class: "button danger" }, leave),
  );
}

/**
 * @param {EventReport} event
 * @param {Entrant} person
 * @param {boolean} mayChoose whether the reader can still choose a partner
 */
function row(event, person, mayChoose) {
  const { number, status, partner, asks } = person;
  const [who, id, isMe] = [whoIs(event, number), `person-${number}`, number === event.me];
  const [isChosen, asksMe] = [myself(event)?.asks === number, asks !== null && asks === event.me];
  const notes = [
    isMe && t("You"),
    ABSENCES[status],
    partner && t("Partner: {name}", { name: whoIs(event, partner).name }),
    mayChoose && !partner && asksMe && t("Asks to be your partner"),
    mayChoose && !partner && isChosen && t("Waiting for their answer"),
  ].filter(Boolean);
  const isOnOffer = mayChoose && !isMe && (isChosen || (status === "in" && !partner));
  return h(
    "li",
    { key: number },
    portrait(who.face),
    h("div", { id }, h("bdi", {}, who.name), notes.length > 0 && h("small", {}, notes.join(" · "))),
    isOnOffer &&
      button(
        isChosen ? t("Cancel") : asksMe ? t("Accept") : t("Ask"),
        { class: asksMe && !isChosen ? "button primary" : "button", "aria-describedby": id },
        () => change({ type: "partner", number: isChosen ? null : number }),
      ),
    event.is_organiser &&
      !isMe &&
      button(icon("menu"), { class: "icon-button", "aria-label": t("Manage {name}", who) }, () =>
        openPerson(person, who.name),
      ),
  );
}
