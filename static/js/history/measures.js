// What each chart shows, from the server's sums over runs of consecutive games.

import { t } from "../shared/words.js";

/** @typedef {Record<string, number>} Run */
/** @typedef {{name: string, value: (run: Run, index: number) => number | null}} Series */
/** @typedef {{title: string, total: string, note: string, kind: "line" | "bars", series: Series[]}} Measure */

const RECENT_GAMES = 20;

/**
 * @param {Run[]} runs
 * @param {string} key
 */
export const sum = (runs, key) => runs.reduce((total, run) => total + run[key], 0);

/** @param {Run[]} runs */
const winRate = (runs) => (100 * sum(runs, "won")) / sum(runs, "games");

/** @param {Run[]} runs */
const accuracyOf = (runs) => (sum(runs, "graded") ? sum(runs, "accuracy") / sum(runs, "graded") : null);

/** The last few, which together have enough games for a rate. @param {Run[]} runs */
const recent = (runs) => runs.filter((_, index) => sum(runs.slice(index + 1), "games") < RECENT_GAMES);

/**
 * @param {string} name
 * @param {(run: Run) => number} count
 * @returns {Series}
 */
const perGame = (name, count) => ({ name, value: (run) => count(run) / run.games });

/**
 * @param {Run[]} runs
 * @returns {Measure[]}
 */
export function measuresOf(runs) {
  const [accuracy, count] = [accuracyOf(runs), sum(runs, "games")];
  /** @type {(title: string, key: string, note: string, ...series: Series[]) => Measure} */
  const bars = (title, key, note, ...series) => ({
    title,
    total: `${sum(runs, key)}`,
    note,
    kind: "bars",
    series,
  });
  return [
    {
      title: t("Win rate"),
      total: `${Math.round(winRate(runs))}%`,
      note: t("Won {won} of {count}", { won: sum(runs, "won"), count }),
      kind: "line",
      series: [
        { name: t("Recent games, %"), value: (_, index) => winRate(recent(runs.slice(0, index + 1))) },
      ],
    },
    {
      title: t("Accuracy"),
      total: accuracy === null ? "–" : `${Math.round(accuracy)}`,
      note: t("Reviewed {reviewed} of {count}", { reviewed: sum(runs, "reviewed"), count }),
      kind: "line",
      series: [{ name: t("Out of 100"), value: (run) => accuracyOf([run]) }],
    },
    bars(
      t("Your calls"),
      "calls",
      t("{made} made, {euchred} euchred", { made: sum(runs, "made"), euchred: sum(runs, "euchred") }),
      perGame(t("Made"), ({ made }) => made),
      perGame(t("Euchred"), ({ euchred }) => euchred),
    ),
    bars(
      t("Loners"),
      "loners",
      t("{count} took all five", { count: sum(runs, "lone_marches") }),
      perGame(t("Every trick"), ({ lone_marches }) => lone_marches),
      perGame(t("Fewer"), ({ loners, lone_marches }) => loners - lone_marches),
    ),
    bars(
      t("Marches"),
      "marches",
      t("On your own calls"),
      perGame(t("Per game"), ({ marches }) => marches),
    ),
    bars(
      t("Euchres"),
      "euchres",
      t("Scored in defence"),
      perGame(t("Per game"), ({ euchres }) => euchres),
    ),
  ];
}
