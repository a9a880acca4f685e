// Draws cards from the parts in templates/parts/card_art.svg.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { bowerOf, cardName } from "./names.js";

/** @import { Attributes, Child, Description } from "../../shared/dom.js" */

const TURNED = "rotate(180 50 70)";
const COLUMNS = [38.5, 61.5].flatMap((x) => [
  [x, 28],
  [x, 56],
  [x, 84],
  [x, 112],
]);
const SEVEN = [...[38.5, 61.5].flatMap((x) => [28, 70, 112].map((y) => [x, y])), [50, 49]];
/** @type {Record<string, number[][]>} */
const PIPS = {
  7: SEVEN,
  8: [...SEVEN, [50, 91]],
  9: [...COLUMNS, [50, 70]],
  T: [...COLUMNS, [50, 42], [50, 98]],
};

/**
 * @param {string} part
 * @param {string} [transform]
 */
function use(part, transform) {
  return h("use", { href: `#${part}`, transform, class: part.startsWith("rank") && "rank" });
}

/** @param {string} card */
function index([rank, suit]) {
  return [use(`rank-${rank}`, "translate(6.5 7)"), use(`pip-${suit}`, "translate(16.5 49) scale(1.02)")];
}

/** @param {string} card */
function centre([rank, suit]) {
  if (rank === "A") return [use(`pip-${suit}`, "translate(50 70) scale(2.5)")];
  if (rank in PIPS) {
    return PIPS[rank].map(([x, y]) =>
      use(`pip-${suit}`, `translate(${x} ${y}) scale(.76) rotate(${y > 70 ? 180 : 0})`),
    );
  }
  return [use(`court-${rank}`), use(`court-${rank}`, TURNED)];
}

/** For the Large setting, and wherever a card is small. @param {string} card */
function jumbo([rank, suit]) {
  return [
    use(`rank-${rank}`, "translate(9 8) scale(1.9)"),
    use(`pip-${suit}`, "translate(34 91) scale(2.5)"),
  ];
}

/** @type {Record<string, Description>} `render` skips a description that it has already drawn. */
const pictures = {};

/** @param {string} card */
function picture(card) {
  pictures[card] ??= h(
    "svg",
    { viewBox: "0 0 100 140" },
    h("g", { class: "classic" }, centre(card), index(card), h("g", { transform: TURNED }, index(card))),
    h("g", { class: "jumbo" }, jumbo(card)),
  );
  return pictures[card];
}

/**
 * @param {string | null} card null for one that a record does not name
 * @param {string[] | null} [rankOrder] once trump is set, so that the bowers are badged
 * @param {Attributes} [attributes]
 * @param {Child} [badge]
 */
export function cardFace(card, rankOrder = null, attributes = {}, badge = null) {
  if (!card) return h("span", { class: "card unknown", role: "img", "aria-label": t("Unknown card") }, "?");
  const bower = bowerOf(card, rankOrder);
  const marks = { "data-card": card, "data-suit": card[1], "aria-label": cardName(card, rankOrder) };
  return h(
    "span",
    { key: card, class: "card", role: "img", ...marks, ...attributes },
    picture(card),
    bower && h("span", { class: "bower" }, bower === "right" ? t("Right") : t("Left")),
    badge,
  );
}

/** @param {Attributes} [attributes] */
export const cardBack = (attributes) => h("span", { class: "card back", ...attributes });

/** One large pip, or the sign for a kind of no trump, on a card's white. @param {string} suit */
export function suitTile(suit) {
  return h(
    "span",
    { class: "card", "data-suit": suit },
    h("svg", { viewBox: "-15 -15 30 30" }, use({ n: "no-trump", l: "low-no-trump" }[suit] ?? `pip-${suit}`)),
  );
}
