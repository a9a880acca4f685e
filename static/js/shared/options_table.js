// Every action of a position with its figures, the best first.

import { roughWords } from "../board/sentences.js";
import { h, unseen } from "./dom.js";
import { choiceLabel } from "./positions.js";
import { signed } from "./scores.js";
import { percent, t, tc } from "./words.js";

/** @import { Analysis } from "../analysis/types.js" */

/** @param {Pick<Analysis, "rough">} analysis */
export const roughNote = ({ rough }) => rough && h("small", { "data-rough": true }, roughWords());

/**
 * @param {Analysis} analysis
 * @param {{isDealer: boolean, inPoints: boolean}} how `inPoints` in a game of set length, which has no chances
 */
export function optionsTable({ options, own = true }, { isDealer, inPoints }) {
  const isOurs = options.some(
    ({ outcomes }) => outcomes.made || outcomes.march || outcomes.lone_march || outcomes.euchred,
  );
  // Where only the other side can be the makers, it is their march and their euchre that are in question.
  const [marches, euchre] = isOurs
    ? [["march", "lone_march"], "euchred"]
    : [["they_march", "they_lone_march"], "they_euchred"];
  const ourHeads = isOurs ? [t("We march"), t("We are euchred")] : [t("They march"), t("We euchre them")];
  const neutralHeads = isOurs
    ? [tc("verb", "Marches"), t("Is euchred")]
    : [t("Makers march"), t("Makers euchred")];
  const heads = [
    t("Choice"),
    t("Points"),
    ...(own ? ourHeads : neutralHeads),
    !inPoints && t("Win the game"),
  ];
  const rows = options.map(({ action, points, chance, outcomes, good }) => {
    const share = (/** @type {string[]} */ ...names) =>
      `${Math.round(100 * names.reduce((sum, name) => sum + (outcomes[name] ?? 0), 0))}%`;
    const cells = [signed(points, 2), share(...marches), share(euchre), !inPoints && percent(chance)];
    return h(
      "tr",
      { "data-good": good },
      h("th", { scope: "row" }, choiceLabel(action, isDealer), good && unseen(t("Good"))),
      cells.map((cell) => cell && h("td", {}, cell)),
    );
  });
  const head = h(
    "tr",
    {},
    heads.map((text) => text && h("th", { scope: "col" }, text)),
  );
  return h("table", { class: "options" }, h("thead", {}, head), h("tbody", {}, rows));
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
