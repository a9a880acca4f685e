// A grade's name and its sign, which is a shape as well as a colour.

import { h } from "../shared/dom.js";
import { percent, t } from "../shared/words.js";

/** @import { Verdict } from "./types.js" */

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

/** @param {number} loss */
export const cost = (loss) => `−${percent(loss)}`;
