// The invitation: a link, a code and a QR code.

import { copyFrom } from "../../shared/clipboard.js";
import { dialogById, openDialog } from "../../shared/dialogs.js";
import { byId, fill, set } from "../../shared/dom.js";
import { base, data } from "../../shared/page.js";
import { t } from "../../shared/words.js";
import { isHost, nameAt } from "../seating.js";

/** @import { Send, State } from "../types.js" */

const field = /** @type {HTMLInputElement} */ (byId("invite-link"));
const onlyHere = /^(localhost|.*\.localhost|127\..*|\[::1?\]|0\.0\.0\.0)$/.test(
  new URL(data.site_url).hostname,
);

/** @type {{code: string, seat: number} | null} Shown instead of the invitation until the dialog closes. */
let seatOffer = null;
/** @type {State | null} */
let drawn = null;

/** @param {Send} send */
export function setUpInvite(send) {
  field.onfocus = () => field.select();
  byId("copy-link").onclick = () => copyFrom(field);
  byId("share-link").hidden = !navigator.share;
  // Closing the share sheet counts as a failure.
  byId("share-link").onclick = () =>
    navigator.share({ title: t("You are invited to Euchre"), url: field.value }).catch(() => {});
  byId("renew-invite").onclick = () => send({ type: "invite", open: true });
  byId("close-invite").onclick = () => {
    byId("renew-invite").focus();
    send({ type: "invite", open: false });
  };
  dialogById("invite-dialog").onclose = () => {
    seatOffer = null;
    if (drawn) drawInvite(drawn);
  };
}

/**
 * @param {State} state
 * @param {{code: string, seat: number}} offer
 */
export function showSeatOffer(state, offer) {
  if (state.status !== "lobby") openDialog("invite-dialog");
  seatOffer = offer;
  drawInvite(state);
  byId("copy-link").focus();
}

/** @param {State} state */
export function drawInvite(state) {
  drawn = state;
  if (seatOffer && !state.table.seats[seatOffer.seat].away) seatOffer = null;
  const code = seatOffer?.code ?? state.table.invite_code;
  byId("open-invite").hidden = state.table.practice;
  byId("invite-open").hidden = byId("close-invite").hidden = !code;
  byId("invite-controls").hidden = !isHost(state) || Boolean(seatOffer);
  byId("invite-warning").hidden = !onlyHere || !code;
  fill(byId("invite-purpose"), purpose(state));
  if (!code) return;
  const link = `${data.site_url}/join/${code}`;
  if (field.value === link) return;
  field.value = link;
  fill(byId("invite-code"), `${code.slice(0, 4)}-${code.slice(4)}`);
  set(byId("invite-qr"), { src: `${base}/join/${code}/qr.svg${onlyHere ? "?lan=true" : ""}` });
  const advice = data.lan_url
    ? t("Friends cannot reach a localhost link. On your network, give them {link} or the QR code.", {
        link: `${data.lan_url}/join/${code}`,
      })
    : t(
        "Friends cannot reach a localhost link. Start the server with --host 0.0.0.0 and use this computer's network address, or set EUCHRE_PUBLIC_URL.",
      );
  fill(byId("invite-warning"), advice);
}

/** @param {State} state */
function purpose(state) {
  const { seats, invite_code, host } = state.table;
  if (seatOffer)
    return t("Send this to {name}. It works once, and gives them their seat.", {
      name: nameAt(state, seatOffer.seat),
    });
  if (!invite_code) return t("The invitation is closed.");
  if (!seats.some((seat) => seat.bot)) return t("All four seats at this table are taken.");
  return isHost(state) && seats[((host ?? 0) + 2) % 4].bot
    ? t("The first friend to join is your partner.")
    : t("The next friend to join takes a bot's seat.");
}
