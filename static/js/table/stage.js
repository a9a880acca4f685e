// This page's board, with the table's own buttons and panels set into it.

import { Board } from "../board/board.js";
import { all, byId, set } from "../shared/dom.js";
import { preferences } from "../shared/preferences.js";
import { arrive } from "./motion.js";

/** @type {import("../board/types.js").Options} player.js says what a choice does. */
export const handling = { ids: true, confirms: () => preferences.confirm, onShift: arrive };

const furniture = all("[data-into]", byId("board"));
export const board = new Board(byId("board"), handling);
for (const element of furniture) byId(element.dataset.into ?? "").append(set(element, { "data-into": null }));
