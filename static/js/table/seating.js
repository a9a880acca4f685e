// A table's seats, as the board wants them.

import { botFace, botName, personFace, personName } from "../board/players.js";
import { t } from "../shared/words.js";

/** @import { Company, Scene } from "../board/types.js" */
/** @import { Dealt, Seat, State } from "./types.js" */

/**
 * @param {State} state
 * @param {number} seat
 */
export function nameAt(state, seat) {
  const sitter = state.table.seats[seat];
  if (seat === state.seat) return t("You");
  return sitter.bot ? botName(seat) : personName(sitter);
}

/** Where a seat is not played as its name would suggest. @param {Seat} sitter */
export const troublesOf = ({ away, covered, stand_in }) =>
  [away && t("Away"), covered && t("Bot covering"), stand_in && t("Club stood in")].filter(
    (note) => typeof note === "string",
  );

/**
 * @param {State} state
 * @returns {Company}
 */
export function companyOf(state) {
  const players = state.table.seats.map((sitter, seat) => ({
    name: nameAt(state, seat),
    face: sitter.bot ? botFace(seat) : personFace(sitter),
    notes: troublesOf(sitter),
    absent: sitter.away,
  }));
  return { position: state.table, players, bottom: state.seat ?? 0, us: mySide(state) };
}

/**
 * @param {Dealt} state
 * @returns {Scene}
 */
export const sceneOf = (state) => ({ ...companyOf(state), position: state.hand });

/** @param {State} state */
export const mySide = ({ table, seat }) => (seat === null ? null : table.sides[seat]);

/** @param {Dealt} state */
export const sitsOut = ({ hand, seat }) => seat !== null && hand.sitting_out.includes(seat);

/**
 * In a seat, or watching.
 * @param {State} state
 * @param {number | undefined} number
 */
export const personOf = ({ table }, number) =>
  [...table.seats, ...table.watchers].find((each) => each.number === number);

/** @param {State} state */
export const isEvent = ({ table }) => Boolean(table.contest?.startsWith("events/"));

/** Bots do not play a game out among themselves. @param {State} state */
export const isStalled = (state) =>
  state.status === "playing" && state.table.seats.every(({ bot, covered }) => bot || covered);

/** @param {State} state */
export const hasCompany = (state) => state.table.seats.filter((seat) => !seat.bot).length > 1;

/** @param {State} state */
export const isHost = (state) => state.seat !== null && state.table.host === state.seat;
