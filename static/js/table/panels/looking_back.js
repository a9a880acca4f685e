// The last trick, and everyone's cards in a hand that is over.

import { Board } from "../../board/board.js";
import { cardFace } from "../../board/cards/face.js";
import { nameTag } from "../../board/players.js";
import { resultSentence } from "../../board/sentences.js";
import { get } from "../../shared/api.js";
import { openDialog } from "../../shared/dialogs.js";
import { byId, h, render, set } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { companyOf, nameAt } from "../seating.js";

/** @import { Dealt } from "../types.js" */

const board = new Board(byId("everyones-cards"));
let asked = "";

/** Early in a hand, the last trick is that of the hand before. @param {Dealt} state */
export function drawLookingBack(state) {
  const { hand, previous, seat } = state;
  const trick = hand.last_trick ?? previous?.last_trick;
  set(byId("open-last-trick"), { hidden: !trick, onclick: () => trick && showLastTrick(state, trick) });
  const [hidden, onclick] = [!previous || seat === null, () => showEveryonesCards(state, hand.number - 1)];
  // Once there is a trump the felt has room for one button, and the way is through the last trick.
  set(byId("open-last-hand"), {
    hidden: hidden || Boolean(hand.trump && trick) || hand.phase === "over",
    onclick,
  });
  set(byId("show-last-hand"), { hidden, onclick });
}

/**
 * @param {Dealt} state
 * @param {import("../../board/types.js").Trick} trick
 */
function showLastTrick(state, { plays, winner }) {
  const isThisHands = state.hand.last_trick;
  const items = plays.map(([seat, card], index) =>
    h(
      "li",
      { "data-won": seat === winner },
      cardFace(card, isThisHands && state.hand.rank_order),
      nameTag(nameAt(state, seat)),
      index === 0 && h("small", {}, t("Led")),
      seat === winner && h("strong", {}, t("Won")),
    ),
  );
  render(byId("last-trick"), items);
  render(
    byId("last-trick-dialog-title"),
    isThisHands ? t("Last trick") : t("Last trick of the previous hand"),
  );
  openDialog("last-trick-dialog");
}

/**
 * @param {Dealt} state
 * @param {number} number of a finished hand
 */
export async function showEveryonesCards(state, number) {
  const path = `/api/games/${state.table.game_id}/hands/${number}`;
  const company = companyOf(state);
  const caption = render(byId("cards-caption"), resultSentence(company, state.results[number - 1]));
  board.root.setAttribute("aria-busy", "true");
  byId("why").hidden = true;
  openDialog("cards-dialog");
  asked = path;
  try {
    const [hand, { offerReasons }] = await Promise.all([get(path), import("./why.js")]);
    if (asked !== path) return;
    board.show({ ...company, position: { ...hand.position, turn: null } });
    offerReasons(state, board, hand);
    board.root.removeAttribute("aria-busy");
  } catch (error) {
    render(caption, /** @type {Error} */ (error).message);
  }
}
