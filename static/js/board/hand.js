// The bottom seat's cards. Each keeps its element, so that it can slide to a new place and hold the focus.

import { all, h, redraw, set } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { cardBack, cardFace } from "./cards/face.js";
import { bowerOf, cardName } from "./cards/names.js";

/** @import { Options, Scene } from "./types.js" */

/** Whether a move is made by choosing one card. @param {string} action */
export const isCardMove = (action) => /^(play|discard|give) /.test(action);

/**
 * @param {string[] | undefined} actions
 * @param {string | null} card
 */
export const isMarked = (actions, card) =>
  Boolean(actions?.some((action) => action.split(" ").includes(card ?? "")));

/**
 * A seat's cards if they are face up, with null for one that the record does not name.
 * @param {Scene} scene
 * @param {number} seat
 */
export function cardsSeen({ position, bottom, seenBy, us }, seat) {
  if (position.phase === "blind" && (!position.held || seenBy != null)) return null;
  if (position.held) return (seenBy ?? seat) === seat ? position.held[seat] : null;
  return seat === bottom && us !== null ? position.cards : null;
}

/**
 * @param {HTMLElement} container
 * @param {Scene} scene
 * @param {Options} options
 */
export function drawHand(container, scene, options) {
  const { position, bottom, moves = [] } = scene;
  const { rank_order, phase, turn } = position;
  const cards = cardsSeen(scene, bottom);
  // Only cards that may come to be chosen are buttons.
  const isLive = Boolean(options.onChoose);
  const verb = ["discard", "give"].includes(phase) && turn === bottom ? phase : "play";
  const choosing = moves.some(isCardMove);
  const old = all("[data-holds]", container);
  const slots = (cards ?? Array(position.card_counts[bottom]).fill(null)).map((card) => {
    if (!card) return h("span", {}, cards ? cardFace(null) : cardBack());
    const slot = old.find((each) => each.dataset.holds === card) ?? h(isLive ? "button" : "span");
    const isOpen = moves.includes(`${verb} ${card}`);
    redraw(slot, bowerOf(card, rank_order), () => [cardFace(card, rank_order)]);
    set(slot, {
      "data-holds": card,
      "data-dimmed": choosing ? !isOpen : position.sitting_out.includes(bottom),
      "data-hinted": isMarked(scene.ringed, card),
      "data-tried": isMarked(scene.tried, card),
    });
    if (!isLive) return slot;
    const isLifted = isOpen && slot.hasAttribute("aria-pressed");
    return set(slot, {
      "data-action": `${verb} ${card}`,
      "aria-label": cardName(card, rank_order),
      "aria-disabled": String(!isOpen),
      "aria-pressed": isLifted && "true",
      "data-repeats": isOpen && !isLifted && options.confirms?.(),
    });
  });
  set(container, {
    "aria-label": isLive && scene.us !== null ? t("Your cards") : scene.players[bottom].name,
  });
  const { children } = container;
  if (slots.length !== children.length || slots.some((slot, at) => children[at] !== slot)) {
    rearrange(container, slots, options);
  }
}

/**
 * @param {HTMLElement} container
 * @param {HTMLElement[]} slots
 * @param {Options} options
 */
function rearrange(container, slots, { onShift }) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const hadFocus = container.contains(focused);
  const places = slots.map((slot) => onShift && slot.isConnected && slot.getBoundingClientRect());
  if (hadFocus) container.focus({ preventScroll: true });
  for (const child of all(":scope > *", container)) if (!slots.includes(child)) child.remove();
  for (const [index, slot] of slots.entries()) {
    slot.style.setProperty("--spread", String(index - (slots.length - 1) / 2));
    if (container.children[index] !== slot) container.insertBefore(slot, container.children[index] ?? null);
  }
  if (hadFocus && focused.isConnected) focused.focus({ preventScroll: true });
  for (const [index, place] of places.entries()) {
    if (!place) continue;
    // A slide, not a zoom, though overlapping cards change width.
    const { width, height } = slots[index].getBoundingClientRect();
    onShift?.(slots[index], new DOMRect(place.x, place.y, width, height));
  }
}
