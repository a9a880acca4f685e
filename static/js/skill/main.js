// A player's rating and habits. It keeps asking while games wait for their reviews.

import { LEVELS } from "../board/players.js";
import { get } from "../shared/api.js";
import { byId, h, render } from "../shared/dom.js";
import { base, data } from "../shared/page.js";
import { at } from "../shared/plot.js";
import { choiceLabel } from "../shared/positions.js";
import { t, tc, tn, tParts } from "../shared/words.js";
import { coursePlot } from "./course.js";

/** @import { Leak, Part, Skill } from "./types.js" */

const ASK_AGAIN_MS = 3000;
/** @type {Record<string, string>} */
const BOTS = { random: t("Random moves"), ...LEVELS };
/** @type {Record<string, [name: string, theme: string]>} */
const PARTS = {
  bidding: [tc("part", "Bidding"), "bids"],
  discarding: [tc("part", "Discarding"), "discards"],
  leading: [tc("part", "Leading"), "leads"],
  following: [tc("part", "Following"), "following"],
};

/** @param {Skill} skill */
function draw(skill) {
  const { rating, pending, parts, leaks, course, bots, puzzles } = skill;
  render(byId("headline"), headline(skill));
  const rungs = Object.entries(bots).map(([name, rating]) => ({ name: BOTS[name], rating, you: false }));
  if (rating !== null) rungs.push({ name: t("You"), rating, you: true });
  rungs.sort((a, b) => b.rating - a.rating);
  render(
    byId("ladder"),
    rungs.map((rung) => h("li", { "data-you": rung.you }, rung.name, h("b", {}, rung.rating))),
  );
  render(byId("parts"), parts.map(partItem));
  render(byId("leaks"), leaks.map(leakItem));
  byId("habits").hidden = !leaks.length;
  byId("parts-note").hidden = rating === null;
  byId("play").hidden = rating !== null;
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
        "{count} game did not count for a rating. Play one for four players, with the usual deck and scoring, and without hints.",
        "{count} games did not count for a rating. Play one for four players, with the usual deck and scoring, and without hints.",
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

/** @type {(part: Part, index: number, all: Part[]) => import("../shared/dom.js").Child} */
function partItem({ part, loss, error }, _, all) {
  const [name, theme] = PARTS[part];
  const most = Math.max(0.1, ...all.map((each) => Number(each.loss) + Number(each.error)));
  const [value, doubt] = [Number(loss), Number(error)];
  const style = {
    "--at": at(value / most),
    "--from": at((value - doubt) / most),
    "--to": at((value + doubt) / most),
  };
  const link = h(
    "a",
    { href: `${base}/puzzles?theme=${theme}` },
    h("strong", {}, name),
    loss !== null && h("span", {}, `${value.toFixed(2)} ± ${doubt.toFixed(2)}`),
    h("span", { class: "go" }, t("Puzzles")),
    loss !== null && h("span", { class: "loss", style }),
  );
  return h("li", { key: part }, link);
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
