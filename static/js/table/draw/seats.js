// The four players: who they are, what they hold, and what they have just said.

import { cardBack } from "../../board/cards/face.js";
import { actionLabel, SYMBOLS } from "../../board/cards/names.js";
import { all, byId, h, icon, redraw, set, unseen } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { nameAt, placeOf, sideOf } from "../seating.js";

/** @import { Dealt, Hand, State } from "../types.js" */

/**
 * @param {State} state
 * @param {number} seat
 */
export const seatElement = (state, seat) => byId(`seat-${placeOf(state, seat)}`);

for (const seat of all(".seat")) {
  const portrait = h("div", { class: "portrait" }, h("div", { class: "backs" }), h("div", { class: "face" }));
  seat.append(
    portrait,
    h("div", { class: "about" }),
    h("div", { class: "bid daylight" }),
    h("div", { class: "speech daylight" }),
  );
}

/** @param {Dealt} state */
export function drawSeats(state) {
  const { hand } = state;
  for (const [seat, player] of state.table.seats.entries()) {
    const element = set(seatElement(state, seat), {
      "data-team": sideOf(state, seat),
      "data-on-turn": hand.turn === seat,
      "data-resting": hand.sitting_out.includes(seat) || player.away,
    });
    const part = (/** @type {string} */ name) => all(`.${name}`, element)[0];
    const [name, marks, said] = [nameAt(state, seat), marksOf(state, seat), lastBid(hand, seat)];
    const [held, tricks] = [hand.card_counts[seat], hand.tricks_won[seat]];
    const isBot = Boolean(player.bot || player.covered);
    redraw(part("backs"), [held, seat === state.seat], () => (seat === state.seat ? [] : fan(held)));
    redraw(part("face"), [isBot, player.name, tricks, Boolean(hand.trump)], () => [
      h("span", { class: "avatar", "aria-hidden": "true" }, isBot ? icon("bot") : initial(player.name)),
      hand.trump && h("span", { class: "tricks", "aria-hidden": "true" }, tricks),
    ]);
    redraw(part("about"), [name, marks, held, tricks], () => [
      h("bdi", { class: "name" }, name),
      unseen(`${roleOf(state, seat)} ${t("Cards: {held}. Tricks: {tricks}.", { held, tricks })}`),
      h("span", { class: "marks" }, ...marks.map(([mark, label]) => h("span", { "data-mark": mark }, label))),
    ]);
    redraw(part("bid"), said, () => [
      said && h("span", { class: "bubble", "data-kind": said }, actionLabel(said, seat === hand.dealer)),
    ]);
  }
}

/** @param {string | null | undefined} name */
function initial(name) {
  return name ? [...name][0].toUpperCase() : icon("person");
}

/** @param {number} count */
function fan(count) {
  return Array.from({ length: count }, (_, index) => {
    const back = cardBack();
    back.style.setProperty("--spread", String(index - (count - 1) / 2));
    return back;
  });
}

/**
 * @param {State} state
 * @param {number} seat
 */
function roleOf(state, seat) {
  if (seat === state.seat) return "";
  return sideOf(state, seat) === "us" ? t("Your partner.") : t("An opponent.");
}

/**
 * @param {Dealt} state
 * @param {number} seat
 */
function marksOf({ hand, table }, seat) {
  const { away, covered } = table.seats[seat];
  const makes = hand.maker === seat;
  const pip = SYMBOLS[hand.trump ?? ""];
  /** @type {[unknown, string, string][]} */
  const marks = [
    [hand.dealer === seat, "dealer", t("Dealer")],
    [makes && !hand.alone, "maker", `${pip} ${t("Maker")}`],
    [makes && hand.alone, "alone", `${pip} ${t("Alone")}`],
    [hand.lone_defender === seat, "alone", t("Alone")],
    [hand.sitting_out.includes(seat), "resting", t("Sitting out")],
    [away, "away", t("Away")],
    [covered, "covered", t("Bot covering")],
  ];
  return marks.filter(([applies]) => applies).map(([, mark, label]) => [mark, label]);
}

/**
 * A seat's bid stays until its next turn to bid, or the first card.
 * @param {Hand} hand
 * @param {number} seat
 */
function lastBid(hand, seat) {
  if (hand.trick.length || hand.last_trick || (hand.turn === seat && !hand.trump)) return null;
  const bids = hand.history.filter(
    (action, index) => hand.actors[index] === seat && !action.startsWith("discard"),
  );
  const bid = bids.at(-1);
  // In round two, a pass from round one would read as this round's.
  const roundOnePass =
    hand.up_card_fate === "turned_down" && bids.filter((said) => !said.startsWith("swap")).length < 2;
  if (!bid || (roundOnePass && (seat !== hand.dealer || hand.actors.at(-1) !== seat))) return null;
  return bid.startsWith("swap") ? "swap" : bid;
}
