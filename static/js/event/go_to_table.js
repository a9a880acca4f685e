// Takes a player to their table when a round begins, unless they are here on purpose.

import { goTo } from "../shared/api.js";
import { all } from "../shared/dom.js";

/** @import { RoundReport } from "./types.js" */

// Long enough to read who your partner is.
const READING_MS = 1500;

let isFirst = true;
let leaving = 0;
/** @type {string | null} The table that they know of. It is in the tab's history, so Back is no trap. */
let known = history.state?.table ?? null;

/**
 * @param {RoundReport} event
 * @param {boolean} isOnPurpose whether they opened this page to read it, though their table may be playing
 */
export function goToTable(event, isOnPurpose) {
  const table = event.table_to_play;
  const cameToStay = isFirst && isOnPurpose;
  isFirst = false;
  if (!table) clearTimeout(leaving);
  if (!table || table === known) return;
  known = table;
  if (cameToStay) return;
  clearTimeout(leaving);
  leaving = setTimeout(() => {
    if (all("dialog[open], #organise[open]:not([hidden])").length) return;
    history.replaceState({ ...history.state, table }, "");
    goTo(`/tables/${table}`);
  }, READING_MS);
}
