// Settings and finished lessons follow the player. Pages use this browser's copy, which is kept in step here.

import { get, send } from "./api.js";
import { recall, remember } from "./memory.js";

/** @typedef {Record<string, Record<string, unknown>>} Settings */

const FOLLOWING = ["preferences", "lessons", "game", "steps", "key_offer"];
// The server's copy as it was last seen. What differs from it here was changed here.
const LAST_SEEN = "settings";
const QUIET_MS = 500;

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {string} key */
function changedHere(key) {
  const seen = recall(LAST_SEEN, /** @type {Settings} */ ({}))[key] ?? {};
  return Object.entries(recall(key, {})).filter(([name, value]) => !isSame(value, seen[name]));
}

/**
 * The window then gets a `settings` event. After a failure the changes wait for the next page.
 * @param {{isNewHere?: boolean}} [options] the player has just signed in, so their settings come first
 */
export async function followPlayer({ isNewHere = false } = {}) {
  try {
    /** @type {Settings} */
    const stored = await get("/api/me/settings");
    const merged = { ...stored };
    for (const key of FOLLOWING) {
      const changes = Object.fromEntries(isNewHere ? [] : changedHere(key));
      const values = { ...recall(key, {}), ...stored[key], ...changes };
      if (!Object.keys(values).length) continue;
      merged[key] = { ...stored[key], ...values };
      remember(key, merged[key]);
    }
    remember(LAST_SEEN, stored);
    dispatchEvent(new Event("settings"));
    if (!isSame(merged, stored)) await send("PUT", "/api/me/settings", merged);
    remember(LAST_SEEN, merged);
  } catch (error) {
    console.warn("The settings were not brought in step.", error);
  }
}

export function keepFollowing() {
  let timer = 0;
  addEventListener("remembered", () => {
    clearTimeout(timer);
    timer = setTimeout(() => FOLLOWING.some((key) => changedHere(key).length) && followPlayer(), QUIET_MS);
  });
  followPlayer();
}

/** When this browser stops being the player. */
export function forgetSettings() {
  for (const key of [...FOLLOWING, LAST_SEEN]) remember(key, {});
}
