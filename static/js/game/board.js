// One moment of a hand, with all four seats' cards. The viewer and the lessons both draw it.

import { cardBack, cardFace, suitTile } from "../board/cards/face.js";
import { cardLabel, SYMBOLS, suitName } from "../board/cards/names.js";
import { actionWords, seenAction } from "../shared/actions.js";
import { fill, h, set, unseen } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { bySide, placeOf, sideOf } from "../table/seating.js";

/** @import { Frame, HandReplay, Onlooker } from "./types.js" */
/** @typedef {(face: HTMLElement, card: string) => HTMLElement} Dress */

/**
 * @param {HTMLElement} board
 * @param {Onlooker} onlooker
 * @param {HandReplay} hand
 * @param {number} step how many of its moves are made
 * @param {Dress} dress may mark or wrap each face-up card that is still held
 */
export function drawBoard(board, onlooker, hand, step, dress) {
  const frame = hand.frames[step];
  const bottom = { seat: onlooker.seenBy ?? onlooker.seat };
  const players = [1, 2, 3, 0].map((turn) => {
    const seat = (bottom.seat + turn) % 4;
    return h(
      "div",
      { class: "player", "data-place": placeOf(bottom, seat), "data-team": sideOf(onlooker, seat) },
      who(onlooker, hand, frame, seat),
      held(onlooker, frame, seat, dress),
      bid(onlooker, hand, step, seat),
    );
  });
  const middle = frame.trick.length ? trick(onlooker, frame, bottom) : kitty(hand, frame);
  fill(board, score(onlooker, frame), contract(hand, frame), middle, ...players);
}

/**
 * @param {Onlooker} onlooker
 * @param {HandReplay} hand
 * @param {Frame} frame
 * @param {number} seat
 */
function who({ names }, hand, frame, seat) {
  const role = frame.alone ? t("Alone") : t("Maker");
  const mark = (/** @type {string} */ kind, /** @type {string} */ text) =>
    h("span", { "data-mark": kind }, text);
  const tricks = frame.tricks_won[seat];
  return h(
    "p",
    { class: "who", "data-on-turn": frame.turn === seat },
    h("span", { class: "badge", "aria-hidden": "true" }, frame.trump && tricks),
    h("bdi", {}, names[seat]),
    unseen(t("Cards: {held}. Tricks: {tricks}.", { held: frame.held[seat].length, tricks })),
    hand.dealer === seat && mark("dealer", t("Dealer")),
    frame.maker === seat && mark("maker", `${SYMBOLS[frame.trump ?? ""]} ${role}`),
    frame.lone_defender === seat && mark("maker", t("Alone")),
    frame.sitting_out.includes(seat) && mark("resting", t("Sitting out")),
  );
}

/**
 * @param {Onlooker} onlooker
 * @param {Frame} frame
 * @param {number} seat
 * @param {Dress} dress
 */
function held({ seenBy }, frame, seat, dress) {
  const cards = frame.held[seat].map((card) => {
    if (seenBy !== null && seenBy !== seat) return cardBack();
    if (card) return dress(cardFace(card, frame.rank_order), card);
    return h("span", { class: "card unknown", role: "img", "aria-label": t("Unknown card") }, "?");
  });
  const resting = frame.sitting_out.includes(seat);
  return h("div", { class: "held", "data-resting": resting }, ...cards.map((card) => h("span", {}, card)));
}

/**
 * A seat's latest word in this round, until its next turn to bid, or the first card.
 * @param {Onlooker} onlooker
 * @param {HandReplay} hand
 * @param {number} step
 * @param {number} seat
 */
function bid(onlooker, hand, step, seat) {
  const { trick, turn, trump } = hand.frames[step];
  if (trick.length || (turn === seat && !trump && hand.moves[step - 1]?.seat !== seat)) return null;
  const roundTwo = hand.frames.findIndex((frame) => frame.up_card_fate === "turned_down");
  const moves = hand.moves.slice(roundTwo > 0 && step > roundTwo ? roundTwo : 0, step);
  const move = moves.findLast((each) => each.seat === seat);
  if (!move) return null;
  const words = actionWords(hand, { seat, action: seenAction(onlooker, move) });
  return h("p", { class: "said", "data-kind": move.action }, words);
}

/**
 * @param {Onlooker} onlooker
 * @param {Frame} frame
 * @param {{seat: number}} bottom
 */
function trick({ names }, { trick: plays, winning, rank_order }, bottom) {
  const cards = plays.map(([seat, card], index) => {
    const face = cardFace(card, rank_order);
    face.classList.toggle("winning", seat === winning && plays.length > 1);
    if (index === 0) face.append(h("span", { class: "led" }, t("Led")));
    const label = t("{name}: {what}", { name: names[seat], what: face.getAttribute("aria-label") ?? "" });
    return set(face, { "data-place": placeOf(bottom, seat), "aria-label": label });
  });
  return h("div", { class: "middle trick", role: "group", "aria-label": t("This trick") }, ...cards);
}

/**
 * @param {HandReplay} hand
 * @param {Frame} frame
 */
function kitty({ up_card }, { up_card_fate }) {
  const isUp = ["up", "left"].includes(up_card_fate);
  return h("div", { class: "middle kitty", "aria-hidden": "true" }, cardBack(), isUp && cardFace(up_card));
}

/**
 * @param {HandReplay} hand
 * @param {Frame} frame
 */
function contract({ up_card }, { trump, up_card_fate }) {
  const card = cardLabel(up_card);
  const fate = up_card_fate === "turned_down" ? t("{card} turned down", { card }) : `${t("Up-card")} ${card}`;
  return h(
    "div",
    { class: "contract" },
    trump && h("strong", {}, suitTile(trump), t("Trump"), unseen(` ${suitName(trump)}`)),
    h("span", {}, fate),
  );
}

/**
 * @param {Onlooker} onlooker
 * @param {Frame} frame
 */
function score(onlooker, frame) {
  const { us, them } = bySide(onlooker, frame.score);
  const side = (/** @type {string} */ team, /** @type {number} */ points) =>
    h("span", { "data-team": team, "aria-hidden": "true" }, h("span", { class: "badge" }), points);
  const said = t("The score is us {us}, them {them}.", { us, them });
  return h("p", { class: "points" }, unseen(said), side("us", us), side("them", them));
}
