// A link to copy, from templates/parts/link.html.

import { copyFrom } from "./clipboard.js";
import { byId } from "./dom.js";

/** @param {string} id */
export function linkField(id) {
  const field = /** @type {HTMLInputElement} */ (byId(id));
  field.onfocus = () => field.select();
  byId(`${id}-copy`).onclick = () => copyFrom(field);
  return field;
}
