// Fetches what a page shows, for templates/parts/loading.html.

import { get } from "./api.js";
import { byId, render, set } from "./dom.js";

/**
 * Asks again whenever the tab comes back into view, since the game may have gone on in another.
 * @param {string} path
 * @param {(reply: any) => void} draw
 */
export function loadAndDraw(path, draw) {
  const load = () =>
    get(path).then(
      (reply) => {
        byId("loading").hidden = true;
        draw(reply);
      },
      (error) => {
        render(byId("loading-status"), error.message);
        set(byId("load-again"), { hidden: false, onclick: load });
      },
    );
  document.addEventListener("visibilitychange", () => document.hidden || load());
  load();
}
