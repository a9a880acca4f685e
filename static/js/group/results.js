// A group's standings, its pairs' records, and its season of events.

import { byId, h, render, set } from "../shared/dom.js";
import { base } from "../shared/page.js";
import { ranking } from "../shared/ranking.js";
import { t, tc, tn } from "../shared/words.js";
import { memberName } from "./names.js";

/** @import { Group } from "./types.js" */

const STATUSES = { lobby: t("Lobby"), playing: t("Under way"), finished: t("Finished") };
/** @type {number | undefined} Whose records with the others are shown. */
let chosen;

/** @param {Group} group */
export function drawResults(group) {
  const { year, years, standings, me } = group;
  const option = (/** @type {number | null} */ each) =>
    h("option", { value: each ?? "", selected: each === year }, each ?? t("All years"));
  render(byId("year"), [...years].reverse().map(option), option(null));
  set(byId("csv"), { href: `${base}/api/groups/${group.id}?format=csv${year ? `&year=${year}` : ""}` });
  const rows = standings.map(({ rank, number, won, played }) => ({
    rank: played ? rank : "",
    people: [{ name: memberName(group, number) }],
    you: number === me,
    figures: [won, played],
  }));
  render(byId("standings"), ranking([tc("games", "Won"), tc("games", "Played")], rows));
  drawPairs(group);
  drawSeason(group);
}

/** @param {Group} group */
function drawPairs(group) {
  const whose = group.members.find(({ number }) => number === chosen)?.number ?? group.me;
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    chosen = Number(target.value);
    drawPairs(group);
  };
  const options = group.members.map(({ number }) =>
    h("option", { value: number, selected: number === whose }, memberName(group, number)),
  );
  const rows = group.pairs
    .filter(({ numbers }) => numbers.includes(whose))
    .map(({ numbers, together: [won, played], against }) => {
      const own = numbers.indexOf(whose);
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, h("bdi", {}, memberName(group, numbers[1 - own]))),
        h("td", {}, `${won}–${played - won}`),
        h("td", {}, `${against[own]}–${against[1 - own]}`),
      );
    });
  const heads = [t("Name"), t("Together"), tc("opponents", "Against")].map((text) =>
    h("th", { scope: "col" }, text),
  );
  byId("pairs-fold").hidden = !group.pairs.length;
  render(
    byId("pairs"),
    h("label", { class: "switch" }, t("Wins and losses of"), h("select", { onchange }, options)),
    h("table", { class: "ranking" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
  );
}

/** @param {Group} group */
function drawSeason(group) {
  const rows = group.season.map(({ rank, number, name, points, weeks }) => ({
    rank,
    people: [{ name: number ? memberName(group, number, name) : (name ?? t("A guest")) }],
    you: number === group.me,
    figures: [points, weeks],
  }));
  const note = tn(
    "Each person's best evening counts.",
    "Each person's best {count} evenings count.",
    group.best,
  );
  render(
    byId("season"),
    rows.length > 0 && [ranking([t("Points"), t("Nights")], rows), group.best > 0 && h("small", {}, note)],
  );
  const row = (/** @type {Group["events"][0]} */ { id, title, status }) =>
    h(
      "li",
      { key: id },
      h(
        "a",
        { href: `${base}/events/${id}` },
        h("small", {}, STATUSES[status]),
        h("bdi", {}, title),
        h("span", { class: "go" }, t("Open")),
      ),
    );
  render(byId("events"), group.events.map(row));
}
