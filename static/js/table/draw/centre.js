// The middle of the table and its corners: kitty, trick, trump and the last trick.

import { cardBack, cardFace, suitTile } from "../../board/cards/face.js";
import { cardLabel, suitName } from "../../board/cards/names.js";
import { all, byId, fill, h, redraw, set, unseen } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { nameAt, placeOf } from "../seating.js";

/** @import { Dealt } from "../types.js" */

/** @param {string} card */
export const trickCardOf = (card) => all(`#trick [data-card="${card}"]`).at(0);

/** @param {Dealt} state */
export function drawCentre(state) {
  drawKitty(state);
  drawTrick(state);
  drawContract(state);
  drawLastTrick(state);
  const { commitment } = state.table;
  byId("seal").hidden = !commitment || state.hand.number > 1 || Boolean(state.hand.last_trick);
  fill(all("#seal code")[0], commitment?.slice(0, 6));
}

/** @param {Dealt} state */
function drawKitty({ hand, table }) {
  const cleared = ["play", "over"].includes(hand.phase) && (hand.up_card_fate !== "up" || !hand.trump);
  const facts = [table.game_id, hand.number, hand.up_card_fate, cleared];
  redraw(byId("kitty"), facts, () => {
    if (cleared) return [];
    return [cardBack(), hand.up_card_fate === "up" && cardFace(hand.up_card)];
  });
}

/** Cards already there are left alone, since they may still be in flight. @param {Dealt} state */
function drawTrick(state) {
  const { trick, winning, rank_order } = state.hand;
  for (const element of all("#trick > *")) {
    if (!trick.some(([, card]) => card === element.dataset.card)) element.remove();
  }
  for (const [index, [seat, card]] of trick.entries()) {
    let element = trickCardOf(card);
    if (!element) {
      element = byId("trick").appendChild(cardFace(card, rank_order));
      set(element, {
        "data-place": placeOf(state, seat),
        "aria-label": t("{name}: {what}", { name: nameAt(state, seat), what: element.ariaLabel ?? "" }),
      });
      if (index === 0) element.append(h("span", { class: "led" }, t("Led")));
    }
    element.classList.toggle("winning", seat === winning && trick.length > 1);
  }
}

/** @param {Dealt} state */
function drawContract(state) {
  const { trump, maker, up_card, up_card_fate } = state.hand;
  const name = maker === null ? "" : nameAt(state, maker);
  const turnedDown = up_card_fate === "turned_down" && up_card;
  redraw(byId("contract"), [trump, name, turnedDown], () => {
    if (trump) {
      const label = h(
        "span",
        {},
        h("strong", {}, t("Trump"), unseen(` ${suitName(trump)}`)),
        h("bdi", {}, name),
      );
      return [suitTile(trump), label];
    }
    return [
      turnedDown &&
        h("span", { class: "turned-down" }, t("{card} turned down", { card: cardLabel(up_card) })),
    ];
  });
}

/** Early in a hand, the last trick is that of the hand before. @param {Dealt} state */
function drawLastTrick(state) {
  const trick = state.hand.last_trick ?? state.previous?.last_trick;
  const rankOrder = state.hand.last_trick && state.hand.rank_order;
  byId("open-last-trick").hidden = !trick;
  redraw(byId("last-trick"), [trick, state.table.seats], () =>
    (trick?.plays ?? []).map(([seat, card], index) => {
      const face = cardFace(card, rankOrder);
      const won = seat === trick?.winner;
      face.classList.toggle("winning", won);
      const notes = [index === 0 && h("small", {}, t("Led")), won && h("strong", {}, t("Won"))];
      return h("li", {}, face, h("bdi", {}, nameAt(state, seat)), ...notes);
    }),
  );
}
