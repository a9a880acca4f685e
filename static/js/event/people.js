// An event's people, who go by their numbers.

import { botFace, botName, personFace, personName } from "../board/players.js";
import { language } from "../shared/page.js";
import { listOf, t } from "../shared/words.js";

/** @import { Entrant, EventReport, EventTable } from "./types.js" */

/**
 * @param {EventReport} event
 * @param {number} number
 */
export function whoIs({ people, cards }, number) {
  const person = people[number - 1];
  const namesake = people.some((other) => other !== person && other.listed && other.name === person.name);
  return { name: personName({ ...person, namesake }), face: cards === "real" ? "" : personFace(person) };
}

/** @type {(event: EventReport, numbers: number[]) => string} */
export const namesOf = (event, numbers) => listOf(numbers.map((number) => whoIs(event, number).name));

const alphabet = new Intl.Collator(language, { numeric: true });

/** @param {Entrant[]} people */
export const byName = (people) => [...people].sort((a, b) => alphabet.compare(a.name ?? "", b.name ?? ""));

/** Whose table and rank the page picks out. @param {EventReport} event */
export const reader = ({ me, found }) => found ?? me ?? 0;

/**
 * @param {EventReport} event
 * @param {EventTable} table
 * @param {number} seat
 */
export function whoSits(event, { seats }, seat) {
  const number = seats[seat];
  return number
    ? whoIs(event, number)
    : { name: t("{name} (bot)", { name: botName(seat) }), face: botFace(seat) };
}

/**
 * @param {EventReport} event
 * @param {EventTable} table
 */
export const sidesAt = (event, table) =>
  [0, 1].map((side) => [side, side + 2].map((seat) => whoSits(event, table, seat)));

/** @param {EventReport} event */
export const myself = ({ people, me }) => (me ? people[me - 1] : null);

/** Whether they have joined, and have not been removed. @param {EventReport} event */
export const isMember = (event) => (myself(event)?.status ?? "removed") !== "removed";

/** @param {EventReport} event */
export const attending = ({ people }) => people.filter(({ status }) => status === "in");

/**
 * @param {EventReport} event
 * @param {EventTable[]} tables of one round
 */
export function placeOf(event, tables, number = reader(event)) {
  const table = tables.find(({ seats }) => seats.includes(number));
  return table && { table, seat: table.seats.indexOf(number) };
}
