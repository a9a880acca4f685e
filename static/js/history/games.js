// The list of games, the latest first.

import { all, byId, h } from "../shared/dom.js";
import { base, language } from "../shared/page.js";
import { listOf, t } from "../shared/words.js";
import { bySide, personName } from "../table/seating.js";

/** @import { PastGame } from "../game/types.js" */

const AT_A_TIME = 10;

/** @param {PastGame[]} games the oldest first */
export function listGames(games) {
  const waiting = games.toReversed();
  const more = byId("more-games");
  const add = () => {
    const rows = waiting.splice(0, AT_A_TIME).map(row);
    byId("games").append(...rows);
    more.hidden = !waiting.length;
    return rows[0];
  };
  add();
  more.onclick = () => all("a", add())[0].focus();
}

/** @param {PastGame} game */
function row(game) {
  const { id, statistics, company, started_at, accuracy, shared } = game;
  const names = listOf(company.map(({ seat, name }) => personName(seat, name)));
  const facts = [when(started_at), shared && t("Shared")].filter(Boolean).join(" · ");
  const next = statistics ? t("Review") : t("Replay");
  const link = h(
    "a",
    { href: `${base}/games/${id}` },
    result(game),
    h("span", {}, names ? t("With {names}", { names }) : t("You and the bots"), h("small", {}, facts)),
    accuracy === null
      ? h("span", { class: "go" }, next)
      : h("span", { class: "figure" }, h("b", {}, Math.round(accuracy)), h("small", {}, t("Accuracy"))),
  );
  return h("li", {}, link);
}

/** @param {PastGame} game */
function result(game) {
  if (!game.statistics) return h("span", { class: "result" }, h("small", {}, t("Unfinished")));
  const { won, score } = game.statistics;
  const { us, them } = bySide(game, score);
  const word = h("small", {}, won ? t("Win") : t("Loss"));
  return h("span", { class: "result", "data-won": won }, h("strong", {}, `${us}–${them}`), word);
}

/** Short enough for a phone: this year's games show the time, and older ones the year. @param {number} seconds */
function when(seconds) {
  const date = new Date(seconds * 1000);
  /** @type {Intl.DateTimeFormatOptions} */
  const detail =
    date.getFullYear() === new Date().getFullYear()
      ? { hour: "numeric", minute: "2-digit" }
      : { year: "numeric" };
  return date.toLocaleString(language, { month: "short", day: "numeric", ...detail });
}
