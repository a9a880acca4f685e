// Which lessons this player has finished, and which comes next.

import { all, byId, render, set } from "../shared/dom.js";
import { recall } from "../shared/memory.js";
import { t } from "../shared/words.js";

function draw() {
  /** @type {Record<string, boolean>} */
  const done = recall("lessons", {});
  const links = all("[data-lesson]");
  for (const link of links) all("em", link)[0].hidden = !done[link.dataset.lesson ?? ""];
  if (!Object.keys(done).length) return;
  const next = links.find((link) => !done[link.dataset.lesson ?? ""]) ?? links[0];
  render(set(byId("next-lesson"), { href: next.getAttribute("href") }), t("Take a lesson"));
}

addEventListener("pageshow", draw);
addEventListener("settings", draw);
