// How far the evening has got, in words that suit the whole room.

import { byId, render } from "../shared/dom.js";
import { listOf, t, tn } from "../shared/words.js";
import { attending } from "./people.js";

/** @import { EventReport } from "./types.js" */

const TABLES_NAMED = 4;

/** @type {number | null} When the break ends, by this device's clock. */
let breakEnds = null;
/** @type {{began: number, limit: number} | null} The timer of a round with real cards, in milliseconds. */
let timer = null;

/** @param {EventReport} event */
export function drawProgress(event) {
  const { status, round, rounds, week, paused, next_round_in: seconds } = event;
  const stage =
    status === "playing"
      ? t("Round {round} of {rounds}", { round, rounds })
      : tn("{count} round", "{count} rounds", rounds);
  render(byId("round"), week > 1 ? `${t("Week {week}", { week })} · ${stage}` : stage);
  breakEnds =
    seconds === null || paused || !attending(event).length ? null : performance.now() + seconds * 1000;
  timer =
    event.round_seconds === null || !event.tables_playing
      ? null
      : { began: performance.now() - event.round_seconds * 1000, limit: event.minutes * 60_000 };
  drawCountdown();
}

/** @param {number} milliseconds */
function clockFace(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return { time: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` };
}

function countdownWords() {
  const now = performance.now();
  if (timer) {
    const left = timer.began + timer.limit - now;
    if (!timer.limit) return t("{time} played", clockFace(now - timer.began));
    return left > 0 ? t("{time} left", clockFace(left)) : t("Time is up");
  }
  if (breakEnds === null) return "";
  return breakEnds > now
    ? t("Next round in {time}", clockFace(breakEnds - now))
    : t("The next round is about to begin.");
}

const drawCountdown = () => render(byId("countdown"), countdownWords());

setInterval(drawCountdown, 250);

/** @param {EventReport} event */
export function roomLine(event) {
  const count = attending(event).length;
  if (event.status === "lobby") return tn("{count} player is here", "{count} players are here", count);
  if (event.status === "finished") return t("The evening is over");
  if (event.paused) return t("Paused by the organiser");
  const playing = event.tables.filter(({ finished }) => !finished).map(({ number }) => String(number));
  if (!playing.length && event.cards === "real") return t("Every score is in");
  if (!playing.length) return count ? t("Time for a break") : t("Waiting for players");
  if (playing.length > TABLES_NAMED || playing.length === event.tables.length) {
    return tn("{count} table is playing", "{count} tables are playing", playing.length);
  }
  const tables = { tables: listOf(playing) };
  return tn("Table {tables} is still playing", "Tables {tables} are still playing", playing.length, tables);
}

/** @param {Error | null} error */
export function drawConnection(error) {
  const words = error?.cause ? error.message : t("No connection. Trying again…");
  render(byId("line"), error && words).hidden = !error;
}
