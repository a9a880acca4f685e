// The seconds left for the person on turn, on their face. The server keeps the time; this only shows it.

import { all, h, render } from "../../shared/dom.js";
import { t, tn } from "../../shared/words.js";
import { announce } from "../announcer.js";
import { shownVersion } from "../draw.js";
import { playTune } from "../sounds.js";
import { board } from "../stage.js";

/** @import { State } from "../types.js" */

const WARNING_SECONDS = 8;
const TICK_MS = 250;

/** @type {State | null} */
let timed = null;
let [endsAt, warnedAt, ticking] = [0, -1, 0];

/**
 * @param {State | null} state the newest, or null while there is no line
 * @param {number} heardAt
 */
export function setClock(state, heardAt) {
  timed = state?.clock == null ? null : state;
  endsAt = heardAt + 1000 * (state?.clock ?? 0);
  clearInterval(ticking);
  if (timed) ticking = setInterval(tick, TICK_MS);
  tick();
}

function tick() {
  const turn = timed?.hand?.turn ?? null;
  const [place] = turn !== null && timed?.version === shownVersion ? board.atSeat(turn, ".badge") : [];
  for (const badge of all("#board .badge")) if (badge !== place) render(badge);
  if (!timed || !place) return;
  const seconds = Math.max(0, Math.min(timed.table.options.clock, Math.ceil((endsAt - Date.now()) / 1000)));
  const words = tn("{count} second left", "{count} seconds left", seconds);
  const isUrgent = seconds <= WARNING_SECONDS;
  const marks = {
    id: "clock",
    role: "timer",
    "data-chip": "clock",
    "aria-label": words,
    "data-urgent": isUrgent,
  };
  render(place, h("span", marks, seconds));
  if (!isUrgent || turn !== timed.seat || warnedAt === timed.version) return;
  warnedAt = timed.version;
  announce(words, t("Then a bot makes this move for you."));
  playTune("turn");
}
