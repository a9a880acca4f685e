// The bottom seat's cards.

import { h } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { cardBack, cardFace } from "./cards/face.js";
import { cardName } from "./cards/names.js";

/** @import { Attributes, Child } from "../shared/dom.js" */
/** @import { Draft, Options, Scene } from "./types.js" */

// With more in a row, a card on a phone would be narrower than a finger.
const MOST_IN_A_ROW = 7;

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
 * The style that says how far a card is from the middle of a fan. More cards lie closer together.
 * @param {number} index
 * @param {number} count
 */
export const fanned = (index, count) => ({ "--spread": (index - (count - 1) / 2) * Math.min(1, 6 / count) });

/**
 * @param {Scene} scene
 * @param {Draft} draft
 * @param {Options} options
 * @returns {[Attributes, Child]}
 */
export function hand(scene, { lifted }, { onChoose, confirms }) {
  const { position, bottom, moves = [] } = scene;
  const { rank_order, phase, turn } = position;
  const seen = cardsSeen(scene, bottom);
  /** @type {(string | null)[]} */
  const cards = seen ?? Array(position.card_counts[bottom]).fill(null);
  const verb = ["discard", "give"].includes(phase) && turn === bottom ? phase : "play";
  const slots = cards.map((card, index) => {
    const style = fanned(index, cards.length);
    if (!card) return h("span", { style }, seen ? cardFace(null) : cardBack());
    const isOpen = moves.includes(`${verb} ${card}`);
    const isLifted = isOpen && index === lifted;
    const marks = {
      key: card,
      style,
      "data-holds": card,
      "data-dimmed": moves.some(isCardMove) ? !isOpen : position.sitting_out.includes(bottom),
      "data-hinted": isMarked(scene.ringed, card),
      "data-tried": isMarked(scene.tried, card),
    };
    // Only cards that may come to be chosen are buttons.
    const control = onChoose && {
      "data-action": `${verb} ${card}`,
      "aria-label": cardName(card, rank_order),
      "aria-disabled": String(!isOpen),
      "aria-pressed": isLifted && "true",
      "data-repeats": isOpen && !isLifted && confirms?.(),
    };
    return h(control ? "button" : "span", { ...marks, ...control }, cardFace(card, rank_order));
  });
  const group = {
    role: "group",
    tabindex: -1,
    "aria-label": onChoose && scene.us !== null ? t("Your cards") : scene.players[bottom].name,
    "data-two-rows": cards.length > MOST_IN_A_ROW,
    style: { "--columns": Math.ceil(cards.length / 2) },
  };
  return [group, slots];
}
