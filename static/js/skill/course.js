// The rating after each game, within a band of its error.

import { h } from "../shared/dom.js";
import { at, band, curve, dot, rule } from "../shared/plot.js";
import { t } from "../shared/words.js";

/**
 * @param {import("./types.js").Skill["course"]} course at least two points
 * @param {[name: string, rating: number][]} marks
 */
export function coursePlot(course, marks) {
  const [first, last] = [course[0], course[course.length - 1]];
  const heights = [...course.map(({ rating }) => rating), ...marks.map(([, rating]) => rating)];
  const [low, high] = [Math.min(...heights) - 60, Math.max(...heights) + 40];
  const y = (/** @type {number} */ rating) => (rating - low) / (high - low);
  const along = (/** @type {number} */ errors) =>
    course.map(({ games, rating, error }) => ({
      x: (games - first.games) / (last.games - first.games),
      y: y(rating + errors * error),
    }));
  const edge = [...along(1), ...along(-1).reverse()].map((point) => `${point.x},${1 - point.y}`);
  const [, line] = curve(along(0), 0);
  const label = t("From {first} to {last} over {games} games", {
    first: first.rating,
    last: last.rating,
    games: last.games,
  });
  return h(
    "svg",
    { class: "plot", role: "img", "aria-label": label },
    marks.map(([, rating]) => rule(y(rating))),
    band([h("path", { class: "area", d: `M${edge.join("L")}Z` }), line]),
    dot({ x: 1, y: y(last.rating) }, { r: 4, "data-tone": "main" }),
    marks.map(([name, rating]) =>
      h("text", { x: 0, y: at(1 - y(rating)), dy: -3, class: "start" }, `${name} ${rating}`),
    ),
    h("text", { x: 0, y: "100%", dy: "1.2em", class: "start" }, t("Game {number}", { number: first.games })),
    h(
      "text",
      { x: "100%", y: "100%", dy: "1.2em", class: "end" },
      t("Game {number}", { number: last.games }),
    ),
  );
}
