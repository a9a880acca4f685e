// The dialogs: sharing, and the fair-deals check.

import { goTo, onPress, post, request } from "../shared/api.js";
import "../shared/dialogs.js";
import { all, byId, render } from "../shared/dom.js";
import { checkedDeals, sealedDeals } from "../shared/fair_deals.js";
import { showLink } from "../shared/link_field.js";
import { recall } from "../shared/memory.js";
import { data } from "../shared/page.js";
import { toast } from "../shared/toast.js";
import { t } from "../shared/words.js";
import { isOwn } from "./source.js";
import { isOver } from "./viewing.js";

/** @import { Replay } from "./types.js" */

/** @param {Replay} replay */
export function startTools(replay) {
  if (isOwn) startSharing();
  startFairDeals(replay);
  for (const button of all("#challenge")) {
    onPress(button, async () =>
      goTo(`/challenge/${(await post(`${data.api}/challenge`)).url.split("/").pop()}`),
    );
    button.hidden = !isOver();
  }
}

function startSharing() {
  /** @param {string | null} url */
  const draw = (url) => {
    if (url) showLink("share-link", url);
    byId("shared").hidden = !url;
    byId("make-share").hidden = Boolean(url);
  };
  draw(data.share_url);
  byId("open-share").hidden = !isOver();
  onPress(byId("make-share"), async () => {
    draw((await post(`${data.api}/share`)).url);
    byId("share-link-copy").focus();
  });
  onPress(byId("withdraw-share"), async () => {
    await request(`${data.api}/share`, { method: "DELETE" });
    draw(null);
    byId("make-share").focus();
    toast(t("The link no longer works."));
  });
}

/** @param {Replay} replay */
function startFairDeals({ proof, rules, hands }) {
  byId("open-fair").hidden = !proof;
  if (!proof) return;
  /** @type {Record<string, string>} The hash that this browser was shown at the table, by game. */
  const seals = recall("seals", {});
  const { commitment, secret, verified } = proof;
  const seal = seals[data.game_id] ?? commitment;
  byId("fair-caveat").hidden = !secret || data.game_id in seals;
  const deals = hands.map((hand) => ({ ...hand, actions: hand.moves.map(({ action }) => action) }));
  // Of an event's games, only a duplicate one is over with its secret still kept.
  const format = data.contest?.startsWith("daily/")
    ? "daily"
    : isOver() && data.contest
      ? "duplicate"
      : undefined;
  byId("fair-dialog").addEventListener("opened", async () => {
    const askServer = async () => verified && seal === commitment;
    const report = secret
      ? await checkedDeals(seal, { rules, hands: deals, secret }, askServer)
      : sealedDeals(seal, format);
    render(byId("fair-deals"), report);
  });
}
