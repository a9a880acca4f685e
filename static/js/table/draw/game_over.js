// The panel at the end of a game.

import { all, byId, fill, h, set } from "../../shared/dom.js";
import { base } from "../../shared/page.js";
import { t } from "../../shared/words.js";
import { celebrate, pop } from "../motion.js";
import { bySide, hasCompany, isHost, nameAt, sideOf } from "../seating.js";
import { resultWords } from "../wording.js";

/** @import { Dealt } from "../types.js" */

/** @param {Dealt} state */
export function drawGameOver(state) {
  const panel = byId("game-over");
  const [wasShown, isShown] = [!panel.hidden, state.status === "finished"];
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !isShown;
  byId("felt").inert = isShown;
  if (!isShown) {
    if (hadFocus) byId("hand").focus({ preventScroll: true });
    return;
  }
  const { practice, game_id, seats } = state.table;
  const last = state.results[state.results.length - 1];
  const { title, story, points } = resultWords(state, last);
  const won = practice ? bySide(state, last.points).us > 0 : sideOf(state, state.winner ?? 0) === "us";
  const { us, them } = bySide(state, state.score);
  set(panel, { "data-team": won ? "us" : "them" });
  fill(byId("game-over-title"), practice ? title : won ? t("We win!") : t("They win"));
  fill(byId("final-score"), practice ? points : `${us} – ${them}`);
  fill(byId("final-hand"), story);
  const tally = seats.flatMap(({ bot, wins }, seat) =>
    bot ? [] : [h("span", {}, h("bdi", {}, nameAt(state, seat)), " ", h("b", {}, wins))],
  );
  fill(byId("tally"), h("span", {}, t("Wins at this table")), ...tally).hidden = practice;
  for (const row of all("[data-after]")) row.hidden = (row.dataset.after === "practice") !== practice;
  byId("swap-partners").hidden = !hasCompany(state);
  all("[data-opens=table-dialog]", panel)[0].hidden = !isHost(state);
  set(byId("review-link"), { href: `${base}/games/${game_id}` });
  if (wasShown) return;
  if (!document.querySelector("dialog[open]")) panel.focus({ preventScroll: true });
  pop(panel);
  if (won) celebrate(32);
}
