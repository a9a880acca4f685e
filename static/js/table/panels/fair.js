// The seal on the deals, and its check once the game is over.

import { get } from "../../shared/api.js";
import { all, byId, fill } from "../../shared/dom.js";
import { amend, recall } from "../../shared/memory.js";

/** @import { State, Table } from "../types.js" */

const SEALS_KEPT = 20;

/** @type {Record<string, string>} The hash that this browser was first shown, by game. */
const seals = recall("seals", {});
/** @type {Table | null} */
let table = null;

/** @param {State} state */
export function watchSeal(state) {
  // A watcher may not read the record, so cannot check it.
  table = state.seat === null ? { ...state.table, secret: null } : state.table;
  byId("open-fair").hidden = !table.commitment;
  all("#open-fair code")[0].textContent = table.commitment?.slice(0, 6) ?? "";
  if (table.game_id && table.commitment && !seals[table.game_id]) {
    seals[table.game_id] = table.commitment;
    amend("seals", { [table.game_id]: table.commitment }, SEALS_KEPT);
  }
}

byId("fair-dialog").addEventListener("opened", async () => {
  if (!table?.game_id) return;
  const game = `/api/games/${table.game_id}`;
  const container = fill(byId("fair-deals"));
  try {
    const { showFairDeals } = await import("../../shared/fair_deals.js");
    const record = table.secret ? await get(`${game}/record`) : null;
    await showFairDeals(
      container,
      seals[table.game_id],
      record,
      async () => (await get(`${game}/proof`)).verified,
    );
  } catch (error) {
    fill(container, /** @type {Error} */ (error).message);
  }
});
