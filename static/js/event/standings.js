// An event's standings, its podium, and how ties are broken. The server has done all the ranking.

import { h } from "../shared/dom.js";
import { portrait, ranking } from "../shared/ranking.js";
import { t } from "../shared/words.js";
import { whoIs } from "./people.js";

/** @import { EventReport, Standing } from "./types.js" */
/** @typedef {ReturnType<typeof teamsIn>[number]} Team */

// A podium's step holds so many names, and then says how many more share it.
const NAMES_A_STEP = 4;
const HEADINGS = {
  matchpoints: t("MP"),
  points: t("Points"),
  against: t("Against"),
  won: t("Wins"),
  weeks: t("Weeks"),
};

/** A line for each pair, or in a mixer for each person. @param {Standing[]} standings */
export const teamsIn = (standings) =>
  standings
    .map((row) => ({ ...row, numbers: [row.number], ...row.pair }))
    .filter(({ number, numbers }) => number === numbers[0]);

/**
 * @param {EventReport} event
 * @param {Team[]} teams
 * @param {(keyof typeof HEADINGS)[]} columns after the figures that come first
 */
export function standingsTable(event, teams, columns) {
  /** @type {(keyof typeof HEADINGS)[]} */
  const shown = event.duplicate ? ["matchpoints", "points", ...columns] : ["points", ...columns];
  return ranking(
    shown.map((name) => HEADINGS[name]),
    teams.map((team) => ({
      rank: team.rank,
      people: team.numbers.map((number) => whoIs(event, number)),
      you: team.numbers.includes(event.me ?? 0),
      figures: shown.map((name, index) => `${team[name]}${team.corrected && !index ? "*" : ""}`),
    })),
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
      t("Each hand earns 1 MP for every pair that did worse with the same cards, and ½ for a tie."),
    duplicate && t("A round's scores are shown once every table has finished."),
    standings.some(({ corrected }) => corrected) && t("* Has a corrected score."),
  ];
  return lines.filter(Boolean).join(" ");
}

/** @param {EventReport} event */
export const podium = (event) =>
  event.podium.map(({ rank, numbers }) => {
    const people = numbers.slice(0, NAMES_A_STEP).map((number) => whoIs(event, number));
    const [{ matchpoints, points }] = teamsIn(event.standings).filter((team) => team.rank === rank);
    return h(
      "li",
      { "data-step": rank },
      h(
        "span",
        { class: "faces" },
        people.map(({ face }) => portrait(face)),
      ),
      people.map(({ name }) => h("bdi", {}, name)),
      numbers.length > people.length && h("span", {}, `+${numbers.length - people.length}`),
      h("p", {}, h("b", {}, rank), `${event.duplicate ? t("MP") : t("Points")} ${matchpoints ?? points}`),
    );
  });
