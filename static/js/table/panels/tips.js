// A line that lasts for one hand, or until it is closed. It explains each unusual step the first time.

import { all, byId, fill, keepFocus, set } from "../../shared/dom.js";
import { amend, recall } from "../../shared/memory.js";
import { board } from "../stage.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Dealt, State } from "../types.js" */

const panel = byId("tip");
/** @type {Record<string, boolean>} */
const met = recall("steps", {});
const shown = { hand: 0, step: "" };

byId("close-tip").onclick = hide;

/** Only now does a step count as read, so that a reload shows it again. */
function noteRead() {
  if (shown.step) amend("steps", { [shown.step]: true });
}

function hide() {
  noteRead();
  keepFocus(panel, board.parts.hand, () => set(panel, { hidden: true }));
  for (const id of ["greeting", "tip-words"]) fill(byId(id));
}

/**
 * @param {State} state
 * @param {"greeting" | "tip-words"} place
 * @param {string} text
 */
export function showTip({ hand }, place, text) {
  shown.hand = hand?.number ?? 0;
  panel.hidden = false;
  fill(byId(place), text);
}

/** @param {Position} position */
function stepIn({ phase, legal, history, trump }) {
  if (legal.includes("redeal") || history.includes("redeal")) return "redeal";
  if (["blind", "give"].includes(phase)) return phase;
  return trump === "n" || legal.includes("call n") ? "no_trump" : "";
}

/** @param {Dealt} state */
export function drawTips(state) {
  const step = stepIn(state.hand);
  if (step && !met[step]) {
    met[step] = true;
    noteRead();
    shown.step = step;
    showTip(state, "tip-words", all(`[data-step=${step}]`)[0].textContent ?? "");
  }
  // A redeal is over before it can be read.
  const lastsTo = shown.hand + Number(state.results[shown.hand - 1]?.outcome === "redeal");
  if (!panel.hidden && (state.hand.number > lastsTo || state.status === "finished")) hide();
}
