// A line that lasts for one hand, or until it is closed. It explains each unusual step the first time,
// and tells of a partner, a tie or a missed result.

import { all, byId, render } from "../../shared/dom.js";
import { amend, recall } from "../../shared/memory.js";
import { plain } from "../../shared/scores.js";
import { listOf, t } from "../../shared/words.js";
import { nameAt } from "../seating.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Dealt, State } from "../types.js" */

const panel = byId("tip");
/** @type {Record<string, boolean>} */
const met = recall("steps", {});
/** @type {Map<string, string>} By topic. */
const lines = new Map();
const shown = { hand: 0, step: "", tie: "" };

byId("close-tip").onclick = hide;

/** Only now does a step count as read, so that a reload shows it again. */
function noteRead() {
  if (shown.step) amend("steps", { [shown.step]: true });
}

function hide() {
  noteRead();
  panel.hidden = true;
  lines.clear();
}

/**
 * @param {State} state
 * @param {string} topic a later line on the same topic takes this one's place
 * @param {string} text
 */
export function showTip({ hand }, topic, text) {
  shown.hand = hand?.number ?? 0;
  panel.hidden = false;
  lines.set(topic, text);
  render(byId("tip-words"), [...lines.values()].join(" "));
}

/** @param {Position} position */
function stepIn({ game, phase, legal, history, trump }) {
  if (game && phase === "bid") return "auction";
  if (game && phase === "give") return "moon";
  if (trump === "l") return "low_no_trump";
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
    showTip(state, "step", all(`[data-step=${step}]`)[0].textContent ?? "");
  }
  // A redeal is over before it can be read.
  const lastsTo = shown.hand + Number(state.results[shown.hand - 1]?.outcome === "redeal");
  if (
    !panel.hidden &&
    (state.hand.number > lastsTo || state.hand.number < shown.hand || state.status === "finished")
  )
    hide();
  explainTie(state);
}

/** Two of three players can reach the target together, and then neither has won. @param {Dealt} state */
function explainTie(state) {
  const { score, table, hand } = state;
  const points = Math.max(...score);
  const leaders = [...table.sides.keys()].filter((seat) => score[table.sides[seat]] === points);
  const isTie =
    Math.abs(points) >= table.target &&
    !table.rules.hands &&
    score.indexOf(points) !== score.lastIndexOf(points);
  const thisHand = `${table.game_id} ${hand.number}`;
  if (!isTie || hand.phase === "over" || shown.tie === thisHand) return;
  shown.tie = thisHand;
  const names = listOf(leaders.map((seat) => nameAt(state, seat)));
  showTip(
    state,
    "tie",
    t("{names} are level on {points}, so play goes on until one is ahead.", { names, points: plain(points) }),
  );
}
