// One seat's dialog: your own name and face, or what can be done about someone else. Loaded when first needed.

import { FACES, faceArt, personFace, personName } from "../../board/players.js";
import { closeDialogs, dialogById, openDialog } from "../../shared/dialogs.js";
import { all, byId, formById, h, render } from "../../shared/dom.js";
import { fillForm, readForm } from "../../shared/forms.js";
import { t } from "../../shared/words.js";
import { send, waiting } from "../outbox.js";
import { isHost, mySide, nameAt, personOf } from "../seating.js";
import { confirmFirst } from "./confirm.js";
import { notesOn } from "./people.js";

/** @import { Message } from "../outbox.js" */
/** @import { State } from "../types.js" */

/** @type {Record<string, string>} */
const FACE_NAMES = {
  fox: t("Fox"),
  owl: t("Owl"),
  bear: t("Bear"),
  cat: t("Cat"),
  panda: t("Panda"),
  frog: t("Frog"),
  rabbit: t("Rabbit"),
  lion: t("Lion"),
  pig: t("Pig"),
  dog: t("Dog"),
  penguin: t("Penguin"),
  mouse: t("Mouse"),
};

const dialog = dialogById("seat-dialog");
const rename = formById("rename");
const faces = formById("faces");
/** The seat that was tapped, null for a watcher, and the person who was in it. */
let opened = { seat: /** @type {number | null} */ (0), who: /** @type {number | undefined} */ (undefined) };

rename.onsubmit = (event) => {
  event.preventDefault();
  send({ type: "rename", ...readForm(rename) });
  closeDialogs();
};
faces.onchange = () => send({ type: "face", face: Number(readForm(faces).face) });

/**
 * @param {State} state
 * @param {number | null} seat
 * @param {number | undefined} who
 */
export function openSeat(state, seat, who) {
  opened = { seat, who };
  fillForm(rename, { name: personOf(state, who)?.name });
  const swatches = FACES.map((face, value) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "face", value, "aria-label": FACE_NAMES[face] }),
      faceArt(face),
    ),
  );
  render(all("div", faces)[0], swatches);
  openDialog("seat-dialog");
  drawSeatDialog(state);
}

/** @param {State} state */
export function drawSeatDialog(state) {
  if (!dialog.open) return;
  const { seat, who } = opened;
  const sitter =
    seat === null ? state.table.watchers.find(({ number }) => number === who) : state.table.seats[seat];
  // Its buttons were meant for whoever sat there.
  if (!sitter || sitter.number !== who) return closeDialogs();
  const name = seat === null ? personName(sitter) : nameAt(state, seat);
  render(byId("seat-dialog-title"), sitter.bot && state.status === "lobby" ? t("Open seat") : name);
  render(byId("seat-notes"), seat === null ? t("Watching") : notesOn(state, seat).join(" · "));
  rename.hidden = faces.hidden = who !== state.me;
  fillForm(faces, { face: FACES.indexOf(personFace(Object.assign({}, sitter, ...waiting("face")))) });
  const choices =
    seat === null ? forWatcher(state, name, who) : (sitter.bot ? forBot : forPerson)(state, seat);
  render(byId("seat-choices"), who !== state.me && choices);
}

/**
 * @param {unknown} applies
 * @param {string} label
 * @param {Message | (() => void)} deed
 */
function choice(applies, label, deed) {
  const onclick = () => {
    closeDialogs();
    if (typeof deed === "function") deed();
    else send(deed);
  };
  return Boolean(applies) && h("button", { class: "button", onclick }, label);
}

/**
 * @param {State} state
 * @param {number} seat
 */
function forBot(state, seat) {
  const inLobby = state.status === "lobby";
  const invite = () => (inLobby ? byId("invite-link-copy").focus() : openDialog("invite-dialog"));
  const moves = state.table.seats.map((other, from) =>
    choice(
      inLobby && isHost(state) && !other.bot && from !== state.seat,
      t("Move {name} here", { name: personName(other) }),
      {
        type: "swap_seats",
        seats: [from, seat],
        who: other.number,
      },
    ),
  );
  return [
    ...moves,
    choice(state.open_seats?.includes(seat), t("Take this seat"), { type: "sit", seat }),
    choice(state.table.can.invite, t("Invite a friend"), invite),
  ];
}

/**
 * @param {State} state
 * @param {number} seat
 */
function forPerson(state, seat) {
  const { seats, sides } = state.table;
  const { away, coverable, number: who } = seats[seat];
  const [name, hosts] = [nameAt(state, seat), isHost(state)];
  // Trading places with the host's partner is enough to make any pairing.
  const across = [...seats.keys()].filter(
    (other) => other !== state.seat && (sides[other] === mySide(state)) !== (sides[seat] === mySide(state)),
  );
  const trade = {
    type: "swap_seats",
    seats: [seat, across.find((other) => seats[other].bot) ?? across[0]],
    who,
  };
  const remove = () =>
    confirmFirst(
      t("Remove {name}?", { name }),
      t("A bot takes their seat, and this invitation no longer works for them."),
      t("Remove"),
      {
        type: "remove",
        seat,
        who,
      },
    );
  return [
    choice(
      hosts && state.status === "lobby" && across.length,
      sides[seat] === mySide(state) ? t("Make opponent") : t("Make partner"),
      trade,
    ),
    choice(coverable && state.seat !== null && state.status === "playing", t("Let a bot cover"), {
      type: "cover",
      seat,
      who,
    }),
    choice(hosts && away, t("Hand seat back"), { type: "offer_seat", seat, who }),
    choice(hosts && !away, t("Make host"), { type: "make_host", seat, who }),
    choice(hosts, t("Remove"), remove),
  ];
}

/**
 * @param {State} state
 * @param {string} name
 * @param {number | undefined} who
 */
function forWatcher(state, name, who) {
  const remove = () =>
    confirmFirst(
      t("Remove {name}?", { name }),
      t("This invitation will no longer work for them."),
      t("Remove"),
      { type: "remove_watcher", who },
    );
  return [choice(isHost(state), t("Remove"), remove)];
}
