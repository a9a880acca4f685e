// A family of games has its own auction, and its own words for it. The rest of the board is common.

import { loadAllWords } from "../shared/words.js";
import { euchre } from "./euchre/family.js";

/** @type {Record<string, import("./types.js").Family>} By a position's `game`. Importing a family adds it. */
export const FAMILIES = { euchre };

/** @param {{game?: string}} position */
export const familyOf = ({ game = "euchre" }) => FAMILIES[game];

/** Only a hand that was bid for has a `bid`. @param {import("./types.js").Result} result */
export const familyOfResult = ({ bid }) => FAMILIES[bid ? "bid" : "euchre"];

/** For a page that seldom needs another family. @param {string} game */
export async function loadFamily(game) {
  await loadAllWords();
  await import(`./${game}/family.js`);
}
