// A table of standings, and the people in it.

import { faceArt } from "../board/players.js";
import { h, unseen } from "./dom.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{name: string, face?: string}} Who */
/** @typedef {{rank: number | string, people: Who[], you?: boolean, figures: Child[], note?: string}} Row */

/** @param {string} face */
export const portrait = (face) => h("span", { class: "portrait" }, faceArt(face));

/** @param {Who} who */
export const person = ({ name, face }) =>
  h("span", { class: "person" }, face && portrait(face), h("bdi", {}, name));

/**
 * @param {string[]} headings of the figures; the first is the one that counts most
 * @param {Row[]} rows
 */
export function ranking(headings, rows) {
  const heads = [unseen(t("Rank")), t("Name"), ...headings].map((text) => h("th", { scope: "col" }, text));
  return h(
    "table",
    { class: "ranking ranks" },
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows.map(row)),
  );
}

/** @param {Row} row */
const row = ({ rank, people, you, figures, note }) =>
  h(
    "tr",
    { "aria-current": you && "true" },
    h("td", {}, rank),
    h("th", { scope: "row" }, people.map(person), note && h("small", {}, note)),
    figures.map((figure) => h("td", {}, figure)),
  );
