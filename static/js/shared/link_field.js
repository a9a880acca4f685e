// A link to copy, from templates/parts/link.html.

import { copyFrom } from "./clipboard.js";
import { byId, render, set } from "./dom.js";
import { reachOf } from "./reach.js";

/**
 * Fills the field, wakes its Copy button, and says who can open a link that is not for everyone.
 * @param {string} id
 * @param {string} url
 * @returns {string} the link as shown
 */
export function showLink(id, url) {
  const field = /** @type {HTMLInputElement} */ (byId(id));
  const { link, note } = reachOf(url);
  set(field, { value: link, onfocus: () => field.select() });
  byId(`${id}-copy`).onclick = () => copyFrom(field);
  render(byId(`${id}-reach`), note).hidden = !note;
  return link;
}

// On its way out.
/** @param {string} id */
export function linkField(id) {
  const field = /** @type {HTMLInputElement} */ (byId(id));
  field.onfocus = () => field.select();
  byId(`${id}-copy`).onclick = () => copyFrom(field);
  return field;
}
