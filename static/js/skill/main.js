// A player's rating and habits. It keeps asking while games wait for their reviews.

import { LEVELS } from "../board/players.js";
import { get } from "../shared/api.js";
import { byId, h, render, set } from "../shared/dom.js";
import { base, data } from "../shared/page.js";
import { choiceLabel } from "../shared/positions.js";
import { t, tn, tParts } from "../shared/words.js";
import { coursePlot } from "./course.js";

/** @import { Leak, Skill } from "./types.js" */

const ASK_AGAIN_MS = 3000;
/** @type {Record<string, string>} */
const BOTS = { random: t("Random moves"), ...LEVELS };

/** @param {Skill} skill */
function draw(skill) {
  const { rating, pending, leaks, course, bots, puzzles } = skill;
  render(byId("headline"), headline(skill));
  const rungs = Object.entries(bots).map(([name, rating]) => ({ name: BOTS[name], rating, you: false }));
  if (rating !== null) rungs.push({ name: t("You"), rating, you: true });
  rungs.sort((a, b) => b.rating - a.rating);
  render(
    byId("ladder"),
    rungs.map((rung) => h("li", { "data-you": rung.you }, rung.name, h("b", {}, rung.rating))),
  );
  set(render(byId("leaks"), leaks.map(leakItem)), { hidden: !leaks.length });
  byId("no-leaks").hidden = leaks.length > 0;
  byId("course").hidden = course.length < 2;
  if (course.length > 1) {
    render(
      byId("course-plot"),
      coursePlot(
        course,
        ["casual", "club"].map((name) => [BOTS[name], bots[name]]),
      ),
    );
  }
  if (puzzles) render(byId("to-puzzles"), t("Puzzle rating {rating}", puzzles));
  // A request that fails is made again at the next turn.
  if (pending) setTimeout(() => get("/api/me/skill").then(draw, () => draw(skill)), ASK_AGAIN_MS);
}

/** @param {Skill} skill */
function headline({ rating, error, chance, games, pending, unrated }) {
  const waiting =
    pending > 0 &&
    h(
      "p",
      {},
      tn("{count} game is waiting for its review.", "{count} games are waiting for their reviews.", pending),
    );
  const none = unrated
    ? tn(
        "{count} game did not count for a rating. Play one for four players, with the usual pack and scoring, and without hints.",
        "{count} games did not count for a rating. Play one for four players, with the usual pack and scoring, and without hints.",
        unrated,
      )
    : t("Finish a game, and your rating will be here.");
  if (rating === null) return waiting || h("p", {}, none);
  const values = { percent: `${Math.round(100 * Number(chance))}%` };
  return [
    h("p", { id: "skill-rating" }, h("b", {}, rating), ` ± ${error}`),
    h(
      "p",
      {},
      tn(
        "From {count} game. With a Club partner, you would beat two Club bots {percent} of the time.",
        "From {count} games. With a Club partner, you would beat two Club bots {percent} of the time.",
        games,
        values,
      ),
    ),
    waiting,
  ];
}

/** @param {Leak} leak */
function leakItem({ habit, text, cost, evidence }) {
  const hands = evidence.map(({ game, hand, index, action, best, cost }) => {
    const [yours, better] = [action, best].map((each) => choiceLabel(each, habit === "passes_as_dealer"));
    const words = h("span", {}, tParts("{yours}. Better: {better}", { yours, better }));
    const link = { href: `${base}/games/${game}#${hand}.${index + 1}` };
    return h(
      "li",
      {},
      h("a", link, h("b", {}, `−${cost.toFixed(1)}`), words, h("span", { class: "go" }, t("Review"))),
    );
  });
  return h(
    "li",
    { key: habit, class: "stack" },
    h("h3", {}, t("{habit}: {points} points a game", { habit: text, points: cost.toFixed(1) })),
    h("ul", { class: "link-list" }, hands),
    h("a", { class: "button", href: `${base}/puzzles?habit=${habit}` }, t("Practise this with puzzles")),
  );
}

draw(/** @type {Skill} */ (data));
