// This player's cards. Each keeps its element, so that it can slide to a new place and hold the focus.

import { cardFace } from "../../board/cards/face.js";
import { bowerOf, cardName } from "../../board/cards/names.js";
import { all, byId, h, redraw, set } from "../../shared/dom.js";
import { arrive } from "../motion.js";

/** @import { Dealt } from "../types.js" */

/** @param {string} card */
export const handCard = (card) => all(`#hand .card[data-card="${card}"]`).at(0);

let drawnHand = "";

/**
 * @param {Dealt} state
 * @param {boolean} myTurn
 */
export function drawHand({ hand, seat, table }, myTurn) {
  const container = byId("hand");
  const thisHand = `${table.game_id} ${hand.number}`;
  const old = thisHand === drawnHand ? all("button", container) : [];
  drawnHand = thisHand;
  const buttons = hand.cards.map(
    (card) => old.find((button) => button.dataset.holds === card) ?? h("button", { "data-holds": card }),
  );
  const verb = hand.phase === "discard" && hand.turn === seat ? "discard" : "play";
  const choosing = myTurn && hand.legal[0].startsWith(verb);
  for (const [index, button] of buttons.entries()) {
    const card = hand.cards[index];
    const legal = choosing && hand.legal.includes(`${verb} ${card}`);
    redraw(button, bowerOf(card, hand.rank_order), () => [cardFace(card, hand.rank_order)]);
    set(button, {
      "data-action": `${verb} ${card}`,
      "aria-label": cardName(card, hand.rank_order),
      "aria-disabled": String(!legal),
      "data-dimmed": (choosing && !legal) || hand.sitting_out.includes(seat),
    });
    if (!legal) set(button, { "aria-pressed": null });
  }
  if (
    buttons.length !== container.children.length ||
    buttons.some((button, at) => container.children[at] !== button)
  ) {
    rearrange(container, buttons);
  }
}

/**
 * @param {HTMLElement} container
 * @param {HTMLElement[]} buttons
 */
function rearrange(container, buttons) {
  const focused = document.activeElement;
  const hadFocus = container.contains(focused);
  const places = buttons.map((button) => button.isConnected && button.getBoundingClientRect());
  if (hadFocus && !buttons.some((button) => button === focused)) container.focus({ preventScroll: true });
  for (const child of [...container.children]) {
    if (!buttons.some((button) => button === child)) child.remove();
  }
  for (const [index, button] of buttons.entries()) {
    if (container.children[index] !== button)
      container.insertBefore(button, container.children[index] ?? null);
  }
  if (hadFocus && focused instanceof HTMLElement && focused.isConnected)
    focused.focus({ preventScroll: true });
  for (const [index, place] of places.entries()) {
    if (!place) continue;
    // A slide, not a zoom, though overlapping cards change width.
    const { width, height } = buttons[index].getBoundingClientRect();
    arrive(buttons[index], new DOMRect(place.x, place.y, width, height));
  }
}
