// The last trick, and everyone's cards in a hand that is over.

import { Board } from "../../board/board.js";
import { cardFace } from "../../board/cards/face.js";
import { resultSentence } from "../../board/sentences.js";
import { get } from "../../shared/api.js";
import { openDialog } from "../../shared/dialogs.js";
import { byId, fill, h } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { companyOf, nameAt } from "../seating.js";

/** @import { Dealt } from "../types.js" */

const board = new Board(byId("everyones-cards"));
let asked = "";

/** Early in a hand, the last trick is that of the hand before. @param {Dealt} state */
export function drawLookingBack(state) {
  const { hand, previous } = state;
  const [trickButton, handButton] = [byId("open-last-trick"), byId("open-last-hand")];
  trickButton.hidden = !(hand.last_trick ?? previous?.last_trick);
  trickButton.onclick = () => showLastTrick(state);
  handButton.hidden = !previous || Boolean(hand.trump) || hand.phase === "over" || state.seat === null;
  handButton.onclick = () => showEveryonesCards(state, hand.number - 1);
}

/** @param {Dealt} state */
function showLastTrick(state) {
  const trick = state.hand.last_trick ?? state.previous?.last_trick;
  const rankOrder = state.hand.last_trick && state.hand.rank_order;
  const plays = (trick?.plays ?? []).map(([seat, card], index) => {
    const won = seat === trick?.winner;
    const notes = [index === 0 && h("small", {}, t("Led")), won && h("strong", {}, t("Won"))];
    return h(
      "li",
      { "data-won": won },
      cardFace(card, rankOrder),
      h("bdi", {}, nameAt(state, seat)),
      ...notes,
    );
  });
  fill(byId("last-trick"), ...plays);
  openDialog("last-trick-dialog");
}

/**
 * @param {Dealt} state
 * @param {number} number of a finished hand
 */
export async function showEveryonesCards(state, number) {
  const path = `/api/games/${state.table.game_id}/hands/${number}`;
  const company = companyOf(state);
  const caption = fill(byId("cards-caption"), resultSentence(company, state.results[number - 1]));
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
    fill(caption, /** @type {Error} */ (error).message);
  }
}
