// The charts over time, and the same figures as a table.

import { byId, h, render } from "../shared/dom.js";
import { language } from "../shared/page.js";
import { at, band, curve, dot, rule } from "../shared/plot.js";
import { t } from "../shared/words.js";
import { measuresOf, sum } from "./measures.js";

/** @import { Measure, Run } from "./measures.js" */

const TONES = ["main", "other"];
const WIDEST_BAR = 0.12;

/** @param {Run[]} runs */
export function drawCharts(runs) {
  const measures = measuresOf(runs);
  render(
    byId("charts"),
    measures.map((measure) => chart(measure, runs)),
  );
  render(byId("figures-table"), table(measures, runs));
}

/** @param {number} seconds */
const dayOf = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(language, { month: "short", day: "numeric" });

/**
 * @param {Measure} measure
 * @param {Run[]} runs
 */
function chart({ title, total, note, kind, series }, runs) {
  const values = runs.map((run, index) => series.map(({ value }) => value(run, index)));
  const heights = values.map((stack) =>
    stack.reduce((/** @type {number} */ total, each) => total + (each ?? 0), 0),
  );
  const top = kind === "line" ? 100 : Math.max(1, Math.ceil(Math.max(...heights)));
  const shapes = kind === "line" ? line(values, top) : bars(values, top);
  /** @type {(x: string | number, y: string | number, dy: string, edge: string, text: string | number) => import("../shared/dom.js").Child} */
  const label = (x, y, dy, edge, text) => h("text", { x, y, dy, class: edge }, text);
  const picture = h(
    "svg",
    { class: "plot", "aria-hidden": "true" },
    ...[0, 0.5, 1].map(rule),
    label(-4, 0, "0.35em", "end", top),
    label(-4, "100%", "0.35em", "end", 0),
    label(0, "100%", "1.3em", "start", dayOf(runs[0].first_at)),
    runs.length > 1 && label("100%", "100%", "1.3em", "end", dayOf(runs[runs.length - 1].last_at)),
    ...shapes,
  );
  const keys = series.map(({ name }, index) => h("li", { "data-tone": TONES[index] }, name));
  return h(
    "section",
    { class: "panel chart" },
    h("h3", {}, title),
    h("p", {}, h("b", {}, total), h("small", {}, note)),
    h("div", {}, picture),
    h("ul", { "aria-hidden": "true" }, ...keys),
  );
}

/**
 * @param {(number | null)[][]} values by run, then by series
 * @param {number} top
 */
function line(values, top) {
  const points = values.flatMap(([value], index) =>
    value === null ? [] : { x: (index + 0.5) / values.length, y: value / top },
  );
  if (!points.length) return [];
  return [band(curve(points, 0)), ...points.map((point) => dot(point, { r: 2.5, "data-tone": "main" }))];
}

/**
 * @param {(number | null)[][]} values by run, then by series
 * @param {number} top
 */
function bars(values, top) {
  const width = Math.min(WIDEST_BAR, 0.7 / values.length);
  return values.flatMap((stack, index) => {
    let reached = 0;
    return stack.map((value, layer) => {
      const height = (value ?? 0) / top;
      reached += height;
      const place = { x: at((index + 0.5) / values.length - width / 2), y: at(1 - reached) };
      return h("rect", { ...place, width: at(width), height: at(height), "data-tone": TONES[layer] });
    });
  });
}

/**
 * @param {Measure[]} measures
 * @param {Run[]} runs
 */
function table(measures, runs) {
  const columns = measures.flatMap(({ title, series }) => series.map((each) => ({ title, ...each })));
  const heads = columns.map(({ title, name }) => h("th", { scope: "col" }, title, h("small", {}, name)));
  const rows = runs.map((run, index) => {
    const first = sum(runs.slice(0, index), "games") + 1;
    const span = run.games > 1 ? `${first}–${first + run.games - 1}` : first;
    const cells = columns.map(({ value }) =>
      h("td", {}, value(run, index)?.toFixed(1).replace(".0", "") ?? "–"),
    );
    return h("tr", {}, h("th", { scope: "row" }, span, h("small", {}, dayOf(run.first_at))), ...cells);
  });
  const head = h("tr", {}, h("th", { scope: "col" }, t("Games")), ...heads);
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
}
