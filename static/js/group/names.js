import { personName } from "../board/players.js";

/** @import { Group } from "./types.js" */

/**
 * Two members with one name are told apart by their numbers.
 * @param {Group} group
 * @param {number} number
 * @param {string | null} [name] of someone who may have left
 */
export function memberName(group, number, name = group.members.find((each) => each.number === number)?.name) {
  const namesake = group.members.some((each) => each.name === name && each.number !== number);
  return personName({ name: name ?? null, number, namesake });
}
