// This page's board, with the table's own buttons and panels set into it.

import { Board } from "../board/board.js";
import { all, byId, set } from "../shared/dom.js";
import { preferences } from "../shared/preferences.js";
import { arrive } from "./motion.js";

const [corner, felt, tools] = ["corner", "felt", "tools"].map((part) => all(`[data-into=${part}]`));

/** @type {import("../board/types.js").Options} player.js says what a choice does. */
export const handling = {
  ids: true,
  furniture: { corner, felt, tools },
  confirms: () => preferences.confirm,
  onShift: arrive,
};

// A media query does not know the size of text that was chosen here, so an element as wide as the page and a line high is watched.
new ResizeObserver(() => {
  const rems = innerWidth / Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  set(document.body, { "data-tight": rems < 21 });
}).observe(byId("ruler"));

export const board = new Board(byId("board"), handling);
