// Who sits where: a small table with seats to tap. And this player's name, asked for once.

import { faceArt, placeOf, teamOf } from "../../board/players.js";
import { byId, formById, h, icon, keepFocus, redraw, set } from "../../shared/dom.js";
import { readForm } from "../../shared/forms.js";
import { amend, recall } from "../../shared/memory.js";
import { t } from "../../shared/words.js";
import { send, waiting } from "../outbox.js";
import { companyOf } from "../seating.js";
import { notesOn, openSeat } from "./seat.js";

/** @import { State } from "../types.js" */

const introduce = formById("introduce");

function hideIntroduction() {
  keepFocus(introduce, byId("copy-link"), () => set(introduce, { hidden: true }));
}

introduce.onsubmit = (event) => {
  event.preventDefault();
  const { name } = readForm(introduce);
  if (name.trim()) send({ type: "rename", name });
  else amend("introduction", { declined: true });
  hideIntroduction();
};

/** @param {State} state */
export function drawPeople(state) {
  const { seats, host } = state.table;
  // Whoever pressed "Play now" has given no name, and the invitation would be from nobody.
  const isKnown =
    seats[state.seat].name ||
    waiting("rename").length ||
    recall("introduction", { declined: false }).declined;
  if (isKnown) hideIntroduction();
  else introduce.hidden = false;
  const map = byId("seat-map");
  keepFocus(map, map, () =>
    redraw(map, [seats, host, state.seat, state.status === "lobby"], () =>
      seats.map((_, seat) => chair(state, seat)),
    ),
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
      "data-place": placeOf(company, seat),
      "data-team": teamOf(company, state.table.sides[seat]),
      "data-vacant": isOpen,
      "data-resting": absent,
      "aria-haspopup": "dialog",
      onclick: () => openSeat(seat),
    },
    h("span", { class: "avatar" }, isOpen ? icon("invite") : faceArt(face)),
    h("bdi", {}, isOpen ? t("Open seat") : name),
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
