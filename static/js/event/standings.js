// An event's standings, its podium, and how ties are broken. The server has done all the ranking.

import { h } from "../shared/dom.js";
import { language } from "../shared/page.js";
import { portrait, ranking } from "../shared/ranking.js";
import { t, tn } from "../shared/words.js";
import { namesOf, reader, whoIs } from "./people.js";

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

const figure = new Intl.NumberFormat(language, { maximumFractionDigits: 2, useGrouping: false }).format;
const inUnits = new Intl.NumberFormat(language, { minimumFractionDigits: 2 }).format;
const money = (/** @type {number} */ cents) => inUnits(cents / 100);

/** With real cards, not until a score has come in. @param {EventReport} event */
export const hasStandings = ({ status, cards, standings }) =>
  status !== "lobby" && (cards === "screen" || standings.some(({ played }) => played));

/** A line for each pair, or in a mixer for each person. @param {Standing[]} standings */
export const teamsIn = (standings) =>
  standings
    .map((row) => ({ ...row, numbers: [row.number], ...row.pair }))
    .filter(({ number, numbers }) => number === numbers[0])
    .map((team) => ({ ...team, against: team.against + team.bye_against }))
    .map((team, place, teams) => ({ ...team, tieBreak: tieBreakOver(team, teams[place + 1]) }));

/** Why someone is ahead of the next, who has as many points. @type {(team: Standing, next?: Standing) => string} */
function tieBreakOver(team, next) {
  if (!next?.played || !team.played || team.rank === next.rank) return "";
  if (team.points !== next.points || team.matchpoints !== next.matchpoints) return "";
  const [ours, theirs] = [team, next].map(({ against }) => figure(against));
  return ours === theirs
    ? t("Ahead on wins, {ours} to {theirs}", { ours: team.won, theirs: next.won })
    : t("Ahead on fewer against, {ours} to {theirs}", { ours, theirs });
}

/**
 * @param {EventReport} event
 * @param {Team[]} teams
 * @param {(keyof typeof HEADINGS)[]} columns after the figures that come first
 */
export function standingsTable(event, teams, columns, hasNotes = true) {
  /** @type {(keyof typeof HEADINGS)[]} */
  const shown = event.duplicate ? ["matchpoints", "points", ...columns] : ["points", ...columns];
  return ranking(
    shown.map((name) => HEADINGS[name]),
    teams.map((team) => ({
      rank: team.rank,
      people: team.numbers.map((number) => whoIs(event, number)),
      you: team.numbers.includes(reader(event)),
      figures: shown.map((name, index) => `${figure(team[name] ?? 0)}${team.corrected && !index ? "*" : ""}`),
      note: hasNotes ? noteOn(team) : "",
    })),
  );
}

/** @param {Team} team */
function noteOn({ byes, loners, tieBreak }) {
  const counts = [
    byes && tn("{count} bye", "{count} byes", byes),
    loners && tn("{count} loner", "{count} loners", loners),
  ];
  return [...counts, tieBreak].filter(Boolean).join(" · ");
}

/** Most loners, the low score and the prizes. @param {EventReport} event */
export function awardsList(event) {
  if (!event.awards) return null;
  const { loners, low } = event.awards;
  /** @type {(label: string, value: string | number, what?: string) => import("../shared/dom.js").Child} */
  const line = (label, value, what) =>
    h("li", {}, h("span", {}, h("bdi", {}, label), what && h("small", {}, what)), h("b", {}, value));
  return [
    loners.count > 0 && line(namesOf(event, loners.numbers), loners.count, t("Most loners")),
    line(namesOf(event, low.numbers), figure(low.points), t("Low score")),
    event.prizes && [
      h("li", {}, h("h3", {}, t("Prizes from {fees} in fees", { fees: money(event.prizes.pot) }))),
      event.prizes.winners.map(({ number, cents }) => line(whoIs(event, number).name, money(cents))),
      event.prizes.kept > 0 && line(t("Left for the club"), money(event.prizes.kept)),
    ],
  ];
}

/** @param {EventReport} event */
export function tieBreaks({ duplicate, standings, bye }, isBrief = false) {
  const lines = [
    duplicate
      ? t("Ranked by matchpoints (MP), then points, then fewest against, then games won.")
      : t("Ranked by points, then fewest against, then games won."),
    duplicate &&
      !isBrief &&
      t("Each hand earns 1 MP for every pair that did worse with the same cards, and ½ for a tie."),
    duplicate && t("A round's scores are shown once every table has finished."),
    !isBrief &&
      standings.some(({ byes }) => byes) &&
      (bye === "mean"
        ? t("A bye counts as that person's average round, for and against, and never as a win.")
        : t("A bye counts {points} for, that person's average against, and never as a win.", {
            points: bye,
          })),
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
        people.map(({ face }) => face && portrait(face)),
      ),
      h(
        "span",
        { class: "names" },
        people.map(({ name }) => h("bdi", {}, name)),
        numbers.length > people.length && h("span", {}, `+${numbers.length - people.length}`),
      ),
      h(
        "p",
        {},
        h("b", {}, rank),
        `${event.duplicate ? t("MP") : t("Points")} ${figure(matchpoints ?? points)}`,
      ),
    );
  });
