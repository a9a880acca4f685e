// "Why did you do that?": a finished hand's moves, where a bot's can be tapped. Loaded when first needed.

import { actionLabel } from "../../board/cards/names.js";
import { nameTag } from "../../board/players.js";
import { get } from "../../shared/api.js";
import { byId, h, render } from "../../shared/dom.js";
import { reasonFrom } from "../../shared/options_table.js";
import { choiceLabel } from "../../shared/positions.js";
import { inRounds } from "../../shared/story.js";
import { t } from "../../shared/words.js";
import { nameAt } from "../seating.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Position } from "../../board/types.js" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { Dealt } from "../types.js" */

let asking = "";

/**
 * @param {Dealt} state
 * @param {Board} board with everyone's cards
 * @param {{position: Position, moves: [seat: number, action: string][]}} hand
 */
export function offerReasons(state, board, { position, moves }) {
  const { seats, game_id, rules } = state.table;
  const { dealer, number } = position;

  /** @param {number} index */
  async function ask(index) {
    const [seat, action] = moves[index];
    const path = `/api/games/${game_id}/why?hand=${number}&index=${index}`;
    const what = actionLabel(action, seat === dealer);
    const heading = h("strong", {}, t("{name}: {what}", { name: nameAt(state, seat), what }));
    asking = path;
    draw(index, [heading, h("p", {}, t("Thinking…"))]);
    const parts = await reasonFrom(get(path), { isDealer: seat === dealer, inPoints: "hands" in rules });
    if (asking === path) draw(index, [heading, parts]);
  }

  /**
   * @param {number} asked
   * @param {Child} answer it goes under the row that was asked about
   */
  function draw(asked, answer) {
    const tile = (/** @type {number} */ index) => {
      const [seat, action] = moves[index];
      const asks = { class: "button", "data-move": action, "aria-pressed": String(index === asked) };
      return h(
        seats[seat].bot ? "button" : "span",
        seats[seat].bot ? { ...asks, onclick: () => ask(index) } : {},
        h("small", {}, nameTag(nameAt(state, seat))),
        choiceLabel(action, seat === dealer),
      );
    };
    const actions = moves.map(([, action]) => action);
    const rows = inRounds(position, actions, [...moves.keys()]).map(({ title, items }) =>
      h(
        "li",
        {},
        h("small", {}, title),
        h("div", {}, items.map(tile)),
        items.includes(asked) && h("div", { id: "why-answer", role: "status" }, answer),
      ),
    );
    render(byId("why-moves"), rows);
    if (answer) byId("why-answer").scrollIntoView({ block: "nearest" });
  }

  asking = "";
  draw(-1, null);
  byId("why").hidden = !seats.some(({ bot }) => bot);

  // The cards and bids on the board are too small to be the only way in, but they are the obvious one.
  board.root.onclick = ({ target }) => {
    const tapped = /** @type {HTMLElement} */ (target).closest(".held .card, .bubble");
    const [card, bid] = ["data-card", "data-kind"].map((name) => tapped?.getAttribute(name));
    const index = moves
      .map(([seat, action]) =>
        card
          ? action === `play ${card}` && board.atSeat(seat, ".held")[0].contains(tapped)
          : bid && action.startsWith(bid) && board.atSeat(seat, ".bubble")[0] === tapped,
      )
      .lastIndexOf(true);
    if (index >= 0 && seats[moves[index][0]].bot) ask(index);
  };
}
