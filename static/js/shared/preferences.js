// How this person likes the site. Every open tab follows a change, and so do their other devices.

import { set } from "./dom.js";
import { amend, recall } from "./memory.js";

export const preferences = recall("preferences", {
  speed: /** @type {"slow" | "normal" | "fast" | "instant"} */ ("normal"),
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  felt: "green",
  back: "red",
  sound: true,
  fourColour: false,
  // A percentage of the browser's own.
  textSize: 100,
  confirm: false,
  playForced: false,
  skipSittingOut: false,
  claim: false,
  waitAfterHand: false,
  shortcuts: true,
  tracker: true,
});

const darkness = matchMedia("(prefers-color-scheme: dark)");

function apply() {
  const { theme, felt, back, fourColour, textSize } = preferences;
  set(document.documentElement, {
    "data-theme": theme === "system" ? (darkness.matches ? "dark" : "light") : theme,
    "data-felt": felt,
    "data-back": back,
    "data-four-colour": fourColour,
    "data-large-cards": textSize > 100,
    style: { "font-size": `${textSize}%` },
  });
  dispatchEvent(new Event("preferences"));
}

/** The window then gets a `preferences` event. @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  amend("preferences", changes);
  Object.assign(preferences, changes);
  apply();
}

function follow() {
  const stored = recall("preferences", preferences);
  if (JSON.stringify(stored) === JSON.stringify(preferences)) return;
  Object.assign(preferences, stored);
  apply();
}

addEventListener("storage", follow);
addEventListener("settings", follow);
darkness.onchange = apply;
apply();
