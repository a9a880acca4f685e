// The table page: joins the connection to the game on the screen and to the panels around it.

import { byId } from "../shared/dom.js";
import { base, data } from "../shared/page.js";
import { toast } from "../shared/toast.js";
import { t } from "../shared/words.js";
import { Connection } from "./connection.js";
import { drawChat, hearNews, setUpChat } from "./panels/chat.js";
import { watchSeal } from "./panels/fair.js";
import { cancelHint, showHint } from "./panels/hint.js";
import { drawInvite, setUpInvite, showSeatOffer } from "./panels/invite.js";
import { drawLobby } from "./panels/lobby.js";
import { setUpMenu } from "./panels/menu.js";
import { drawNotices } from "./panels/notices.js";
import { drawOptions, setUpOptions } from "./panels/options.js";
import { drawPeople, setUpPeople } from "./panels/people.js";
import { Player } from "./player.js";

/** @import { Send, State } from "./types.js" */

// A quick reconnection is not worth a warning.
const OFFLINE_NOTICE_MS = 700;

/** @type {{version: number, message: string} | null} The server could not store a move at this version. */
let paused = null;
let leaving = false;

const connection = new Connection(data.table_id, {
  message(message, isFirst) {
    if (message.type === "state") receiveState(message, isFirst);
    else if (message.type === "error") receiveError(message);
    else if (message.type === "hint") showHint(message);
    else if (message.type === "seat_offer" && player.latest) showSeatOffer(player.latest, message);
  },
  offline() {
    player.settle();
    setTimeout(drawPanels, OFFLINE_NOTICE_MS);
  },
  unseated: () => (leaving ? location.assign(`${base}/`) : location.reload()),
});
const player = new Player(connection);

/** @type {Send} */
function send(message) {
  if (connection.online) connection.send(message);
  else toast(t("You are offline. Reconnecting…"));
}

/**
 * @param {State} state
 * @param {boolean} isFirst
 */
function receiveState(state, isFirst) {
  if (paused?.version !== state.version) paused = null;
  hearNews(state, !player.latest);
  watchSeal(state);
  player.receive(state, isFirst);
  drawPanels();
}

/** @param {{code: string, message: string}} error */
function receiveError({ code, message }) {
  player.takeBackMove();
  cancelHint();
  if (code === "storage" && player.latest) paused = { version: player.latest.version, message: t(message) };
  // A stale move is a second tap, or the same move from another tab.
  else if (code !== "stale") toast(t(message));
  drawPanels();
}

function drawPanels() {
  const state = player.latest;
  drawNotices(state, connection.online, paused?.message, send);
  if (!state) return;
  drawLobby(state);
  drawPeople(state, send);
  drawInvite(state);
  drawOptions(state);
  drawChat(state);
}

setUpMenu(() => player.settle());
setUpInvite(send);
setUpPeople(send);
setUpOptions(send);
setUpChat(send);
byId("start").onclick = () => send({ type: "start" });
byId("rematch").onclick = () => send({ type: "rematch" });
byId("swap-partners").onclick = () => send({ type: "rematch", swap_partners: true });
byId("back-to-review").onclick = () => history.back();
byId("leave").onclick = () => {
  leaving = true;
  send({ type: "leave" });
};
