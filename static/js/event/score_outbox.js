// Scores on their way to the server. Each is kept in this browser until the server has answered.

import { amend, recall } from "../shared/memory.js";
import { data } from "../shared/page.js";
import { change, redraw } from "./requests.js";

/** @typedef {{round: number, table: number, score: number[], loners?: number[], refusal?: string}} Score */

const RETRY_MS = 2000;
// After this the form closes, and the score waits.
const ANSWER_MS = 2500;
const PASSING = [undefined, "rate_limited", "storage", "too_slow", "unavailable"];
const STORE = `scores.${data.id}`;
/** @type {Record<string, Score | undefined>} */
const kept = recall(STORE, {});
/** @type {Set<Score>} */
const inFlight = new Set();

/** @param {{round: number, table: number}} place */
const nameOf = ({ round, table }) => `${round}/${table}`;

/** One that is waiting, or that was refused after its form had closed. @param {{round: number, table: number}} place */
export const unsentAt = (place) => kept[nameOf(place)];

/** @type {(place: {round: number, table: number}, score?: Score) => void} With no score, it is dropped. */
export function keep(place, score) {
  kept[nameOf(place)] = score;
  amend(STORE, { [nameOf(place)]: score });
  redraw();
}

/** Throws if the server refuses it at once. @param {Score} score */
export async function sendScore(score) {
  keep(score, score);
  await Promise.race([deliver(score), new Promise((resolve) => setTimeout(resolve, ANSWER_MS))]);
  const refusal = unsentAt(score)?.refusal;
  if (!refusal) return;
  keep(score);
  throw new Error(refusal);
}

/** @param {Score} score */
async function deliver(score) {
  inFlight.add(score);
  const outcome = await change({ type: "score", ...score }).then(
    () => undefined,
    ({ cause, message }) => (PASSING.includes(cause) ? score : { ...score, refusal: message }),
  );
  inFlight.delete(score);
  if (unsentAt(score) === score && outcome !== score) keep(score, outcome);
}

setInterval(() => {
  for (const score of Object.values(kept))
    if (score && !score.refusal && !inFlight.has(score)) deliver(score);
}, RETRY_MS);
