// The list of games, the latest first.

import { personName } from "../board/players.js";
import { all, byId, create, h } from "../shared/dom.js";
import { base } from "../shared/page.js";
import { leadOf, scoreFor } from "../shared/scores.js";
import { dateAndTime, listOf, t } from "../shared/words.js";

/** @import { PastGame } from "../game/types.js" */

const AT_A_TIME = 10;
/** @type {Record<string, string>} */
const KINDS = {
  daily: t("Daily deals"),
  challenge: t("Challenge"),
  event: t("Event"),
  duplicate: t("Event"),
};

/** @param {PastGame[]} games the oldest first */
export function listGames(games) {
  const waiting = [...games].reverse();
  const more = byId("more-games");
  const add = () => {
    const rows = waiting.splice(0, AT_A_TIME).map(row).map(create);
    byId("games").append(...rows);
    more.hidden = !waiting.length;
    return rows[0];
  };
  add();
  more.onclick = () => all("a", add())[0].focus();
}

/** @param {PastGame} game */
function row(game) {
  const { id, table_id, seated, statistics, started_at, shared, format, undone } = game;
  const facts = [dateAndTime(started_at), shared && t("Shared")].filter(Boolean).join(" · ");
  const marks = [KINDS[format], undone && t("Undo used")].map((mark) => mark && h("em", {}, mark));
  const about = h("span", {}, companyOf(game), h("small", {}, facts, ...marks));
  const link = h("a", { href: `${base}/games/${id}` }, result(game), about, outlook(game));
  const resume =
    !statistics && seated && h("a", { class: "go", href: `${base}/tables/${table_id}` }, t("Resume"));
  return h("li", {}, link, resume);
}

/** @param {PastGame} game */
function companyOf({ company, departed, numbers }) {
  const people = [...company, ...departed.map((seat) => ({ seat, name: null }))];
  const names = people.map(({ seat, name }) => {
    const namesake = people.some((other) => other.seat !== seat && other.name === name);
    return personName({ name, number: numbers[seat] ?? seat + 1, namesake });
  });
  return names.length ? t("With {names}", { names: listOf(names) }) : t("You and the bots");
}

/** What the game's page has to show. @param {PastGame} game */
function outlook({ statistics, seated, reviewed, accuracy }) {
  if (accuracy !== null) {
    return h("span", { class: "figure" }, h("b", {}, Math.round(accuracy)), h("small", {}, t("Accuracy")));
  }
  if (statistics) return h("span", { class: "go" }, reviewed ? t("✓ Reviewed") : t("Review"));
  return !seated && h("span", { class: "go" }, t("Replay"));
}

/** @param {PastGame} game */
function result(game) {
  if (!game.statistics) return h("span", { class: "result" }, h("small", {}, t("Unfinished")));
  const { won, score } = game.statistics;
  const side = game.seat % score.length;
  const word = h("small", {}, won ? t("Win") : leadOf(score, side) ? t("Loss") : t("Draw"));
  return h("span", { class: "result", "data-won": won }, h("strong", {}, scoreFor(score, side)), word);
}
