// This page's board, with the table's own buttons and panels set into it.

import { Board } from "../board/board.js";
import { all, byId, set } from "../shared/dom.js";
import { preferences } from "../shared/preferences.js";
import { arrive } from "./motion.js";
import { scaledMotion } from "./pace.js";

const [corner, felt, tools] = ["corner", "felt", "tools"].map((part) => all(`[data-into=${part}]`));

/** @type {import("../board/types.js").Options} player.js says what a choice does. */
export const handling = {
  ids: true,
  furniture: { corner, felt, tools },
  confirms: () => preferences.confirm,
  get onShift() {
    return scaledMotion(1) ? arrive : undefined;
  },
};

// A media query does not know the size of text that was chosen here, so an element as wide as the page and a line high is watched.
new ResizeObserver(() => {
  const rems = innerWidth / Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  set(document.body, { "data-tight": rems < 21 });
}).observe(byId("ruler"));

// On a small screen the tracker makes way for a notice.
new ResizeObserver(([{ contentRect }]) =>
  set(byId("room"), { "data-noticing": contentRect.height > 0 }),
).observe(byId("asides"));

export const board = new Board(byId("board"), handling);
