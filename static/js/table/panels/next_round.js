// From a finished table of an event to the next round's, or to the podium.

import { byId, render } from "../../shared/dom.js";
import { watchEvent } from "../../shared/event_watch.js";
import { base } from "../../shared/page.js";
import { t, tn } from "../../shared/words.js";

/** @import { RoundReport } from "../../event/types.js" */
/** @import { Table } from "../types.js" */

const RESULT_SEEN_SECONDS = 4;
// A page that is still playing the last hand out goes too, since three others are waiting.
const LONGEST_STAY_SECONDS = 15;

/** @param {Table} table */
export function awaitNextRound({ id, contest }) {
  /** @type {RoundReport | null} */
  let event = null;
  let [heardAt, seen, stayed] = [0, 0, 0];
  const say = (/** @type {string} */ text) => void render(byId("next-round"), text);
  const onEvent = (/** @type {RoundReport} */ report) => {
    [event, heardAt] = [report, Date.now()];
    draw();
  };
  watchEvent(`${contest?.split("/")[1]}/round`, onEvent, (error) => error && say(error.message));

  /** Says what comes next, and goes there if it is time. */
  function draw() {
    if (!event) return;
    const isOver = event.status === "finished";
    const hasMoved = event.table && event.table !== id;
    if (!isOver && !hasMoved) return say(waitLine(event, (Date.now() - heardAt) / 1000));
    say(isOver ? t("That was the last round. On to the results…") : t("On to your next table…"));
    if (seen < RESULT_SEEN_SECONDS && stayed < LONGEST_STAY_SECONDS) return;
    clearInterval(ticking);
    // Back must not return here, only to be sent on again.
    location.replace(`${base}/${isOver ? contest : `tables/${event.table}`}`);
    event = null;
  }

  const ticking = setInterval(() => {
    stayed++;
    if (!byId("game-over").hidden) seen++;
    draw();
  }, 1000);
}

/**
 * @param {RoundReport} event
 * @param {number} age of the report, in seconds
 */
function waitLine({ paused, next_round_in, tables_playing: playing, table }, age) {
  if (paused) return t("The organiser has paused the event.");
  if (next_round_in !== null) {
    const seconds = Math.max(1, Math.ceil(next_round_in - age));
    return tn(
      "The next round starts in {count} second.",
      "The next round starts in {count} seconds.",
      seconds,
    );
  }
  if (!table || !playing) return t("This page goes to your next table by itself.");
  return tn("{count} table is still playing.", "{count} tables are still playing.", playing);
}
