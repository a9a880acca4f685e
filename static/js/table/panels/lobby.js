// Before the game, the seats, the invitation and the rules are the page. Afterwards they are in dialogs.

import { closeDialogs } from "../../shared/dialogs.js";
import { all, byId, fill } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { isHost, nameAt } from "../seating.js";

/** @import { State } from "../types.js" */

const HOMES = {
  people: ["#lobby-people", "#table-dialog .dialog-body"],
  invite: ["#lobby-invite", "#invite-dialog .dialog-body"],
  "table-options": ["#lobby-options", "#table-dialog .dialog-body"],
};

/** @param {State} state */
export function drawLobby(state) {
  const lobby = byId("lobby");
  const inLobby = state.status === "lobby";
  byId("start").hidden = !isHost(state);
  const name = nameAt(state, state.table.host ?? state.seat);
  const note = isHost(state)
    ? t("Bots fill the empty seats.")
    : t("Waiting for {name} to start the game.", { name });
  fill(byId("lobby-note"), note);
  if (lobby.hidden !== inLobby) return;
  lobby.hidden = !inLobby;
  for (const [part, [before, after]] of Object.entries(HOMES))
    all(inLobby ? before : after)[0].append(byId(part));
  if (!inLobby) {
    closeDialogs();
    byId("hand").focus({ preventScroll: true });
  }
}
