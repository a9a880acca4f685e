// The seal on the deals, and its check once the game is over.

import { get } from "../../shared/api.js";
import { all, byId, render } from "../../shared/dom.js";
import { amend, recall } from "../../shared/memory.js";

/** @import { State } from "../types.js" */

const SEALS_KEPT = 20;

/** @type {Record<string, string>} The hash that this browser was first shown, by game. */
const seals = recall("seals", {});
/** @type {State | null} */
let latest = null;

/** @param {State} state */
export function watchSeal(state) {
  const { game_id, commitment } = state.table;
  latest = state;
  byId("open-fair").hidden = !commitment;
  render(all("#open-fair code")[0], commitment?.slice(0, 6));
  if (game_id && commitment && !seals[game_id]) {
    seals[game_id] = commitment;
    amend("seals", { [game_id]: commitment }, SEALS_KEPT);
  }
}

/** @param {State} state */
async function report({ table, seat, status }) {
  const { checkedDeals, sealedDeals } = await import("../../shared/fair_deals.js");
  const [seal, game] = [seals[table.game_id ?? ""], `/api/games/${table.game_id}`];
  // A watcher may not read the record.
  if (seat === null) return sealedDeals(seal, "watching");
  // A contest's table never has the secret, but the record has it once nobody can play these deals.
  const record = status === "finished" ? await get(`${game}/record`) : null;
  if (!record?.proof?.secret) return sealedDeals(seal, table.format);
  const revealed = { rules: record.rules ?? {}, hands: record.hands, secret: record.proof.secret };
  return checkedDeals(seal, revealed, async () => (await get(`${game}/proof`)).verified);
}

byId("fair-dialog").addEventListener("opened", async () => {
  if (!latest?.table.game_id) return;
  const container = render(byId("fair-deals"));
  render(container, await report(latest).catch((error) => error.message));
});
