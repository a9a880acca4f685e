// A hand so far, in lines: a position must be understood without having been watched.

import { h } from "./dom.js";
import { choiceLabel } from "./practice.js";
import { t, tParts } from "./words.js";

/**
 * The bidding, then each trick.
 * @param {import("../board/types.js").Scene} scene
 */
export function story({ position: { history, actors, dealer, sitting_out }, players }) {
  const moves = history.map((action, index) => {
    const what = choiceLabel(action, actors[index] === dealer);
    return h(
      "li",
      {},
      ...tParts("{name}: {what}", { name: h("span", {}, players[actors[index]].name), what }),
    );
  });
  const cards = history.filter((action) => action.startsWith("play")).length;
  /** @type {(title: string, items: Node[]) => HTMLElement} */
  const line = (title, items) => h("div", {}, h("h2", {}, title), h("ol", {}, ...items));
  const lines = moves.length ? [line(t("Bidding"), moves.splice(0, moves.length - cards))] : [];
  while (moves.length) {
    const trick = moves.splice(0, players.length - sitting_out.length);
    lines.push(line(t("Trick {number}", { number: lines.length }), trick));
  }
  return lines;
}
