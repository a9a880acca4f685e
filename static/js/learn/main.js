// The rules page, and which lessons this player has finished.

import "../board/cards/element.js";
import { all, byId, set } from "../shared/dom.js";
import { recall } from "../shared/memory.js";

function draw() {
  /** @type {Record<string, boolean>} */
  const done = recall("lessons", {});
  const links = all("[data-lesson]");
  for (const link of links) all("em", link)[0].hidden = !done[link.dataset.lesson ?? ""];
  const next = links.find((link) => !done[link.dataset.lesson ?? ""]) ?? links[0];
  set(byId("next-lesson"), { href: next.getAttribute("href") });
}

addEventListener("pageshow", draw);
addEventListener("settings", draw);
