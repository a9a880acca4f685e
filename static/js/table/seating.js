// Seats as this player sees them.

import { t } from "../shared/words.js";

/** @import { State } from "./types.js" */

const PLACES = ["bottom", "left", "top", "right"];
const BOT_NAMES = [t("Ada"), t("Otto"), t("Rita"), t("Gus")];

/**
 * @param {{seat: number}} viewer
 * @param {number} seat
 */
export const placeOf = (viewer, seat) => PLACES[(seat - viewer.seat + 4) % 4];

/**
 * @param {{seat: number}} viewer
 * @param {number} seat a seat, or a team
 */
export const sideOf = (viewer, seat) => (seat % 2 === viewer.seat % 2 ? "us" : "them");

/**
 * A pair by team, as ours and theirs.
 * @param {{seat: number}} viewer
 * @param {number[]} byTeam
 */
export const bySide = (viewer, byTeam) => ({
  us: byTeam[viewer.seat % 2],
  them: byTeam[1 - (viewer.seat % 2)],
});

/**
 * @param {number} seat
 * @param {string | null | undefined} name
 */
export const personName = (seat, name) => name ?? t("Player {number}", { number: seat + 1 });

/**
 * @param {State} state
 * @param {number} seat
 */
export function nameAt(state, seat) {
  if (seat === state.seat) return t("You");
  const { bot, name } = state.table.seats[seat];
  return bot ? BOT_NAMES[seat] : personName(seat, name);
}

/** @param {State} state */
export const hasCompany = (state) => state.table.seats.filter((seat) => !seat.bot).length > 1;

/** @param {State} state */
export const isHost = (state) => state.table.host === state.seat;
