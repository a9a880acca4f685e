// The banner at the end of a hand. A tap moves on.

import { byId, fill, h, set } from "../../shared/dom.js";
import { toast } from "../../shared/toast.js";
import { celebrate, pop, stamp } from "../motion.js";
import { cutPausesShort, pause, scaled } from "../pace.js";
import { bySide } from "../seating.js";
import { playTune } from "../sounds.js";
import { resultWords } from "../wording.js";

/** @import { Result, State } from "../types.js" */

const banner = byId("hand-result");
banner.onclick = cutPausesShort;

/**
 * @param {State} state
 * @param {Result} result
 */
export async function showResult(state, result) {
  const { title, story, points } = resultWords(state, result);
  if (!scaled(1)) {
    if (state.status !== "finished") toast(`${title} · ${points}`);
    return;
  }
  const ours = bySide(state, result.points).us > 0;
  const isBig = !["made", "passed"].includes(result.outcome);
  set(banner, { "data-team": ours ? "us" : "them", "data-outcome": result.outcome, hidden: false });
  fill(banner, h("h2", {}, title), h("p", {}, story), h("strong", {}, points));
  if (result.outcome === "euchre") stamp(banner);
  else pop(banner);
  if (ours && isBig) celebrate(result.outcome === "lone_march" ? 32 : 14);
  if (ours) playTune(isBig ? "triumph" : "won");
  else if (points) playTune(isBig ? "euchred" : "lost");
  await pause(isBig ? 3200 : 2600);
  banner.hidden = true;
}
