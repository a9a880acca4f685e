// Who sits where, and what the host can do about it.

import { all, byId, formById, h, redraw } from "../../shared/dom.js";
import { fillForm, readForm } from "../../shared/forms.js";
import { toast } from "../../shared/toast.js";
import { t } from "../../shared/words.js";
import { isHost, nameAt, sideOf } from "../seating.js";

/** @import { Send, State } from "../types.js" */

const BOTS = { casual: t("Casual bot"), club: t("Club bot"), expert: t("Expert bot") };

/** @type {string | null | undefined} */
let shownName;

/** @param {Send} send */
export function setUpPeople(send) {
  for (const form of [formById("rename"), formById("introduce")]) {
    form.onsubmit = (event) => {
      event.preventDefault();
      send({ type: "rename", ...readForm(form) });
    };
  }
}

/**
 * @param {State} state
 * @param {Send} send
 */
export function drawPeople(state, send) {
  const { seats, host } = state.table;
  const { name } = seats[state.seat];
  if (name !== shownName) {
    if (shownName !== undefined) toast(t("Your name is saved."));
    fillForm(formById("rename"), { name });
  }
  shownName = name;
  // Whoever pressed "Play now" has given no name, and the invitation would be from nobody.
  if (name && byId("introduce").contains(document.activeElement)) byId("copy-link").focus();
  byId("introduce").hidden = Boolean(name);
  const teams = byId("teams");
  const hadFocus = teams.contains(document.activeElement);
  redraw(teams, [seats, host, state.seat, state.status === "lobby"], () =>
    [0, 1].map((side) => {
      const pair = [side, side + 2].map((step) => row(state, (state.seat + step) % 4, send));
      const title = h("h3", {}, side ? `■ ${t("Them")}` : `● ${t("Us")}`);
      return h("div", { "data-team": side ? "them" : "us" }, title, h("ul", {}, ...pair));
    }),
  );
  if (hadFocus && !teams.contains(document.activeElement)) (all("button", teams)[0] ?? teams).focus();
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {Send} send
 */
function row(state, seat, send) {
  const { bot, away, covered, wins } = state.table.seats[seat];
  const name = nameAt(state, seat);
  const notes = [
    bot && BOTS[bot],
    state.table.host === seat && t("Host"),
    away && t("Away"),
    covered && t("Bot covering"),
    wins && t("Wins: {wins}", { wins }),
  ];
  /** @type {(label: string, message: object) => HTMLElement} */
  const button = (label, message) =>
    h(
      "button",
      { class: "button quiet", "aria-label": `${label}: ${name}`, onclick: () => send(message) },
      label,
    );
  const canManage = isHost(state) && !bot && seat !== state.seat;
  // Trading places with the host's partner is enough to make any pairing.
  const partner = (state.seat + 2) % 4;
  const isPartner = sideOf(state, seat) === "us";
  const opponents = [1, 3].map((step) => (state.seat + step) % 4);
  const across = isPartner
    ? (opponents.find((other) => state.table.seats[other].bot) ?? opponents[0])
    : partner;
  const arrange = { type: "swap_seats", seats: [seat, across] };
  return h(
    "li",
    { "data-seat": seat },
    h("span", {}, h("bdi", {}, name), h("small", {}, notes.filter(Boolean).join(" · "))),
    canManage &&
      h(
        "div",
        {},
        state.status === "lobby" && button(isPartner ? t("Make opponent") : t("Make partner"), arrange),
        away && button(t("Hand seat back"), { type: "offer_seat", seat }),
        button(t("Remove"), { type: "remove", seat }),
      ),
  );
}
