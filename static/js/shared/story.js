// A hand so far, in lines: a position must be understood without having been watched.

import { h } from "./dom.js";
import { choiceLabel } from "./positions.js";
import { t, tParts } from "./words.js";

/**
 * A hand's moves in rounds: the bidding, then each trick.
 * @template Item
 * @param {Pick<import("../board/types.js").Position, "sides" | "sitting_out">} position
 * @param {string[]} actions
 * @param {Item[]} items one for each action
 */
export function inRounds({ sides, sitting_out }, actions, items) {
  const bids = actions.filter((action) => !action.startsWith("play")).length;
  const rounds = bids ? [{ title: t("Bidding"), items: items.slice(0, bids) }] : [];
  const playing = sides.length - sitting_out.length;
  for (let from = bids; from < items.length; from += playing) {
    rounds.push({
      title: t("Trick {number}", { number: rounds.length }),
      items: items.slice(from, from + playing),
    });
  }
  return rounds;
}

/** @param {import("../board/types.js").Scene} scene */
export function story({ position, players }) {
  const { history, actors, dealer } = position;
  const moves = history.map((action, index) => {
    const [name, what] = [
      h("span", {}, players[actors[index]].name),
      choiceLabel(action, actors[index] === dealer),
    ];
    return h("li", {}, tParts("{name}: {what}", { name, what }));
  });
  return inRounds(position, history, moves).map(({ title, items }) =>
    h("div", {}, h("h2", {}, title), h("ol", {}, items)),
  );
}
