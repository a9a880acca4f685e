// The people and bots at a board: their names, faces, places and sides.

import { h } from "../shared/dom.js";
import { listOf, t } from "../shared/words.js";
import { BOTS, PEOPLE, REACTIONS } from "./art.js";

/** @import { Company } from "./types.js" */

const BOT_NAMES = [t("Ada"), t("Otto"), t("Rita"), t("Gus"), t("Hana"), t("Leo")];
/** @type {Record<number, string[]>} Clockwise from the bottom, by the number of seats. */
const PLACES = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
  6: ["bottom", "left", "upper-left", "top", "upper-right", "right"],
};
/** @type {Record<string, string>} */
const ART = { ...BOTS, ...PEOPLE, ...REACTIONS };

/** @type {Record<string, string>} */
export const LEVELS = { casual: t("Casual"), club: t("Club"), expert: t("Expert") };

export const FACES = Object.keys(PEOPLE);

/** @param {number} seat */
export const botName = (seat) => BOT_NAMES[seat];

/** @param {number} seat */
export const botFace = (seat) => Object.keys(BOTS)[seat];

/** @param {{name?: string | null, number?: number, namesake?: boolean}} person */
export function personName({ name, number = 1, namesake }) {
  if (!name) return t("Player {number}", { number });
  return namesake ? `${name} (${number})` : name;
}

/** @param {{face?: number | null, number?: number}} person */
export const personFace = ({ face, number = 1 }) => FACES[face ?? (number - 1) % FACES.length];

/** @param {string} name of a face or a reaction */
export const faceArt = (name) =>
  h("svg", { class: "art", viewBox: "0 0 48 48", "aria-hidden": "true", innerHTML: ART[name] });

/** A name with a long word is set a little smaller in large text, to stay whole. @param {string} name */
export const nameTag = (name) => h("bdi", { class: "name", "data-long": /[^\s-]{8}/.test(name) }, name);

/**
 * @param {Company} company
 * @param {number} seat
 */
export function placeOf({ players: { length }, bottom }, seat) {
  return PLACES[length][(seat - bottom + length) % length];
}

/**
 * @param {Company} company
 * @param {number} side
 */
export const teamOf = ({ position, bottom, us }, side) =>
  side === (us ?? position.sides[bottom]) ? "us" : "them";

/** Ours first. @param {Company} company */
export function sidesOf(company) {
  const sides = [...new Set(company.position.sides)];
  return ["us", "them"].flatMap((team) => sides.filter((side) => teamOf(company, side) === team));
}

/** @param {Company} company */
export const hasPartners = ({ position: { sides } }) => new Set(sides).size < sides.length;

/** Whether the sides can be called "Us" and "Them". @param {Company} company */
export const isUsAndThem = (company) => company.us !== null && hasPartners(company);

/**
 * @param {Company} company
 * @param {number} side
 */
export function sideName(company, side) {
  if (isUsAndThem(company)) return teamOf(company, side) === "us" ? t("Us") : t("Them");
  const members = company.players.filter((_, seat) => company.position.sides[seat] === side);
  if (members.length > 2) return t("{name} & co.", { name: members[0].name });
  return listOf(members.map(({ name }) => name));
}

/**
 * @param {Pick<Company, "position">} company
 * @param {number[]} bySeat
 * @param {number} side
 */
export const sideTotal = ({ position }, bySeat, side) =>
  bySeat.reduce((total, count, seat) => total + (position.sides[seat] === side ? count : 0), 0);
