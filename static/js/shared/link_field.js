// A link to copy, from templates/parts/link.html.

import { copyFrom } from "./clipboard.js";
import { byId, h, render, set } from "./dom.js";
import { reachOf } from "./reach.js";
import { tParts } from "./words.js";

const shareAdvice = () =>
  tParts("For friends anywhere, start the server with {command}", {
    command: h("code", { translate: "no" }, "euchre-web serve --share"),
  });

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
  render(byId(`${id}-reach`), note && [note, " ", shareAdvice()]).hidden = !note;
  return link;
}
