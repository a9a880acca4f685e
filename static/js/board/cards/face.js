// Draws cards from the parts in templates/parts/card_art.svg.

import { h, svg } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { bowerOf, cardName } from "./names.js";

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
  return svg("use", { href: `#${part}`, transform, class: part.startsWith("rank") && "rank" });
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

/**
 * @param {string | null} card null for one that a record does not name
 * @param {string[] | null} [rankOrder] once trump is set, so that the bowers are badged
 */
export function cardFace(card, rankOrder = null) {
  if (!card) return h("span", { class: "card unknown", role: "img", "aria-label": t("Unknown card") }, "?");
  const bower = bowerOf(card, rankOrder);
  return h(
    "span",
    {
      class: "card",
      "data-card": card,
      "data-suit": card[1],
      role: "img",
      "aria-label": cardName(card, rankOrder),
    },
    svg(
      "svg",
      { viewBox: "0 0 100 140" },
      svg(
        "g",
        { class: "classic" },
        ...centre(card),
        ...index(card),
        svg("g", { transform: TURNED }, ...index(card)),
      ),
      svg("g", { class: "jumbo" }, ...jumbo(card)),
    ),
    bower && h("span", { class: "bower" }, bower === "right" ? t("Right") : t("Left")),
  );
}

export function cardBack() {
  return h("span", { class: "card back" });
}

/** One large pip, or the sign for no trump, on a card's white. @param {string} suit */
export function suitTile(suit) {
  return h(
    "span",
    { class: "card", "data-suit": suit },
    svg("svg", { viewBox: "-15 -15 30 30" }, use(suit === "n" ? "no-trump" : `pip-${suit}`)),
  );
}
