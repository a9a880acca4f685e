// Where the game comes from: this site's database, or a file that goes with each request.

import { data } from "../shared/page.js";

/** @type {ArrayBuffer | null} */
let file = null;

export const isOwn = data.source === "own";
export const isUpload = data.source === "upload";

/** @param {ArrayBuffer} bytes */
export function useFile(bytes) {
  file = bytes;
}

/**
 * The arguments for `request` or `download`.
 * @param {string} route
 * @param {AbortSignal} [signal]
 * @returns {[string, RequestInit]}
 */
export const about = (route, signal) => [
  `${data.api}/${route}`,
  { method: file ? "POST" : "GET", body: file, signal },
];
