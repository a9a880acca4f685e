// A family of games has its own auction, and its own words for it. The rest of the board is common.

import { euchre } from "./euchre/family.js";

/** @type {Record<string, import("./types.js").Family>} By a position's `game`. */
export const FAMILIES = { euchre };

/** @param {{game?: string}} position */
export const familyOf = ({ game = "euchre" }) => FAMILIES[game];
