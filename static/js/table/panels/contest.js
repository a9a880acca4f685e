// A table of the daily deals, a challenge or an event: the way to its page, and an event's rounds.

import { get } from "../../shared/api.js";
import { all, byId, fill, set } from "../../shared/dom.js";
import { base } from "../../shared/page.js";
import { t } from "../../shared/words.js";
import { isEvent, mySide, nameAt } from "../seating.js";
import { showTip } from "./tips.js";

/** @import { State } from "../types.js" */

let isAwaiting = false;
/** @type {Promise<typeof import("./next_round.js")> | undefined} Fetched early, while the line is known to work. */
let nextRound;

/** @param {State} state */
export function drawContest(state) {
  const { contest, format } = state.table;
  const href = `${base}/${contest}${isEvent(state) ? "#stay" : ""}`;
  const label = format === "challenge" ? t("Compare the games") : t("See the standings");
  fill(set(byId("to-contest"), { href, hidden: !contest }), label);
  set(byId("open-contest"), { href, hidden: !contest || format === "challenge" });
  // One try is all there is, and it keeps.
  all("[data-opens=leave-dialog]")[0].hidden = Boolean(contest) && !isEvent(state);
  const leaver = isEvent(state) ? "entrant" : state.seat === null ? "watcher" : "player";
  for (const words of all("[data-leaver]")) words.hidden = words.dataset.leaver !== leaver;
  if (!isEvent(state)) return;
  if (!nextRound && state.status === "playing") greet(state);
  nextRound ??= import("./next_round.js");
  if (state.status === "finished" && !isAwaiting) {
    isAwaiting = true;
    nextRound.then(({ awaitNextRound }) => awaitNextRound(state.table));
  }
}

/** @param {State} state */
async function greet(state) {
  const partner = state.table.sides.findIndex((side, seat) => side === mySide(state) && seat !== state.seat);
  const name = nameAt(state, partner);
  showTip(state, "greeting", t("Your partner is {name}.", { name }));
  const { round, rounds } = await get(`/api/${state.table.contest}`);
  showTip(
    state,
    "greeting",
    t("Round {round} of {rounds}. Your partner is {name}.", { round, rounds, name }),
  );
}
