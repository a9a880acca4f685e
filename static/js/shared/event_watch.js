// Follows an event by asking the server to answer when it has changed. Asking also says "I am here".

import { request } from "./api.js";

/** @import { EventReport } from "../event/types.js" */

// The server answers within 15 seconds, so a longer silence is a dead line.
const SILENCE_MS = 22_000;
// In a big room some score is always changing.
const BETWEEN_MS = 1000;
const AFTER_FAILURE_MS = 2500;

/**
 * @param {string} id
 * @param {(event: EventReport) => void} onEvent never given an older state than before
 * @param {(error: Error | null) => void} [onLine] told of each failure, and null when the line works
 * @returns {{tell: (event: EventReport) => void, stop: () => void}} `tell` takes the reply to a change
 */
export function watchEvent(id, onEvent, onLine = () => {}) {
  let [version, isStopped, asking] = ["", false, new AbortController()];

  /** @param {EventReport} event */
  function tell(event) {
    if (isStopped || Number.parseInt(event.version, 10) < Number.parseInt(version, 10)) return;
    version = event.version;
    onEvent(event);
  }

  /** @param {string} after */
  async function ask(after) {
    asking = new AbortController();
    const silence = setTimeout(() => asking.abort(), SILENCE_MS);
    try {
      const query = new URLSearchParams({ after });
      return await (await request(`/api/events/${id}?${query}`, { signal: asking.signal })).json();
    } catch (failure) {
      const error = /** @type {Error} */ (failure);
      // A request that we gave up on is no fault until the next one fails too.
      if (!isStopped && !(asking.signal.aborted && after)) onLine(error);
      isStopped ||= error.cause === "not_found";
      return null;
    } finally {
      clearTimeout(silence);
    }
  }

  async function follow() {
    for (let event = null; !isStopped; ) {
      const rest = pause(BETWEEN_MS);
      event = await ask(event ? version : "");
      if (event) {
        onLine(null);
        tell(event);
      }
      await (event || asking.signal.aborted ? rest : pause(AFTER_FAILURE_MS));
    }
  }

  // A phone that has slept holds a request that nobody will answer.
  document.addEventListener("visibilitychange", () => document.hidden || !version || asking.abort());
  follow();
  return {
    tell,
    stop() {
      isStopped = true;
      asking.abort();
    },
  };
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
