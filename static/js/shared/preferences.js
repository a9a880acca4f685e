// How this person likes the table.

import { set } from "./dom.js";
import { recall, remember } from "./memory.js";

export const preferences = recall("preferences", {
  speed: /** @type {"slow" | "normal" | "fast" | "instant"} */ ("normal"),
  sound: true,
  fourColour: false,
  largeCards: false,
  confirm: false,
  playForced: false,
  skipSittingOut: false,
  claim: false,
  shortcuts: true,
  tracker: true,
});

function dressCards() {
  set(document.documentElement, {
    "data-four-colour": preferences.fourColour,
    "data-large-cards": preferences.largeCards,
  });
}

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  remember("preferences", Object.assign(preferences, changes));
  dressCards();
}

dressCards();
