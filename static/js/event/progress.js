// How far the evening has got, in words that suit the whole room.

import { byId, render } from "../shared/dom.js";
import { listOf, t, tn } from "../shared/words.js";
import { attending } from "./people.js";

/** @import { EventReport } from "./types.js" */

const TABLES_NAMED = 4;

/** @type {number | null} When the break ends, by this device's clock. */
let breakEnds = null;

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
  drawCountdown();
}

function drawCountdown() {
  const left = Math.max(0, Math.round(((breakEnds ?? 0) - performance.now()) / 1000));
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const words = left ? t("Next round in {time}", { time }) : t("The next round is about to begin.");
  render(byId("countdown"), breakEnds !== null && words);
}

setInterval(drawCountdown, 250);

/** @param {EventReport} event */
export function roomLine(event) {
  const count = attending(event).length;
  if (event.status === "lobby") return tn("{count} player is here", "{count} players are here", count);
  if (event.status === "finished") return t("The evening is over");
  if (event.paused) return t("Paused by the organiser");
  const playing = event.tables.filter(({ finished }) => !finished).map(({ number }) => String(number));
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
