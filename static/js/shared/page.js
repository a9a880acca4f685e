// What the server put in the page.

const page = JSON.parse(document.getElementById("page-data")?.textContent ?? "{}");

/** @type {string} The path that the site is mounted at: empty, or like `/euchre`. */
export const base = page.base;
/** @type {Record<string, any>} */
export const data = page.data;
/** @type {string | null} The server's address on the local network, if it listens there. */
export const lanUrl = page.lan_url;
/** @type {boolean} Whether this browser is somebody. */
export const isPlayer = page.is_player;
export const language = document.documentElement.lang;
