// Every action of a position with its figures, the best first.

import { roughWords } from "../board/sentences.js";
import { h, unseen } from "./dom.js";
import { choiceLabel } from "./positions.js";
import { signed } from "./scores.js";
import { t, tc } from "./words.js";

/** @import { Analysis } from "../analysis/types.js" */

const MOST_ROWS = 12;

/** @param {Pick<Analysis, "rough">} analysis */
export const roughNote = ({ rough }) => rough && h("small", { "data-rough": true }, roughWords());

/**
 * The endings worth a column: at most three, of those that can happen.
 * @param {Analysis} analysis
 * @returns {[head: string, outcomes: string[]][]}
 */
function endingsOf({ options, own = true }) {
  const can = (/** @type {string[]} */ names) =>
    options.some(({ outcomes }) => names.some((name) => outcomes[name]));
  /** @type {[string, string[]][]} */
  const ours = [
    [own ? t("We march") : tc("verb", "Marches"), ["march", "lone_march"]],
    [own ? t("We are euchred") : t("Is euchred"), ["euchred"]],
    [own ? t("We are set") : t("Is set"), ["set"]],
  ];
  /** @type {[string, string[]][]} */
  const theirs = [
    [own ? t("They march") : t("Makers march"), ["they_march", "they_lone_march"]],
    [own ? t("We euchre them") : t("Makers euchred"), ["they_euchred"]],
    [own ? t("We set them") : t("Makers set"), ["they_set"]],
  ];
  /** @type {[string, string[]]} */
  const loner = [own ? t("They march alone") : t("Opponent marches alone"), ["they_lone_march", "they_moon"]];
  // Where only the other side can be the makers, it is their march and their euchre that are in question.
  const isOurs = can(["made", "moon", ...ours.flatMap(([, names]) => names)]);
  return [...(isOurs ? ours : theirs), loner].filter(([, names]) => can(names));
}

/**
 * Each option is a dot on one axis, with a whisker of one standard error, over its other figures.
 * @param {Analysis} analysis
 * @param {{isDealer: boolean, inPoints: boolean}} how `inPoints` in a game of set length, which has no chances
 */
export function optionsTable(analysis, { isDealer, inPoints }) {
  // An auction can have seventy bids.
  const options = analysis.options.filter(
    ({ action }, place) => place < MOST_ROWS || action === analysis.action,
  );
  const spans = options.map((each) =>
    inPoints ? [each.points, each.points_error] : [100 * each.chance, 100 * each.error],
  );
  const step = inPoints ? 0.5 : 2;
  const low = step * Math.floor(Math.min(...spans.map(([value, error]) => value - error)) / step);
  const high = step * (Math.floor(Math.max(...spans.map(([value, error]) => value + error)) / step) + 1);
  const [least, most] = inPoints ? [low, high] : [Math.max(low, 0), Math.min(high, 100)];
  const across = (/** @type {number} */ value) =>
    `${Math.min(100, Math.max(0, (100 * (value - least)) / (most - least || 1)))}%`;
  /** @type {(value: number, digits: number) => string} */
  const text = (value, digits) => (inPoints ? signed(value, digits + 1) : `${value.toFixed(digits)}%`);
  const endings = endingsOf(analysis);
  const rows = options.map(({ action, points, outcomes, good }, index) => {
    const [value, error] = spans[index];
    const style = { "--at": across(value), "--from": across(value - error), "--to": across(value + error) };
    const figures = [
      ...(inPoints ? [] : [[t("Points"), signed(points, 2)]]),
      ...endings.map(([head, names]) => [
        head,
        `${Math.round(100 * names.reduce((sum, name) => sum + (outcomes[name] ?? 0), 0))}%`,
      ]),
    ];
    return h(
      "tr",
      { "data-good": good },
      h("th", { scope: "row" }, choiceLabel(action, isDealer), good && unseen(t("Good"))),
      h("td", { class: "value" }, text(value, 1), h("small", {}, ` ± ${error.toFixed(inPoints ? 2 : 1)}`)),
      h("td", { class: "whisker", style, "aria-hidden": "true" }),
      h(
        "td",
        { class: "endings" },
        figures.map(([head, figure]) => h("span", {}, `${head} `, h("b", {}, figure))),
      ),
    );
  });
  const axis = h(
    "tr",
    {},
    h(
      "th",
      { class: "axis", scope: "col" },
      h("span", {}, text(least, 0)),
      h("span", {}, inPoints ? t("Points, with the error") : t("Chance to win, with the error")),
      h("span", {}, text(most, 0)),
    ),
  );
  return h("table", { class: "options" }, h("thead", {}, axis), h("tbody", {}, rows));
}

/**
 * The answer to Why?, or the reason that there is none.
 * @param {Promise<Analysis>} asked
 * @param {Parameters<typeof optionsTable>[1]} how
 */
export const reasonFrom = (asked, how) =>
  asked.then(
    (found) => [
      h("small", {}, t("From what this seat knew then:")),
      h("p", {}, found.reason),
      optionsTable(found, how),
      roughNote(found),
    ],
    (error) => h("p", { class: "note fault" }, error.message),
  );
