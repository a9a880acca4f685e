// The score, and each hand's result.

import { suited } from "../../board/cards/names.js";
import { sideName, sidesOf, teamOf } from "../../board/players.js";
import { byId, h, redraw } from "../../shared/dom.js";
import { showRules } from "../../shared/game_options.js";
import { t, tn } from "../../shared/words.js";
import { companyOf } from "../seating.js";

/** @import { Company, Result } from "../../board/types.js" */
/** @import { Dealt } from "../types.js" */

const card = /** @type {HTMLDetailsElement} */ (byId("score"));
// table_sidebar.css asks the same question.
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
  const company = companyOf(state);
  const { rules, target, watchers } = state.table;
  const sides = sidesOf(company).map((side) => ({
    team: { "data-team": teamOf(company, side) },
    name: sideName(company, side),
    points: state.score[side],
  }));
  redraw(byId("totals"), sides, () =>
    sides.map(({ team, name, points }) => h("span", team, h("bdi", {}, name), " ", h("b", {}, points), " ")),
  );
  const isHouseGame = Object.keys(rules).some((rule) => !["target", "hands", "players"].includes(rule));
  // A redeal is not one of a game's hands.
  const number =
    state.hand.number -
    state.results.slice(0, state.hand.number - 1).filter(({ outcome }) => outcome === "redeal").length;
  const line = [
    rules.hands
      ? t("Hand {number} of {hands}", { number, hands: Number(rules.hands) })
      : t("Game ends at {points}", { points: target }),
    watchers.length && tn("{count} watching", "{count} watching", watchers.length),
    isHouseGame && t("House rules"),
  ];
  redraw(byId("target"), [line, rules], () => {
    showRules(byId("rules-in-force"), rules);
    byId("rules-in-force").hidden = Object.keys(rules).every((rule) => rule === "target");
    return [line.filter(Boolean).join(" · ")];
  });
  const names = company.players.map(({ name }) => name);
  redraw(byId("score-head"), names, () =>
    [t("Hand"), t("Result"), ...sides.map(({ name }) => name)].map((name) =>
      h("th", { scope: "col" }, h("bdi", {}, name)),
    ),
  );
  redraw(byId("score-rows"), [state.results, names], () => {
    requestAnimationFrame(() => byId("score-card").scrollTo(0, byId("score-card").scrollHeight));
    let counted = 0;
    if (state.results.length) {
      return state.results.map((result) =>
        row(company, result, rules.hands && result.outcome === "redeal" ? "–" : ++counted),
      );
    }
    return [h("tr", {}, h("td", { colspan: 2 + sides.length }, t("No hands finished yet")))];
  });
}

/**
 * @param {Company} company
 * @param {Result} result
 * @param {number | string} number
 */
function row(company, result, number) {
  const { outcome, maker, trump, alone, points } = result;
  const tricks = result.tricks[company.position.sides[maker ?? 0]];
  const what = {
    made: alone ? t("{tricks} tricks, alone", { tricks }) : tn("{count} trick", "{count} tricks", tricks),
    march: t("march"),
    lone_march: t("lone march"),
    euchre: t("euchred"),
    passed: t("Everyone passed"),
    redeal: t("A redeal"),
  }[outcome];
  const who =
    trump && maker !== null ? [suited(trump), " ", h("bdi", {}, company.players[maker].name), " · "] : [];
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, number),
    h("td", {}, ...who, what),
    ...sidesOf(company).map((side) =>
      h("td", { "data-team": teamOf(company, side) }, points[side] ? `+${points[side]}` : ""),
    ),
  );
}
