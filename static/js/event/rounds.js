// This round's tables, the earlier rounds, and your own games.

import { byId, h, render } from "../shared/dom.js";
import { base } from "../shared/page.js";
import { t } from "../shared/words.js";
import { tableControl } from "./organiser.js";
import { placeOf, whoSits } from "./people.js";
import { scoreControl } from "./real_cards.js";
import { byesLine, scoreAt, tableCard } from "./tables.js";

/** @import { EventReport } from "./types.js" */

/** @type {number | null} The earlier round on show, if one was chosen. */
let chosen = null;

/** @param {EventReport} event */
export function drawRounds(event) {
  const isPlaying = event.status === "playing";
  const past = isPlaying ? event.round - 1 : event.round;
  const shown = Math.min(chosen ?? past, past);
  /** @param {number} round */
  const picker = (round) => {
    const onclick = () => {
      chosen = round;
      drawRounds(event);
    };
    const state = { "aria-label": t("Round {round}", { round }), "aria-pressed": String(round === shown) };
    return h("button", { class: "button", ...state, onclick }, round);
  };
  byId("this-round").hidden = !isPlaying;
  render(byId("tables"), isPlaying && cards(event, event.round));
  render(byId("byes"), byesLine(event, event.byes));
  render(byId("earlier-byes"), byesLine(event, [...event.earlier_byes, event.byes][shown - 1] ?? []));
  byId("earlier").hidden = !past;
  render(
    byId("pick-round"),
    Array.from({ length: past }, (_, index) => picker(index + 1)),
  );
  render(byId("earlier-tables"), cards(event, shown));
  const games = event.games.flatMap((game) => ownGame(event, game) ?? []);
  byId("own-games").hidden = !games.length;
  render(byId("games"), games);
}

/**
 * @param {EventReport} event
 * @param {number} round
 */
const tablesOf = ({ earlier, tables }, round) => [...earlier, tables][round - 1] ?? [];

/**
 * @param {EventReport} event
 * @param {number} round
 */
const cards = (event, round) =>
  tablesOf(event, round).map((table) => {
    const control =
      event.cards === "real"
        ? scoreControl(event, table, round)
        : event.is_organiser && tableControl(event, table, round);
    return tableCard(event, table, { control });
  });

/**
 * @param {EventReport} event
 * @param {EventReport["games"][number]} game
 */
function ownGame(event, { round, game_id }) {
  const place = placeOf(event, tablesOf(event, round));
  if (!place || !game_id) return null;
  const { table, seat } = place;
  const { name } = whoSits(event, table, (seat + 2) % table.seats.length);
  const link = h(
    "a",
    { href: `${base}/games/${game_id}` },
    h("strong", {}, scoreAt(place)),
    h("span", {}, t("Round {round}", { round }), h("small", {}, t("Partner: {name}", { name }))),
    h("span", { class: "go" }, t("Review")),
  );
  return h("li", {}, link);
}
