// An event's people, who go by their numbers.

import { botFace, botName, personFace, personName } from "../board/players.js";
import { t } from "../shared/words.js";

/** @import { EventReport, EventTable } from "./types.js" */

/**
 * @param {EventReport} event
 * @param {number} number
 */
export function whoIs({ people }, number) {
  const person = people[number - 1];
  const namesake = people.some((other) => other !== person && other.name === person.name);
  return { name: personName({ ...person, namesake }), face: personFace(person) };
}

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
export function placeOf({ me }, tables) {
  const table = tables.find(({ seats }) => me && seats.includes(me));
  return table && { table, seat: table.seats.indexOf(me) };
}
