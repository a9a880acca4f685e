// The best bid at every score. It takes a hundred searches, so it is asked for only while it is open.

import { SYMBOLS } from "../board/cards/names.js";
import { post } from "../shared/api.js";
import { byId, h, render, unseen } from "../shared/dom.js";
import { roughNote } from "../shared/options_table.js";
import { choiceLabel } from "../shared/positions.js";
import { t } from "../shared/words.js";

/** @import { AtScore, SetUp } from "./types.js" */

const fold = /** @type {HTMLDetailsElement} */ (byId("by-score"));

/**
 * @param {SetUp} setUp
 * @param {() => boolean} isCurrent
 * @param {(score: number[]) => void} choose
 */
export function drawScores({ request, scores }, isCurrent, choose) {
  const [ours, isDealer] = [request.seat % 2, request.seat === request.dealer];
  /** @type {AtScore[][]} */
  const rows = [];
  let [isAsked, rough] = [false, false];

  /** @param {string} action */
  function markOf(action) {
    const [verb, suit] = action.split(" ");
    if (action.endsWith("alone")) return ["alone", "★"];
    if (verb === "pass") return ["pass", "–"];
    return ["bid", SYMBOLS[verb === "order" ? request.up_card[1] : suit] ?? "●"];
  }

  /** @param {AtScore} [found] */
  function cell(found) {
    if (!found) return h("td", {});
    const [bid, mark] = markOf(found.best);
    const isShown = found.score.every((points, side) => points === (request.score[side] ?? 0));
    const marks = { "data-advice": bid, "data-unsure": found.close, "aria-current": isShown && "true" };
    return h(
      "td",
      { ...marks, onclick: () => choose(found.score) },
      h("span", { "aria-hidden": "true" }, mark),
      h("span", { class: "unseen" }, choiceLabel(found.best, isDealer)),
    );
  }

  function draw(fault = "") {
    const heads = scores.map((points) => h("th", { scope: "col" }, points));
    const body = scores.map((points, row) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, points),
        scores.map((_, column) => cell(rows[row]?.[column])),
      ),
    );
    const key = [...new Set(rows.flat().map(({ best }) => best))].map((action) => {
      const [bid, mark] = markOf(action);
      return h("li", {}, h("span", { "data-advice": bid }, mark), choiceLabel(action, isDealer));
    });
    const hatched = h("span", { "data-advice": "pass", "data-unsure": true }, "\u00a0");
    render(
      byId("score-grid"),
      h(
        "table",
        {},
        h("caption", {}, t("Your score ↓ · Their score →")),
        h("tr", {}, h("th", {}, unseen(t("Your score"))), heads),
        body,
      ),
      h("ul", { class: "row" }, key, h("li", {}, hatched, t("A close call"))),
      roughNote({ rough }),
      fault && h("p", { class: "note fault" }, fault),
    );
  }

  async function ask() {
    if (isAsked || !fold.open || fold.hidden) return;
    isAsked = true;
    draw();
    try {
      for (const points of scores.slice(rows.length)) {
        const found = await post("/api/analysis/scores", {
          ...request,
          score: ours ? [0, points] : [points, 0],
        });
        if (!isCurrent()) return;
        rows.push(found.scores);
        rough ||= found.rough;
        draw();
      }
    } catch (error) {
      isAsked = false;
      if (isCurrent()) draw(/** @type {Error} */ (error).message);
    }
  }

  fold.ontoggle = ask;
  ask();
}
