// Parts of charts. Places are percentages, so a chart fits any size without being redrawn.

import { h } from "./dom.js";

/** @typedef {{x: number, y: number}} Point Both from 0 to 1, and y upwards. */

/** @param {number} share */
export const at = (share) => `${(share * 100).toFixed(2)}%`;

/**
 * A line, and the area between it and the height `base`.
 * @param {Point[]} points
 * @param {number} base
 */
export function curve(points, base) {
  const line = `M${points.map(({ x, y }) => `${x},${1 - y}`).join("L")}`;
  const area = `${line}V${1 - base}H${points[0].x}Z`;
  return [h("path", { class: "area", d: area }), h("path", { class: "line", d: line })];
}

/**
 * Stretches shapes over a chart, and shows only what lies between two heights.
 * @param {import("./dom.js").Child} shapes
 * @param {string} [tone]
 */
export function band(shapes, tone = "main", low = 0, high = 1) {
  const box = { y: at(1 - high), height: at(high - low), viewBox: `0 ${1 - high} 1 ${high - low}` };
  return h("svg", { ...box, "data-tone": tone, preserveAspectRatio: "none" }, shapes);
}

/** A level line. @param {number} y */
export const rule = (y) => h("line", { class: "rule", x1: 0, x2: "100%", y1: at(1 - y), y2: at(1 - y) });

/**
 * @param {Point} point
 * @param {import("./dom.js").Attributes} attributes
 */
export const dot = ({ x, y }, attributes) => h("circle", { cx: at(x), cy: at(1 - y), ...attributes });
