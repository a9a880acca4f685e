// Who sits where: a small table with seats to tap. And this player's name, asked for once.

import { faceArt, nameTag, personFace, personName, placeOf, teamOf } from "../../board/players.js";
import { all, byId, formById, h, icon, render } from "../../shared/dom.js";
import { readForm } from "../../shared/forms.js";
import { amend, recall } from "../../shared/memory.js";
import { t, tn } from "../../shared/words.js";
import { send, waiting } from "../outbox.js";
import { companyOf, isEvent, mySide, personOf, troublesOf } from "../seating.js";

/** @import { State } from "../types.js" */

const BOTS = { casual: t("Casual bot"), club: t("Club bot"), expert: t("Expert bot") };
const introduce = formById("introduce");
/** @type {State} */
let latest;
/** @type {typeof import("./seat.js") | undefined} */
let seatDialog;

introduce.onsubmit = (event) => {
  event.preventDefault();
  const { name } = readForm(introduce);
  if (name.trim()) send({ type: "rename", name });
  else amend("introduction", { declined: true });
  introduce.hidden = true;
};

/** @type {(seat: number | null, who: number | undefined) => Promise<void>} */
async function openSeat(seat, who) {
  seatDialog = await import("./seat.js");
  seatDialog.openSeat(latest, seat, who);
}

/** @param {State} state */
export function drawPeople(state) {
  latest = state;
  seatDialog?.drawSeatDialog(state);
  const { seats, watchers } = state.table;
  // Whoever pressed "Play now" has given no name, and the invitation would be from nobody.
  const isKnown =
    personOf(state, state.me)?.name ||
    waiting("rename").length ||
    recall("introduction", { declined: false }).declined;
  introduce.hidden = Boolean(isKnown);
  const leaver = state.seat === null ? "watcher" : isEvent(state) ? "entrant" : "player";
  for (const words of all("[data-leaver]")) words.hidden = words.dataset.leaver !== leaver;
  render(
    byId("seat-map"),
    seats.map((_, seat) => chair(state, seat)),
  );
  render(byId("watcher-list"), watchers.map(watcher));
  byId("watchers").hidden = !watchers.length;
}

/**
 * @param {import("../types.js").Watcher} person
 * @param {number} index those who are waiting come first
 */
function watcher(person, index) {
  const notes = [
    person.waiting && t("Number {place} in line", { place: index + 1 }),
    person.away && t("Away"),
  ];
  return h(
    "button",
    {
      key: person.number,
      class: "button",
      "aria-haspopup": "dialog",
      onclick: () => openSeat(null, person.number),
    },
    faceArt(personFace(person)),
    h("span", {}, h("bdi", {}, personName(person)), h("small", {}, notes.filter(Boolean).join(" · "))),
  );
}

/**
 * @param {State} state
 * @param {number} seat
 */
function chair(state, seat) {
  const company = companyOf(state);
  const { name, face, absent } = company.players[seat];
  const isOpen = state.status === "lobby" && Boolean(state.table.seats[seat].bot);
  return h(
    "button",
    {
      "data-seat": seat,
      style: { "grid-area": placeOf(company, seat) },
      "data-team": teamOf(company, state.table.sides[seat]),
      "data-vacant": isOpen,
      "data-resting": absent,
      "aria-haspopup": "dialog",
      onclick: () => openSeat(seat, state.table.seats[seat].number),
    },
    h("span", { class: "avatar" }, isOpen ? icon("invite") : faceArt(face)),
    nameTag(isOpen ? t("Open seat") : name),
    h(
      "small",
      {},
      notesOn(state, seat)
        .slice(0, state.table.seats[seat].bot ? 1 : 2)
        .join(" · "),
    ),
    h("span", { class: "speech" }),
  );
}

/**
 * @param {State} state
 * @param {number} seat
 */
export function notesOn(state, seat) {
  const sitter = state.table.seats[seat];
  const { bot, wins } = sitter;
  return [
    state.table.host === seat && t("Host"),
    ...troublesOf(sitter),
    ![seat, null].includes(state.seat) &&
      (state.table.sides[seat] === mySide(state) ? t("Partner") : t("Opponent")),
    bot && state.status !== "lobby" && BOTS[bot],
    wins && tn("{count} win", "{count} wins", wins),
  ].filter(Boolean);
}
