// The table page: joins the connection to the game on the screen and to the panels around it.

import { dialogById } from "../shared/dialogs.js";
import { data } from "../shared/page.js";
import { Connection } from "../shared/socket.js";
import { toast } from "../shared/toast.js";
import { t } from "../shared/words.js";
import { offerHelp } from "./help/main.js";
import { answered, useLine, waiting } from "./outbox.js";
import { watchSeal } from "./panels/fair.js";
import { cancelHint, onAdvice, showHint } from "./panels/hint.js";
import { drawLobby } from "./panels/lobby.js";
import { onUnseated } from "./panels/menu.js";
import { drawNotices } from "./panels/notices.js";
import { drawOptions } from "./panels/options.js";
import { drawPeople } from "./panels/people.js";
import { Player } from "./player.js";
import { hasCompany } from "./seating.js";

/** @import { State } from "./types.js" */

// A quick reconnection is not worth a warning.
const OFFLINE_NOTICE_MS = 700;

/** @type {{version: number, message: string} | null} The server could not store a move at this version. */
let paused = null;
let panelFacts = "";
/** @type {Promise<typeof import("./panels/clock.js")> | undefined} Most tables have none. */
let clock;
/** @type {Promise<typeof import("./panels/chat.js")> | undefined} Nor is there anyone to talk to among bots. */
let chat;
/** @type {Promise<typeof import("./panels/invite.js")> | undefined} */
let invite;

const connection = new Connection(`/api/tables/${data.table_id}`, {
  message(message, isFirst) {
    if (message.type === "state") receiveState(message);
    else if (message.type === "error") receiveError(message);
    else if (message.type === "hint") showHint(message);
    else if (message.type === "seat_offer")
      invite?.then(({ showSeatOffer }) => player.latest && showSeatOffer(player.latest, message));
    else if (message.type === "site") receiveAddress(message.url);
    else if (message.type === "ack" && answered(message.id)?.type !== "act") drawPanels();
    if (isFirst) useLine((sealed) => connection.send(sealed));
  },
  offline() {
    useLine(null);
    setClock(null);
    player.settle();
    setTimeout(drawPanels, OFFLINE_NOTICE_MS);
  },
  gone: onUnseated,
});
const player = new Player(connection);
offerHelp(() => player.latest);

/** @param {State | null} state */
function setClock(state) {
  const heardAt = Date.now();
  if (state?.table.options.clock) clock ??= import("./panels/clock.js");
  clock?.then((loaded) => loaded.setClock(state, heardAt));
}

/** @param {State} state */
function receiveState(state) {
  if (paused?.version !== state.version) paused = null;
  const isBacklog = !player.latest;
  if (state.news.length || hasCompany(state) || state.table.watchers.length)
    chat ??= import("./panels/chat.js");
  watchSeal(state);
  setClock(state);
  player.receive(state);
  // Most states are only a move, which the panels do not show.
  const facts = JSON.stringify([state.table, state.status, state.seat, state.open_seats]);
  if (facts !== panelFacts) drawPanels();
  else drawNotices(state, connection, paused?.message);
  panelFacts = facts;
  // A later state of the same version overwrites this one, perhaps before the chat has loaded.
  const asSent = { ...state };
  chat?.then(({ hearNews }) => hearNews(asSent, isBacklog));
}

/** @param {{id?: string, code: string, message: string}} error */
function receiveError({ id, code, message }) {
  const refused = answered(id);
  const { latest } = player;
  if (refused?.type === "act") player.takeBack(refused.action);
  else if (refused?.type === "undo") player.settle();
  else if (refused?.type === "chat") chat?.then(({ returnToField }) => returnToField(refused.text));
  else if (!refused || refused.type === "hint") cancelHint();
  // It was done from another tab, or by another player.
  const isMoot =
    (code === "stale" && refused?.version !== undefined) ||
    (refused?.type === "rematch" && !refused.swap_partners && latest?.status === "playing");
  if (code === "storage" && latest && refused?.type === "act") paused = { version: latest.version, message };
  else if (!isMoot) toast(message);
  drawPanels();
}

/** @param {string | null} url the tunnel's, or none while it is down */
function receiveAddress(url) {
  toast(
    url
      ? t("The public address has changed. Send your friends the new link.")
      : t("The public address has stopped working. A new one is on its way."),
  );
  data.site_url = url ?? data.site_url;
  drawPanels();
}

function drawPanels() {
  const state = player.latest;
  drawNotices(state, connection, paused?.message);
  if (!state) return;
  if (state.table.contest) import("./panels/contest.js").then(({ drawContest }) => drawContest(state));
  for (const draw of [drawLobby, drawPeople, drawOptions]) draw(state);
  if (state.status === "lobby" || hasCompany(state) || dialogById("invite-dialog").open)
    invite ??= import("./panels/invite.js");
  invite?.then(({ drawInvite }) => drawInvite(state));
  chat?.then(({ drawChat }) => drawChat(state));
}

dialogById("invite-dialog").addEventListener("opened", drawPanels);
onAdvice(() => player.settle());
addEventListener("preferences", () => player.settle());
addEventListener("outbox", () => {
  if (waiting("undo").length) player.settle();
  if (!connection.online) drawPanels();
});
