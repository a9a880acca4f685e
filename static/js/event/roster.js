// The list of people: choosing a partner, your own name, and leaving.

import { byId, h, icon, render } from "../shared/dom.js";
import { portrait } from "../shared/ranking.js";
import { toast } from "../shared/toast.js";
import { t } from "../shared/words.js";
import { openPerson, openRename } from "./organiser.js";
import { attending, byName, isMember, myself, placeOf, whoIs } from "./people.js";
import { button, change, confirmChange } from "./requests.js";

/** @import { Entrant, EventReport } from "./types.js" */

const ABSENCES = {
  in: "",
  expected: t("Not here yet"),
  organising: t("Not playing"),
  left: t("Has left"),
  removed: t("Removed"),
};

/** @param {EventReport} event */
export function drawRoster(event) {
  const [me, isOver] = [myself(event), event.status === "finished"];
  const hasPlayed = [...event.earlier, event.tables].some((tables) => placeOf(event, tables));
  const mayChoose = event.movement === "pairs" && me?.status === "in" && !hasPlayed && !isOver;
  const isReal = event.cards === "real";
  const listed = (isReal ? byName(event.people) : event.people).filter(
    ({ status, listed }) => listed || (status === "removed" && event.is_organiser),
  );
  byId("add-names").hidden = !(isReal && event.is_organiser) || event.status !== "playing";
  render(byId("head-count"), attending(event).length);
  render(
    byId("people"),
    listed.map((person) => row(event, person, mayChoose)),
  );

  const yes = event.is_organiser ? t("Stop playing") : t("Leave the event");
  const effect = isReal
    ? t("You will not be seated again. Your points stay, and you can come back for a later round.")
    : t("A bot takes your seat. Your points stay, and you can come back for a later round.");
  const leave = () => confirmChange({ question: yes, effect, yes }, { type: "attend", attending: false });
  render(
    byId("own-controls"),
    // With real cards the organiser's own line has these.
    !(isReal && event.is_organiser) && [
      me && isMember(event) && button(t("Change my name"), { id: "open-rename" }, () => openRename(me)),
      me?.status === "in" && !isOver && button(yes, { id: "leave", class: "button danger" }, leave),
    ],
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
    person.stays_at && event.cards === "real" && t("Stays at table {number}", { number: person.stays_at }),
    partner && t("Partner: {name}", { name: whoIs(event, partner).name }),
    mayChoose && !partner && asksMe && t("Asks to be your partner"),
    mayChoose && !partner && isChosen && t("Waiting for their answer"),
  ].filter(Boolean);
  const isOnOffer = mayChoose && !isMe && (isChosen || (status === "in" && !partner));
  const isTicked = event.cards === "real" && event.is_organiser && person.listed;
  const words = h(
    "div",
    { id },
    h("bdi", {}, who.name),
    notes.length > 0 && h("small", {}, notes.join(" · ")),
  );
  return h(
    "li",
    { key: number },
    who.face && portrait(who.face),
    isTicked ? h("label", {}, tick(person), words) : words,
    isOnOffer &&
      button(
        isChosen ? t("Cancel") : asksMe ? t("Accept") : t("Ask"),
        { class: asksMe && !isChosen ? "button primary" : "button", "aria-describedby": id },
        () => change({ type: "partner", number: isChosen ? null : number }),
      ),
    event.is_organiser &&
      (!isMe || isTicked) &&
      button(icon("menu"), { class: "icon-button", "aria-label": t("Manage {name}", who) }, () =>
        openPerson(event, person, who.name),
      ),
  );
}

/** Ticked while they are here. @param {Entrant} person */
function tick({ number, status }) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    change({ type: "presence", number, attending: target.checked }).catch(({ message }) => {
      target.checked = status === "in";
      toast(message);
    });
  return h("input", { type: "checkbox", checked: status === "in", onchange });
}
