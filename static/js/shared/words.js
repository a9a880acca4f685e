// Text in the reader's language. English is the source, and `{name}` is a gap to fill.

import { language, words } from "./page.js";

/**
 * @param {string} english
 * @param {Record<string, string | number>} [values]
 */
export function t(english, values = {}) {
  return tParts(english, values).join("");
}

/**
 * Like `t`, for gaps that hold elements.
 * @template Part
 * @param {string} english
 * @param {Record<string, Part>} values
 * @returns {(string | Part)[]}
 */
export function tParts(english, values) {
  const text = Object.hasOwn(words, english) ? words[english] : english;
  return text.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? (values[part] ?? `{${part}}`) : part));
}

/** @param {string[]} items */
export function listOf(items) {
  return new Intl.ListFormat(language).format(items);
}

/** @param {number} chance */
export function percent(chance) {
  return `${(chance * 100).toFixed(1)}%`;
}

/** @param {number} seconds since 1970 */
export function dateAndTime(seconds) {
  return new Date(seconds * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}
