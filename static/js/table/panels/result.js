// The end of a hand. It moves on by itself, but waits for a player who wants to look.

import { resultSentence, resultWords } from "../../board/sentences.js";
import { byId, render, set } from "../../shared/dom.js";
import { amend, recall } from "../../shared/memory.js";
import { preferences } from "../../shared/preferences.js";
import { leadOf } from "../../shared/scores.js";
import { toast } from "../../shared/toast.js";
import { t } from "../../shared/words.js";
import { celebrate, pop, stamp } from "../motion.js";
import { cutPausesShort, hold, pause, release, scaled } from "../pace.js";
import { companyOf, mySide } from "../seating.js";
import { playTune } from "../sounds.js";
import { showEveryonesCards } from "./looking_back.js";
import { showTip } from "./tips.js";

/** @import { Dealt, State } from "../types.js" */

const GAMES_KEPT = 20;

const panel = byId("hand-result");

/**
 * @param {State} state
 * @param {number} hands how many of this game's results this player has been shown
 */
function noteSeen({ table }, hands) {
  // A hidden or closing page plays out all that is left, unseen.
  if (!document.hidden) amend("hands", { [table.game_id ?? ""]: hands }, GAMES_KEPT);
}

/** Tells of a hand that ended while this page was closed or cut off. @param {Dealt} state */
export function showMissedResult(state) {
  const { previous, table } = state;
  const seen = recall("hands", /** @type {Record<string, number>} */ ({}))[table.game_id ?? ""];
  if (previous && seen < previous.number && state.status === "playing") {
    showTip(
      state,
      "missed",
      t("Last hand: {result}", { result: resultSentence(companyOf(state), previous) }),
    );
  }
  if (seen !== (previous?.number ?? 0)) noteSeen(state, previous?.number ?? 0);
}

/** @param {Dealt} state */
export async function showResult(state) {
  const { number } = state.hand;
  const result = state.results[number - 1];
  const { title, story, points } = resultWords(companyOf(state), result);
  // A clock does not wait for anyone who is looking.
  const mayWait = !state.table.options.clock;
  let isLooking = preferences.waitAfterHand && mayWait;
  if (!scaled(1) && !isLooking) {
    if (state.status !== "finished") toast([title, points].filter(Boolean).join(" · "));
    return noteSeen(state, number);
  }
  const ours = leadOf(result.points, mySide(state) ?? 0) >= 0 && result.maker !== null;
  const isBig = !["made", "passed", "redeal"].includes(result.outcome);
  set(panel, { "data-team": ours ? "us" : "them", "data-outcome": result.outcome, hidden: false });
  render(byId("result-title"), title);
  render(byId("result-points"), points);
  render(byId("result-story"), story);
  set(byId("show-cards"), { hidden: state.seat === null }).onclick = () => {
    isLooking = mayWait;
    showEveryonesCards(state, number);
  };
  byId("next-hand").onclick = () => {
    isLooking = false;
    cutPausesShort();
    release();
  };
  if (["euchre", "set"].includes(result.outcome)) stamp(panel);
  else pop(panel);
  if (ours && isBig && state.seat !== null)
    celebrate(["lone_march", "moon"].includes(result.outcome) ? 32 : 14);
  if (state.seat === null) playTune("bid");
  else if (ours) playTune(isBig ? "triumph" : "won");
  else if (points) playTune(isBig ? "euchred" : "lost");
  await pause(isBig ? 4200 : 3600);
  if (isLooking) await hold();
  noteSeen(state, number);
  panel.hidden = true;
}
