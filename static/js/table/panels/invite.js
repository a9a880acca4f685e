// The invitation, and links that hand a seat back. Each is a link, a code and a QR code.

import { closeDialogs, dialogById, openDialog } from "../../shared/dialogs.js";
import { byId, render, set } from "../../shared/dom.js";
import { drawCode } from "../../shared/invitation.js";
import { showLink } from "../../shared/link_field.js";
import { data } from "../../shared/page.js";
import { t } from "../../shared/words.js";
import { send } from "../outbox.js";
import { isHost, mySide, nameAt } from "../seating.js";
import { confirmFirst } from "./confirm.js";

/** @import { State } from "../types.js" */

let offeredSeat = 0;

/**
 * @param {"invite" | "seat"} kind
 * @param {string} code
 */
function showCode(kind, code) {
  const link = `${data.site_url}/join/${code}`;
  const url = showLink(`${kind}-link`, link);
  // Closing the share sheet counts as a failure.
  set(byId(`${kind}-share`), { hidden: !navigator.share }).onclick = () =>
    navigator.share({ title: t("You are invited to Euchre"), url }).catch(() => {});
  drawCode(kind, link);
}

/**
 * @param {State} state
 * @param {{code: string, seat: number}} offer
 */
export function showSeatOffer(state, { code, seat }) {
  offeredSeat = seat;
  const name = nameAt(state, seat);
  render(byId("seat-purpose"), t("Send this to {name}. It works once, and gives them their seat.", { name }));
  showCode("seat", code);
  openDialog("seat-link-dialog");
}

/** @param {State} state */
export function drawInvite(state) {
  const { invite_code: code, seats } = state.table;
  if (!seats[offeredSeat]?.offered) dialogById("seat-link-dialog").close();
  byId("invite-open").hidden = byId("invite-scan").hidden = byId("close-invite").hidden = !code;
  // Making a new link is then all that can be done.
  if (!code) set(byId("invite-more"), { open: true });
  byId("invite-controls").hidden = !isHost(state);
  render(byId("invite-purpose"), purpose(state));
  if (code) showCode("invite", code);
  const back = () => (byId("lobby").hidden ? openDialog("invite-dialog") : closeDialogs());
  const ends = t("The link and code that you have already sent will stop working.");
  const renew = { type: "invite", open: true };
  byId("renew-invite").onclick = () =>
    code ? confirmFirst(t("Make a new link?"), ends, t("Make a new link"), renew, back) : send(renew);
  byId("close-invite").onclick = () =>
    confirmFirst(
      t("Close the invitation?"),
      ends,
      t("Close the invitation"),
      { type: "invite", open: false },
      back,
    );
}

/** @param {State} state */
function purpose(state) {
  const { seats, sides, invite_code, options } = state.table;
  if (!invite_code) return t("The invitation is closed.");
  if (!seats.some((seat) => seat.bot)) {
    return options.watchers
      ? t("The seats are taken, but more friends can watch, and wait for one.")
      : t("All the seats at this table are taken.");
  }
  const isAlone = seats.filter(({ bot }) => !bot).length === 1;
  return isAlone && state.seat === 0 && seats.some(({ bot }, seat) => bot && sides[seat] === mySide(state))
    ? t("The first friend to join is your partner.")
    : t("The next friend to join takes a bot's seat.");
}
