// This round's tables, the earlier rounds, and your own games.

import { all, byId, h, redraw, set } from "../shared/dom.js";
import { base } from "../shared/page.js";
import { scoreFor } from "../shared/scores.js";
import { t } from "../shared/words.js";
import { drawList } from "./lists.js";
import { tableControl } from "./organiser.js";
import { placeOf, whoSits } from "./people.js";
import { tableCard, tableFacts } from "./tables.js";

/** @import { EventReport } from "./types.js" */

/** @type {number | null} The earlier round on show, if one was chosen. */
let chosen = null;

/** @param {EventReport} event */
export function drawRounds(event) {
  const isPlaying = event.status === "playing";
  const past = isPlaying ? event.round - 1 : event.round;
  byId("this-round").hidden = !isPlaying;
  byId("earlier").hidden = !past;
  drawTables(byId("tables"), event, isPlaying ? event.round : 0);
  const shown = Math.min(chosen ?? past, past);
  drawTables(byId("earlier-tables"), event, shown);
  redraw(byId("pick-round"), past, () =>
    Array.from({ length: past }, (_, index) =>
      h("button", { class: "button", "aria-label": t("Round {round}", { round: index + 1 }) }, index + 1),
    ),
  );
  for (const [index, button] of all("#pick-round button").entries()) {
    set(button, { "aria-pressed": String(index + 1 === shown) }).onclick = () => {
      chosen = index + 1;
      drawRounds(event);
    };
  }
  drawGames(event);
}

/**
 * @param {EventReport} event
 * @param {number} round
 */
const tablesOf = ({ earlier, tables }, round) => [...earlier, tables][round - 1] ?? [];

/**
 * @param {HTMLElement} list
 * @param {EventReport} event
 * @param {number} round
 */
function drawTables(list, event, round) {
  const control = event.is_organiser && { round, byHand: event.duplicate ? event.hands : 0 };
  const cards = tablesOf(event, round).map((table) => ({ ...tableFacts(event, table), control }));
  drawList(list, cards, (facts) => [tableCard(facts, facts.control && tableControl(facts, facts.control))]);
}

/** @param {EventReport} event */
function drawGames(event) {
  const games = event.games.flatMap(({ round, game_id }) => {
    const place = placeOf(event, tablesOf(event, round));
    if (!place || !game_id) return [];
    const { table, seat } = place;
    const name = whoSits(event, table, (seat + 2) % table.seats.length).name;
    return { round, game_id, score: scoreFor(table.score, seat % 2), name };
  });
  byId("own-games").hidden = !games.length;
  drawList(byId("games"), games, ({ round, game_id, score, name }) => [
    h(
      "a",
      { href: `${base}/games/${game_id}` },
      h("strong", {}, score),
      h("span", {}, t("Round {round}", { round }), h("small", {}, t("Partner: {name}", { name }))),
      h("span", { class: "go" }, t("Review")),
    ),
  ]);
}
