// The fields that set a position up. The server reads and checks whatever is typed.

import { cardLabel, cardName } from "../board/cards/names.js";
import { byId, formById, h, render, set } from "../shared/dom.js";
import { readGameOptions, showGameOptions } from "../shared/game_options.js";
import { seatNames } from "../shared/positions.js";
import { t } from "../shared/words.js";

/** @import { Setting } from "./types.js" */

const PLACES = [t("First"), t("Second"), t("Third"), t("Fourth"), t("Fifth")];
const form = formById("position");
const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
export const seatsIn = (/** @type {Setting} */ { rules }) =>
  [2, 3, 6].includes(Number(rules.players)) ? Number(rules.players) : 4;

/** What the form must offer. The server says whether the rules can be. @param {Setting} setting */
export function dealOf(setting) {
  const [{ rules }, seats] = [setting, seatsIn(setting)];
  const isBid = rules.game === "bid";
  const [deck, packs] = [Number(rules.deck ?? (seats === 6 && !isBid ? 32 : 24)), Number(rules.packs ?? 1)];
  const cards = deck * packs + Number(rules.joker ?? 0);
  const handSize = isBid ? Math.floor(cards / seats) - Number(rules.kitty ?? 0) : 5;
  return { isBid, deck, packs, handSize, hasKitty: isBid && cards > handSize * seats };
}

/** From 0, at the dealer's left. @param {Setting} setting */
export const placeOf = (setting) => (setting.seat - setting.dealer - 1 + seatsIn(setting)) % seatsIn(setting);

/** @param {Setting} setting */
export const placeName = (setting) =>
  setting.seat === setting.dealer ? t("Dealer") : PLACES[placeOf(setting)];

/** The exact names of those that are plainly cards, so that the picker can show them. @param {string} text */
function cardsIn(text) {
  const plain = text
    .normalize("NFKC")
    .replace(/\uFE0F/g, "")
    .replace(/[♠♣♥♦]/g, (pip) => "SCHD"["♠♣♥♦".indexOf(pip)]);
  return plain
    .replace(/(10|[7-9TJQKA])([SCHD])(?=10|[7-9TJQKA][SCHD])/gi, "$& ")
    .split(/[\s,、]+/)
    .filter(Boolean)
    .map((word) =>
      /^((10|[7-9TJQKA])[SCHD]|BN)$/i.test(word)
        ? word[0].replace("1", "T").toUpperCase() + word.slice(-1).toLowerCase()
        : word,
    );
}

/** A card alone is played. The server reads the rest. @param {string} text */
function movesIn(text) {
  return text.split(/[,，、;]/).flatMap((move) => {
    const cards = cardsIn(move);
    return cards.every((card) => /^([7-9TJQKA][schd]|Bn)$/.test(card))
      ? cards.map((card) => `play ${card}`)
      : move.trim();
  });
}

const typed = (/** @type {string[]} */ cards) =>
  cards.map((card) => (card.length === 2 ? card.replace("T", "10").toUpperCase() : card)).join(" ");

/**
 * The same cards in another place. The moves are kept, and passes fill the wait for that place's first turn.
 * @param {Setting} setting
 * @param {number} place
 */
function seated(setting, place) {
  const isWaiting =
    setting.history.length === placeOf(setting) && setting.history.every((move) => move === "pass");
  const history = isWaiting ? Array(place).fill("pass") : setting.history;
  return { ...setting, seat: 0, dealer: seatsIn(setting) - 1 - place, history, kitty: [] };
}

/** Our side first. @param {Setting} setting */
function sidesIn(setting) {
  const count = seatsIn(setting) === 3 ? 3 : 2;
  return [...Array(count).keys()].map((step) => (setting.seat + step) % count);
}

/**
 * @param {() => Setting} current
 * @param {(setting: Setting) => void} change
 */
export function startForm(current, change) {
  form.onchange = ({ target }) => {
    const setting = current();
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    const score = sidesIn(setting).map((_, side) => Number(field(`score-${side}`).value));
    if (name === "place") {
      change({ ...seated(setting, Number(value)), score: sidesIn(setting).map((side) => score[side]) });
      return;
    }
    const [hand, kitty] = ["hand", "kitty"].map((each) => cardsIn(field(each).value));
    const up_card = cardsIn(field("up").value).join(" ");
    change({ ...setting, hand, up_card, kitty, score, history: movesIn(field("moves").value) });
  };
  formById("rules").onchange = () => {
    const setting = { ...current(), rules: readGameOptions(formById("rules")).rules };
    const isSameTable = seatsIn(setting) === seatsIn(current());
    const isSameGame = setting.rules.game === current().rules.game;
    if (isSameTable && isSameGame) return change(setting);
    change({ ...seated(setting, 0), up_card: isSameGame ? setting.up_card : "", history: [], score: [] });
  };
  byId("picker").onclick = ({ target }) => {
    const card = /** @type {HTMLElement} */ (target).dataset.pick;
    if (!card) return;
    const setting = current();
    const { hand, up_card } = setting;
    const { isBid, packs, handSize } = dealOf(setting);
    const [copies, hasRoom] = [hand.filter((each) => each === card).length, hand.length < handSize];
    if (card === up_card) change({ ...setting, up_card: "" });
    else if (copies < packs && hasRoom) change({ ...setting, hand: [...hand, card] });
    else if (copies) change({ ...setting, hand: hand.filter((each) => each !== card) });
    else if (!isBid) change({ ...setting, up_card: card });
  };
}

/** @param {Setting} setting */
export function drawForm(setting) {
  const { hand, up_card, history, kitty, score, rules } = setting;
  const sides = sidesIn(setting);
  render(
    byId("scores"),
    sides.map((side) => scoreField(setting, side)),
  );
  render(
    byId("places"),
    [...Array(seatsIn(setting)).keys()].map((value) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name: "place", value }),
        h("span", {}, placeName(seated(setting, value))),
      ),
    ),
  );
  const values = {
    hand: typed(hand),
    up: typed([up_card]),
    kitty: typed(kitty),
    moves: history.map((move) => (move.startsWith("play ") ? typed([move.slice(5)]) : move)).join(", "),
    place: String(placeOf(setting)),
    ...Object.fromEntries(sides.map((side) => [`score-${side}`, String(score[side] ?? 0)])),
  };
  for (const [name, value] of Object.entries(values)) field(name).value = value;
  const { isBid, hasKitty, handSize } = dealOf(setting);
  byId("up-field").hidden = isBid && !up_card;
  byId("kitty-field").hidden =
    !hasKitty && !kitty.length && !history.some((move) => move.startsWith("swap "));
  field("moves").placeholder = isBid ? "pass, bid 4 h, pass" : "pass, pass, order, discard, AS";
  render(
    byId("picker-help"),
    isBid ? t("Tap your {count} cards", { count: handSize }) : t("Tap your five cards, then the up-card"),
  );
  showGameOptions(formById("rules"), { level: "", rules: /** @type {any} */ (rules) });
  drawPicker(setting);
}

/**
 * @param {Setting} setting
 * @param {number} side
 */
function scoreField(setting, side) {
  const [ours, , third] = sidesIn(setting);
  const theirs = third === undefined ? t("Their score") : seatNames(3, setting.seat)[side];
  // A phone's numeric keypad has no minus sign.
  const limits = dealOf(setting).isBid ? {} : { min: 0, inputmode: "numeric" };
  const input = h("input", { name: `score-${side}`, type: "number", ...limits });
  return h("label", { key: side, class: "field" }, side === ours ? t("Your score") : theirs, input);
}

/** @param {Setting} setting */
function drawPicker(setting) {
  const { hand, up_card, rules } = setting;
  const ranks = [..."AKQJT987".slice(0, Math.max(4, dealOf(setting).deck / 4))];
  const deck = [
    ...[..."shcd"].flatMap((suit) => ranks.map((rank) => rank + suit)),
    ...(rules.joker ? ["Bn"] : []),
  ];
  const buttons = deck.map((card) => {
    const marks = { "data-pick": card, "data-suit": card[1], "data-up": card === up_card };
    const copies = [...hand, up_card].filter((each) => each === card).length;
    const times = copies > 1 ? ` ×${copies}` : "";
    const state = { "aria-label": cardName(card) + times, "aria-pressed": String(copies > 0) };
    const attributes = { key: card, type: "button", class: "suited", ...marks, ...state };
    return h("button", attributes, cardLabel(card), times);
  });
  render(set(byId("picker"), { "data-ranks": ranks.length, style: { "--ranks": ranks.length } }), buttons);
}
