// Text in the reader's language. English is the source, and `{name}` is a gap to fill.
// The English must be written out in the call, where the extractor can find it.

import { language } from "./page.js";

/** @typedef {Record<string, string | number>} Values */

/** @returns {{form: (count: number) => number, words: Record<string, string | string[]>} | undefined} English has none. */
const catalogue = () => Reflect.get(window, "catalogue");

/** The home page and the table begin with only their own words. */
export async function loadAllWords() {
  if (catalogue()) await import(`../../words/${language}.js`);
}

/**
 * @param {string} english
 * @param {Values} [values]
 */
export function t(english, values = {}) {
  return tParts(english, values).join("");
}

/**
 * Like `t`, for gaps that hold elements.
 * @template Part
 * @param {string} english
 * @param {Record<string, Part>} values
 */
export function tParts(english, values) {
  return filled(translated(english) ?? english, values);
}

/**
 * The form that suits `count`, which also fills `{count}`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function tn(one, many, count, values = {}) {
  return filled(translated(one, count) ?? (count === 1 ? one : many), { count, ...values }).join("");
}

/**
 * For English that has more than one meaning.
 * @param {string} context
 * @param {string} english
 * @param {Values} [values]
 */
export function tc(context, english, values = {}) {
  return filled(translated(`${context}\x04${english}`) ?? english, values).join("");
}

/** @param {string} key */
function translated(key, count = 1) {
  const entry = catalogue()?.words[key];
  return Array.isArray(entry) ? entry[catalogue()?.form(count) ?? 0] : entry;
}

/**
 * @template Part
 * @param {string} text
 * @param {Record<string, Part>} values
 * @returns {(string | Part)[]}
 */
function filled(text, values) {
  return text.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? (values[part] ?? `{${part}}`) : part));
}

const lists = new Intl.ListFormat(language);

/** @param {string[]} items */
export const listOf = (items) => lists.format(items);

/** @param {number} chance */
export function percent(chance) {
  return `${(chance * 100).toFixed(1)}%`;
}

/** Short enough for a phone: this year's dates show the time, and older ones the year. @param {number} seconds */
export function dateAndTime(seconds) {
  const date = new Date(seconds * 1000);
  /** @type {Intl.DateTimeFormatOptions} */
  const detail =
    date.getFullYear() === new Date().getFullYear()
      ? { hour: "numeric", minute: "2-digit" }
      : { year: "numeric" };
  return date.toLocaleString(language, { month: "short", day: "numeric", ...detail });
}
