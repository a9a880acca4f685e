// Where the game comes from: this site's database, or a file that goes with each request.

import { data } from "../shared/page.js";

/** @import { Upload } from "./types.js" */

export const isOwn = data.source === "own";
export const isUpload = data.source === "upload";

/** @type {{upload?: Upload, seat?: number, seenBy?: number | null}} What a reload of this tab finds again. */
export const kept = history.state ?? {};

/** @param {typeof kept} changes */
export function keep(changes) {
  history.replaceState(Object.assign(kept, changes), "");
}

/**
 * @param {string} route
 * @param {Record<string, string | number | boolean>} query
 */
export function pathOf(route, query = {}, upload = kept.upload) {
  const pairs = Object.entries(upload ? { ...query, game: upload.game } : query);
  return `${data.api}/${route}?${pairs.map((pair) => pair.join("=")).join("&")}`;
}

/** @returns {RequestInit} */
export const withFile = (upload = kept.upload) => (upload ? { method: "POST", body: upload.bytes } : {});
