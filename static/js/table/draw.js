// Draws one state of the game. It holds no rules: the server says what is legal and what ranks where.

import { all, byId, set } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { helpGently } from "./help/main.js";
import { send } from "./outbox.js";
import { drawGameOver } from "./panels/game_over.js";
import { advice, drawHintButton } from "./panels/hint.js";
import { drawLookingBack } from "./panels/looking_back.js";
import { drawScore } from "./panels/score.js";
import { drawTips } from "./panels/tips.js";
import { drawAids } from "./panels/tracker.js";
import { sceneOf } from "./seating.js";
import { board } from "./stage.js";
import { statusLine } from "./wording.js";

/** @import { Dealt, State } from "./types.js" */

/** Of the state on the screen. */
export let shownVersion = -1;

/**
 * @param {State} played
 * @param {boolean} myTurn whether this player can move now
 * @param {string} [status] instead of the usual line; empty keeps the line that is there
 */
export function drawTable(played, myTurn, status) {
  set(byId("room"), {
    "data-status": played.status,
    "data-crowded": played.table.seats.length > 4 || (played.hand?.hand_size ?? 0) > 6,
  });
  set(document.body, { "data-watching": played.seat === null });
  for (const control of all("[data-in-game]")) control.hidden = !played.hand;
  const title = myTurn ? t("● Your turn · Euchre") : t("Euchre");
  if (document.title !== title) document.title = title;
  if (!played.hand) return;
  const state = /** @type {Dealt} */ (played);
  drawHintButton(state, myTurn);
  board.show({
    ...sceneOf(state),
    moves: myTurn ? state.hand.legal : [],
    ringed: advice(),
    status: status === "" ? board.scene?.status : (status ?? statusLine(state)),
  });
  drawUndo(state, myTurn);
  shownVersion = state.version;
  drawTips(state);
  if (myTurn) helpGently(state);
  drawScore(state);
  drawAids(state);
  drawLookingBack(state);
  drawGameOver(state);
}

/**
 * @param {Dealt} state
 * @param {boolean} myTurn
 */
function drawUndo({ table, hand, seat, status, version }, myTurn) {
  const isOpen = myTurn && hand.actors.some((actor) => actor === seat);
  set(byId("undo"), {
    hidden: !table.can.undo || seat === null || status !== "playing",
    "aria-disabled": String(!isOpen),
    onclick: () => isOpen && send({ type: "undo", version }),
  });
}
