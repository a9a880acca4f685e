// "Why did you do that?": a finished hand's moves, where a bot's can be tapped. Loaded when first needed.

import { actionLabel, cardName } from "../../board/cards/names.js";
import { get } from "../../shared/api.js";
import { all, byId, fill, h, set, unseen } from "../../shared/dom.js";
import { optionsTable, roughNote } from "../../shared/options_table.js";
import { choiceLabel } from "../../shared/practice.js";
import { t } from "../../shared/words.js";
import { nameAt } from "../seating.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Position } from "../../board/types.js" */
/** @import { Dealt } from "../types.js" */

const answer = byId("why-answer");
let asking = "";

/**
 * @param {Dealt} state
 * @param {Board} board with everyone's cards
 * @param {{position: Position, moves: [seat: number, action: string][]}} hand
 */
export function offerReasons(state, board, { position, moves }) {
  const { seats, game_id, rules } = state.table;
  const { dealer, number, sitting_out } = position;

  /** @param {number} index */
  async function ask(index) {
    const [seat, action] = moves[index];
    const path = `/api/games/${game_id}/why?hand=${number}&index=${index}`;
    const what = actionLabel(action, seat === dealer);
    const heading = h("strong", {}, t("{name}: {what}", { name: nameAt(state, seat), what }));
    for (const each of all("#why-moves button")) set(each, { "aria-pressed": String(each === tiles[index]) });
    tiles[index].closest("li")?.append(fill(answer, heading, h("p", {}, t("Thinking…"))));
    answer.scrollIntoView({ block: "nearest" });
    asking = path;
    const parts = await get(path).then(
      (found) => [
        h("p", {}, found.reason),
        optionsTable(found, { isDealer: seat === dealer, inPoints: "hands" in rules }),
        h("small", {}, t("From its own side, and from what it knew then.")),
        roughNote(found),
      ],
      (error) => [h("p", {}, error.message)],
    );
    if (asking === path) fill(answer, heading, ...parts).scrollIntoView({ block: "nearest" });
  }

  const tiles = moves.map(([seat, action], index) => {
    const words = [
      h("small", {}, h("bdi", {}, nameAt(state, seat))),
      set(choiceLabel(action, seat === dealer), { "aria-hidden": "true" }),
      unseen(actionLabel(action, seat === dealer, (card) => cardName(card))),
    ];
    const asks = { class: "button", "data-move": action, "aria-pressed": "false", onclick: () => ask(index) };
    return seats[seat].bot ? h("button", asks, ...words) : h("span", {}, ...words);
  });
  const bids = moves.filter(([, action]) => !action.startsWith("play")).length;
  const rows = [row(t("Bidding"), tiles.slice(0, bids))];
  const playing = seats.length - sitting_out.length;
  for (let from = bids; from < tiles.length; from += playing) {
    rows.push(row(t("Trick {number}", { number: rows.length }), tiles.slice(from, from + playing)));
  }
  asking = "";
  fill(byId("why-moves"), ...rows);
  byId("why").hidden = !seats.some(({ bot }) => bot);

  // The cards and bids on the board are too small to be the only way in, but they are the obvious one.
  board.root.onclick = ({ target }) => {
    const tapped = /** @type {HTMLElement} */ (target).closest(".held .card, .bubble");
    const [card, bid] = ["data-card", "data-kind"].map((name) => tapped?.getAttribute(name));
    const index = moves
      .map(([seat, action]) =>
        card
          ? action === `play ${card}`
          : bid && action.startsWith(bid) && board.atSeat(seat, ".bubble")[0] === tapped,
      )
      .lastIndexOf(true);
    if (index >= 0 && seats[moves[index][0]].bot) ask(index);
  };
}

/**
 * @param {string} title
 * @param {HTMLElement[]} tiles
 */
const row = (title, tiles) => h("li", {}, h("small", {}, title), h("div", {}, ...tiles));
