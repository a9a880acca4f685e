// The score, and each hand's result.

import { suited } from "../../board/cards/names.js";
import { byId, fill, h, redraw } from "../../shared/dom.js";
import { showRules } from "../../shared/game_options.js";
import { t } from "../../shared/words.js";
import { bySide, nameAt } from "../seating.js";

/** @import { Dealt, Result } from "../types.js" */

const card = /** @type {HTMLDetailsElement} */ (byId("score"));
// sidebar.css asks the same question.
const roomy = matchMedia("(min-aspect-ratio: 6 / 5) and (min-width: 56rem) and (min-height: 36rem)");
roomy.onchange = () => {
  card.open = roomy.matches;
};
card.open = roomy.matches;
document.addEventListener("pointerdown", ({ target }) => {
  if (!roomy.matches && target instanceof Node && !card.contains(target)) card.open = false;
});

/** @param {Dealt} state */
export function drawScore(state) {
  const { us, them } = bySide(state, state.score);
  redraw(byId("totals"), [us, them], () => [
    h("span", { "data-team": "us" }, `● ${t("Us")} `, h("b", {}, us)),
    " ",
    h("span", { "data-team": "them" }, `■ ${t("Them")} `, h("b", {}, them)),
  ]);
  const { rules } = state.table.options;
  const isHouseGame = Object.keys(rules).some((rule) => rule !== "target");
  const target = t("Game ends at {points}", { points: state.table.target });
  fill(byId("target"), target, isHouseGame && " · ", isHouseGame && h("b", {}, t("House rules")));
  showRules(byId("rules-in-force"), rules);
  byId("rules-in-force").hidden = !isHouseGame;
  const names = state.table.seats.map((_, seat) => nameAt(state, seat));
  redraw(byId("score-rows"), [state.results, names], () => {
    requestAnimationFrame(() => byId("score-card").scrollTo(0, byId("score-card").scrollHeight));
    if (state.results.length) return state.results.map((result, index) => row(state, result, index + 1));
    return [h("tr", {}, h("td", { colspan: 4 }, h("small", {}, t("No hands finished yet"))))];
  });
}

/**
 * @param {Dealt} state
 * @param {Result} result
 * @param {number} number
 */
function row(state, result, number) {
  const { outcome, maker, trump, alone } = result;
  const tricks = result.tricks[(maker ?? 0) % 2];
  const what = {
    made: alone ? t("{tricks} tricks, alone", { tricks }) : t("{tricks} tricks", { tricks }),
    march: t("march"),
    lone_march: t("lone march"),
    euchre: t("euchred"),
    passed: t("Everyone passed"),
  }[outcome];
  const who = trump && maker !== null ? [suited(trump), " ", h("bdi", {}, nameAt(state, maker)), " · "] : [];
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, number),
    h("td", {}, ...who, what),
    ...Object.entries(bySide(state, result.points)).map(([side, points]) =>
      h("td", { "data-team": side }, points ? `+${points}` : ""),
    ),
  );
}
