// An event's standings, its podium, and how ties are broken.

import { h } from "../shared/dom.js";
import { portrait, ranking } from "../shared/ranking.js";
import { t } from "../shared/words.js";
import { whoIs } from "./people.js";

/** @import { EventReport, Standing } from "./types.js" */

// A podium's step holds so many names, and then says how many more share it.
const NAMES_A_STEP = 4;

/**
 * @param {EventReport} event
 * @param {Standing[]} standings
 * @param {(keyof Standing)[]} columns after the figures that come first
 */
export function standingsTable(event, standings, columns) {
  /** @type {Record<string, string>} */
  const headings = {
    matchpoints: t("MP"),
    points: t("Points"),
    against: t("Against"),
    won: t("Wins"),
    weeks: t("Weeks"),
  };
  /** @type {(keyof Standing)[]} */
  const shown = event.duplicate ? ["matchpoints", "points", ...columns] : ["points", ...columns];
  const rows = standings.map((row) => ({
    ...whoIs(event, row.number),
    rank: row.rank,
    you: row.number === event.me,
    figures: shown.map((name, index) => `${row[name]}${row.corrected && !index ? "*" : ""}`),
  }));
  return ranking(
    shown.map((name) => headings[name]),
    rows,
  );
}

/** @param {EventReport} event */
export function tieBreaks({ duplicate, standings }, isBrief = false) {
  const lines = [
    duplicate
      ? t("Ranked by matchpoints (MP), then points, then fewest against, then games won.")
      : t("Ranked by points, then fewest against, then games won."),
    duplicate &&
      !isBrief &&
      t(
        "Each hand earns 1 MP for every pair that did worse with the same cards, and ½ for a tie. They count once a table has finished.",
      ),
    standings.some(({ corrected }) => corrected) && t("* Has a corrected score."),
  ];
  return lines.filter(Boolean).join(" ");
}

/** The three best ranks. People who are level share a step. @param {EventReport} event */
export function podium(event) {
  if (event.status !== "finished") return [];
  const ranks = [...new Set(event.standings.map(({ rank }) => rank))].slice(0, 3);
  // Partners who stay together share a rank, so there the steps count pairs.
  const steps = ranks.map((rank, index) => ({ rank, step: event.movement === "pairs" ? index + 1 : rank }));
  return steps
    .filter(({ step }) => step <= 3)
    .map(({ rank, step }) => {
      const level = event.standings.filter((row) => row.rank === rank);
      const people = level.slice(0, NAMES_A_STEP).map(({ number }) => whoIs(event, number));
      const { matchpoints, points } = level[0];
      return h(
        "li",
        { "data-step": step },
        h("span", { class: "faces" }, ...people.map(({ face }) => portrait(face))),
        ...people.map(({ name }) => h("bdi", {}, name)),
        level.length > people.length && h("span", {}, `+${level.length - people.length}`),
        h("p", {}, h("b", {}, step), `${event.duplicate ? t("MP") : t("Points")} ${matchpoints ?? points}`),
      );
    });
}
