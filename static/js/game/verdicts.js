// A grade's name and its sign, which is a shape as well as a colour.

import { h } from "../shared/dom.js";
import { percent, t } from "../shared/words.js";
import { viewing } from "./viewing.js";

/** @import { Decision, Verdict } from "./types.js" */

const SIGNS = { good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

export const VERDICT_NAMES = {
  good: t("Good"),
  inaccuracy: t("Inaccuracy"),
  mistake: t("Mistake"),
  blunder: t("Blunder"),
};

/** @param {Verdict} verdict */
export const sign = (verdict) =>
  h("span", { class: "sign", "data-verdict": verdict, "aria-hidden": "true" }, SIGNS[verdict]);

/** A game of set length is played for points, and any other for the chance to win it. */
export const countsPoints = () => Boolean(viewing.replay.rules.hands);

/** @param {Decision} decision */
export const lossOf = ({ loss, cost }) => (countsPoints() ? cost.toFixed(2) : percent(loss));
