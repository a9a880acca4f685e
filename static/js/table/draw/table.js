// Draws a state. It holds no rules: the server says what is legal, what ranks where and what is known.

import { all, byId, fill, set } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { statusLine } from "../wording.js";
import { drawBids } from "./bids.js";
import { drawCentre } from "./centre.js";
import { drawGameOver } from "./game_over.js";
import { drawHand } from "./hand.js";
import { drawScore } from "./score.js";
import { drawSeats } from "./seats.js";
import { drawRankOrder, drawTracker } from "./tracker.js";

/** @import { Dealt, State } from "../types.js" */

/**
 * @param {State} state
 * @param {boolean} awake whether this player can move now
 * @param {string} [status] instead of the usual line; empty keeps the line that is there
 */
export function drawTable(state, awake, status) {
  set(byId("room"), { "data-status": state.status, "data-ended": state.status === "finished" });
  for (const control of all("[data-in-game]")) control.hidden = !state.hand;
  const myTurn = awake && Boolean(state.hand?.legal.length);
  document.title = myTurn ? t("● Your turn · Euchre") : t("Euchre");
  if (!state.hand) return;
  const dealt = /** @type {Dealt} */ (state);
  if (status !== "") fill(byId("status"), status ?? statusLine(dealt));
  set(byId("status"), { "data-mine": myTurn });
  drawSeats(dealt);
  drawCentre(dealt);
  drawHand(dealt, myTurn);
  drawBids(dealt, myTurn);
  drawScore(dealt);
  drawRankOrder(dealt);
  drawTracker(dealt);
  drawGameOver(dealt);
}
