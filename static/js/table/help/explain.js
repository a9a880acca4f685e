// One line on a word or a card that was tapped, and on each kind of turn for a newcomer.

import { bowerOf, cardLabel, suitName } from "../../board/cards/names.js";
import { t } from "../../shared/words.js";
import { glossaryOf } from "./rules.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Entry } from "./rules.js" */

const PLAIN_ORDER = "AKQJT987";

/** @param {Entry} entry */
const lineOf = ({ term, meaning }) => t("{name}: {what}", { name: term, what: meaning });

/**
 * @param {string} card
 * @param {Position} position
 */
export function explainCard(card, { rank_order, trump, up_card, up_card_fate }) {
  const trumps = [...new Set(rank_order)].filter(() => !["n", "l"].includes(trump ?? ""));
  const facts = { card: cardLabel(card), suit: suitName(card[1]), trump: suitName(trump ?? "") };
  if (!trump) {
    return card === up_card && up_card_fate === "up" && facts.suit
      ? t("{card} is the up-card. Ordering it up makes {suit} trump.", facts)
      : t("{card} has no rank yet: that depends on which suit becomes trump.", facts);
  }
  const bower = trumps.length ? bowerOf(card, rank_order) : null;
  if (bower === "right")
    return t("{card} is the right bower: the jack of trump, above every card of a suit.", facts);
  if (bower) return t("{card} is the left bower. It counts as {trump}, just below the right bower.", facts);
  if (trumps.includes(card)) {
    const place = { place: trumps.indexOf(card) + 1, count: trumps.length };
    return t("{card} is trump number {place} of {count}, and beats every card of another suit.", {
      ...facts,
      ...place,
    });
  }
  if (trump === "l")
    return t("At low no trump, {card} loses only to lower {suit}, when they are led.", facts);
  const above = [...PLAIN_ORDER.slice(0, PLAIN_ORDER.indexOf(card[0]))]
    .map((rank) => rank + card[1])
    .filter((each) => !trumps.includes(each));
  const rank = above.length
    ? t("{card} ranks below {cards}.", { ...facts, cards: above.map(cardLabel).join(" ") })
    : t("{card} is the highest of the {suit}.", facts);
  return trumps.length ? `${rank} ${t("Any trump beats it.")}` : rank;
}

/**
 * The glossary's line on the term in `element` that lies nearest to the tap, if it has one.
 * @param {Element} element
 * @param {{x: number, y: number}} tap
 * @param {string} game
 */
export async function explainWord(element, { x, y }, game) {
  // Before the wait, in which the words may change.
  const letters = lettersIn(element);
  const text = letters.map(({ letter }) => letter).join("");
  const found = (await glossaryOf(game)).flatMap((entry) =>
    entry.forms.flatMap((form) =>
      [...text.matchAll(new RegExp(/^\w/.test(form) ? `\\b${form}\\b` : form, "g"))].map(({ index = 0 }) => {
        const gaps = letters
          .slice(index, index + form.length)
          .map((each) => Math.hypot(each.x - x, each.y - y));
        // Of two that overlap, such as "trump" and "no trump", the longer.
        return { entry, distance: Math.min(...gaps) - form.length / 100 };
      }),
    ),
  );
  const [nearest] = found.sort((one, other) => one.distance - other.distance);
  return nearest && lineOf(nearest.entry);
}

/** People's names are no terms. @param {Element} element */
function lettersIn(element) {
  const [walker, range] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range()];
  const letters = [];
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    for (const [index, letter] of (node.parentElement?.closest("bdi") ? "" : node.data).split("").entries()) {
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      const { x, y, width, height } = range.getBoundingClientRect();
      letters.push({ letter: letter.toLowerCase()[0], x: x + width / 2, y: y + height / 2 });
    }
    letters.push({ letter: " ", x: Number.POSITIVE_INFINITY, y: 0 });
  }
  return letters;
}

/** What a newcomer is told at their first turn of each kind. @type {Record<string, string>} */
export const FIRST_TURNS = {
  order: t(
    "Order it up if three of your cards would be trumps, with a bower among them. Not sure? Tap Hint.",
  ),
  call: t("The up-card was turned down. Call another suit if you are strong in it."),
  discard: t("You took the up-card, so put one card away. A low card that is not trump is usual."),
  lead: t("You lead, and may play any card. An ace is a good start."),
  follow: t(
    "Follow suit if you can: the bright cards are the ones that you may play. Tap any word or card on the table to have it explained.",
  ),
};
