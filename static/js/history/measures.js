// What each chart shows, worked out from the finished games.

import { t } from "../shared/words.js";

/** @import { PastGame, Statistics } from "../game/types.js" */
/** @typedef {PastGame & {statistics: Statistics}} Finished */
/** @typedef {{games: Finished[], recent: Finished[], first: number}} Period */
/** @typedef {{name: string, value: (period: Period) => number | null}} Series */
/** @typedef {{title: string, total: string, note: string, kind: "line" | "bars", series: Series[]}} Measure */

const MOST_PERIODS = 20;
const RECENT_GAMES = 20;

/**
 * A game each at first; later, runs of games, so that a chart has room for them all.
 * @param {Finished[]} games
 * @returns {Period[]}
 */
export function periodsOf(games) {
  const count = Math.min(games.length, MOST_PERIODS);
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [index, index + 1].map((edge) => Math.round((edge * games.length) / count));
    const recent = games.slice(Math.max(0, Math.min(from, to - RECENT_GAMES)), to);
    return { games: games.slice(from, to), recent, first: from + 1 };
  });
}

/**
 * @param {Finished[]} games
 * @param {Exclude<keyof Statistics, "score">} key
 */
const sum = (games, key) => games.reduce((total, game) => total + Number(game.statistics[key]), 0);

/** @param {Finished[]} games */
const winRate = (games) => (100 * sum(games, "won")) / games.length;

/** @param {Finished[]} games */
const accuracies = (games) => games.flatMap(({ accuracy }) => accuracy ?? []);

/** @param {number[]} values */
const mean = (values) => (values.length ? values.reduce((a, b) => a + b) / values.length : null);

/**
 * @param {string} name
 * @param {(statistics: Statistics) => number} count
 * @returns {Series}
 */
const perGame = (name, count) => ({
  name,
  value: ({ games }) => mean(games.map(({ statistics }) => count(statistics))),
});

/**
 * @param {Finished[]} games
 * @returns {Measure[]}
 */
export function measuresOf(games) {
  const accuracy = mean(accuracies(games));
  /** @type {(title: string, total: number, note: string, ...series: Series[]) => Measure} */
  const bars = (title, total, note, ...series) => ({ title, total: `${total}`, note, kind: "bars", series });
  return [
    {
      title: t("Win rate"),
      total: `${Math.round(winRate(games))}%`,
      note: t("Won {won} of {count}", { won: sum(games, "won"), count: games.length }),
      kind: "line",
      series: [{ name: t("Recent games, %"), value: ({ recent }) => winRate(recent) }],
    },
    {
      title: t("Accuracy"),
      total: accuracy === null ? "–" : `${Math.round(accuracy)}`,
      note: t("Reviewed {reviewed} of {count}", {
        reviewed: games.filter((game) => game.reviewed).length,
        count: games.length,
      }),
      kind: "line",
      series: [{ name: t("Out of 100"), value: (period) => mean(accuracies(period.games)) }],
    },
    bars(
      t("Your calls"),
      sum(games, "calls"),
      t("{made} made, {euchred} euchred", { made: sum(games, "made"), euchred: sum(games, "euchred") }),
      perGame(t("Made"), ({ made }) => made),
      perGame(t("Euchred"), ({ euchred }) => euchred),
    ),
    bars(
      t("Loners"),
      sum(games, "loners"),
      t("{count} took all five", { count: sum(games, "lone_marches") }),
      perGame(t("All five"), ({ lone_marches }) => lone_marches),
      perGame(t("Fewer"), ({ loners, lone_marches }) => loners - lone_marches),
    ),
    bars(
      t("Marches"),
      sum(games, "marches"),
      t("On your own calls"),
      perGame(t("Per game"), ({ marches }) => marches),
    ),
    bars(
      t("Euchres"),
      sum(games, "euchres"),
      t("Scored in defence"),
      perGame(t("Per game"), ({ euchres }) => euchres),
    ),
  ];
}
