// Before the game, the seats, the invitation and the rules are the page. Afterwards they are in dialogs.

import { dialogById } from "../../shared/dialogs.js";
import { all, byId, render, set } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { send } from "../outbox.js";
import { hasCompany, isHost, nameAt } from "../seating.js";

/** @import { State } from "../types.js" */

const HOMES = {
  introduce: ["#lobby-invite", "#invite-dialog .dialog-body"],
  invite: ["#lobby-invite", "#invite-dialog .dialog-body"],
  people: ["#lobby-people", "#table-dialog .dialog-body"],
  watchers: ["#lobby-watchers", "#table-dialog .dialog-body"],
  "table-options": ["#lobby-options", "#table-dialog .dialog-body"],
};

byId("start").onclick = () => send({ type: "start" });

/** @param {State} state */
export function drawLobby(state) {
  const lobby = byId("lobby");
  const inLobby = state.status === "lobby";
  byId("open-invite").hidden = inLobby || !state.table.can.invite;
  // Until a friend has come, the first thing to do is to invite one.
  set(byId("start"), {
    hidden: !isHost(state),
    class: `button large ${hasCompany(state) ? "gold" : "outline"}`,
  });
  const name = nameAt(state, state.table.host ?? 0);
  render(
    byId("lobby-note"),
    isHost(state) ? t("Bots fill the empty seats.") : t("Waiting for {name} to start the game.", { name }),
  );
  if (lobby.hidden !== inLobby) return;
  // Whoever is in the middle of a line of chat, or of the settings, is left to finish.
  dialogById("seat-dialog").close();
  lobby.hidden = !inLobby;
  for (const [part, [before, after]] of Object.entries(HOMES))
    all(inLobby ? before : after)[0].append(byId(part));
}
