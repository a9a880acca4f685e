// The score, and each hand's result.

import { suited } from "../../board/cards/names.js";
import { nameTag, sideName, sidesOf, teamOf } from "../../board/players.js";
import { resultWords } from "../../board/sentences.js";
import { byId, h, render } from "../../shared/dom.js";
import { plain, signed } from "../../shared/scores.js";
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

let rowsShown = 0;

/** @param {Dealt} state */
export function drawScore(state) {
  const company = companyOf(state);
  const { rules, target, watchers } = state.table;
  const sides = sidesOf(company);
  const totals = sides.map((side) =>
    h(
      "span",
      { "data-team": teamOf(company, side) },
      nameTag(sideName(company, side)),
      " ",
      h("b", {}, plain(state.score[side])),
      " ",
    ),
  );
  render(byId("totals"), totals);
  const isHouseGame =
    !rules.game && Object.keys(rules).some((rule) => !["target", "hands", "players"].includes(rule));
  // A redeal is not one of a game's hands.
  const number =
    state.hand.number -
    state.results.slice(0, state.hand.number - 1).filter(({ outcome }) => outcome === "redeal").length;
  const line = [
    rules.hands
      ? t("Hand {number} of {hands}", { number, hands: Number(rules.hands) })
      : t("Game ends at {points}", { points: target }),
    watchers.length && tn("{count} watching", "{count} watching", watchers.length),
  ];
  render(
    byId("target"),
    line.filter(Boolean).join(" · "),
    isHouseGame && h("span", {}, ` · ${t("House rules")}`),
  );
  const heads = [t("Hand"), t("Result"), ...sides.map((side) => nameTag(sideName(company, side)))];
  render(
    byId("score-head"),
    heads.map((head) => h("th", { scope: "col" }, head)),
  );
  let counted = 0;
  const rows = state.results.map((result) =>
    row(company, result, rules.hands && result.outcome === "redeal" ? "–" : ++counted),
  );
  const none = h("tr", {}, h("td", { colspan: heads.length }, t("No hands finished yet")));
  render(byId("score-rows"), rows.length ? rows : none);
  if (rows.length === rowsShown) return;
  rowsShown = rows.length;
  requestAnimationFrame(() => byId("score-card").scrollTo(0, byId("score-card").scrollHeight));
}

/**
 * @param {Company} company
 * @param {Result} result
 * @param {number | string} number
 */
function row(company, result, number) {
  const { maker, trump, lone_defender, points } = result;
  const what = resultWords(company, result).brief;
  const who =
    trump && maker !== null ? [suited(trump), " ", h("bdi", {}, company.players[maker].name), " · "] : [];
  const defender = lone_defender != null && company.players[lone_defender];
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, number),
    h("td", {}, who, what, defender && h("small", {}, t("{name} defended alone", { name: defender.name }))),
    sidesOf(company).map((side) =>
      h("td", { "data-team": teamOf(company, side) }, points[side] ? signed(points[side]) : ""),
    ),
  );
}
