// The list of games, the latest first. More are fetched when asked for.

import { personName } from "../board/players.js";
import { get, onPress } from "../shared/api.js";
import { all, byId, h, render } from "../shared/dom.js";
import { base } from "../shared/page.js";
import { leadOf, scoreFor } from "../shared/scores.js";
import { dateAndTime, listOf, t } from "../shared/words.js";

/** @import { PastGame } from "./types.js" */

/** @type {Record<string, string>} */
const FORMATS = {
  daily: t("Daily deals"),
  challenge: t("Challenge"),
  event: t("Event"),
  duplicate: t("Event"),
};

/**
 * @param {PastGame[]} first the oldest first, and one more than a page if there are more
 * @param {number} page
 */
export function listGames(first, page) {
  const more = byId("more-games");
  /** @type {PastGame[]} */
  const shown = [];
  /** @param {PastGame[]} games */
  function add(games) {
    more.hidden = games.length <= page;
    // A game that began since would bring the last one shown again.
    shown.push(
      ...games
        .slice(-page)
        .reverse()
        .filter(({ id }) => !shown.some((each) => each.id === id)),
    );
    render(byId("games"), shown.map(row));
  }
  add(first);
  onPress(more, async () => {
    const skip = shown.length;
    add((await get(`/api/me/games?latest=${page + 1}&skip=${skip}`)).games);
    all("#games > li > :first-child")[skip]?.focus();
  });
}

/** @param {PastGame} game */
function row(game) {
  const { id, table_id, seated, statistics, started_at, shared, format, kind, undone } = game;
  const facts = [dateAndTime(started_at), kind, shared && t("Shared")].filter(Boolean).join(" · ");
  const marks = [FORMATS[format], undone && t("Undo used")].map((mark) => mark && h("em", {}, mark));
  const about = h("span", {}, companyOf(game), h("small", {}, facts, marks));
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
