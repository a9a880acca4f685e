// The bottom seat's cards.

import { h } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { cardBack, cardFace } from "./cards/face.js";
import { cardName, suited, suitName } from "./cards/names.js";

/** @import { Attributes, Child } from "../shared/dom.js" */
/** @import { Draft, Options, Scene } from "./types.js" */

// With more, a card on a phone would show less than a finger's width.
const MOST_IN_A_FAN = 6;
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
 * @param {Scene} scene
 * @param {string} bid what the button is for, however a switch or a number has rewritten its action
 * @param {string} action
 * @param {Child} label
 */
export function bidButton(
  { position, ringed, tried },
  bid,
  action,
  label,
  isRinged = ringed?.includes(action),
) {
  const marks = { "data-action": action, "data-hinted": isRinged, "data-tried": tried?.includes(action) };
  // A button of the last decision must not keep the focus, and be pressed for this one.
  return h(
    "button",
    { key: `${position.history.length} ${bid}`, class: "bid", "data-bid": bid, ...marks },
    label,
  );
}

/** What is on a button that calls trump. @param {string} suit */
export function suitSigns(suit, alone = false) {
  const sign = { n: "⊘", l: "↓" }[suit];
  const caption = alone ? t("alone") : sign ? suited(suit).children : suitName(suit);
  return [suited(suit, sign), h("span", { class: !alone && !sign && "suit-name" }, caption)];
}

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
export const fanned = (index, count) => ({ "--spread": (index - (count - 1) / 2) * Math.min(1, 5 / count) });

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
  const rows = cards.length > MOST_IN_A_FAN ? Math.max(2, Math.ceil(cards.length / MOST_IN_A_ROW)) : 1;
  const group = {
    role: "group",
    tabindex: -1,
    "aria-label": onChoose && scene.us !== null ? t("Your cards") : scene.players[bottom].name,
    "data-rows": rows > 1 && rows,
    style: { "--columns": Math.ceil(cards.length / rows) },
  };
  return [group, slots];
}
