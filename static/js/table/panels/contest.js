// A table of the daily deals, a challenge or an event: the way to its page, and an event's rounds.

import { get } from "../../shared/api.js";
import { all, byId, render, set } from "../../shared/dom.js";
import { base } from "../../shared/page.js";
import { t } from "../../shared/words.js";
import { isEvent, mySide, nameAt } from "../seating.js";
import { awaitNextRound } from "./next_round.js";
import { showTip } from "./tips.js";

/** @import { State } from "../types.js" */

let isAwaiting = false;
let hasGreeted = false;

/** @param {State} state */
export function drawContest(state) {
  const { contest, format } = state.table;
  const href = `${base}/${contest}${isEvent(state) ? "#stay" : ""}`;
  const label = format === "challenge" ? t("Compare the games") : t("See the standings");
  render(set(byId("to-contest"), { href, hidden: false }), label);
  set(byId("open-contest"), { href, hidden: format === "challenge" });
  // One try is all there is, and it keeps.
  all("[data-opens=leave-dialog]")[0].hidden = !isEvent(state);
  if (!isEvent(state)) return;
  if (!hasGreeted && state.status === "playing" && state.seat !== null) greet(state);
  if (state.status === "finished" && state.seat !== null && !isAwaiting) {
    isAwaiting = true;
    awaitNextRound(state.table);
  }
}

/** @param {State} state */
async function greet(state) {
  hasGreeted = true;
  const partner = state.table.sides.findIndex((side, seat) => side === mySide(state) && seat !== state.seat);
  const name = nameAt(state, partner);
  showTip(state, "greeting", t("Your partner is {name}.", { name }));
  const { round, rounds } = await get(`/api/${state.table.contest}/round`);
  showTip(
    state,
    "greeting",
    t("Round {round} of {rounds}. Your partner is {name}.", { round, rounds, name }),
  );
}
