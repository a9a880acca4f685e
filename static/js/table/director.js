// Plays out the step from one state to the next: what moves, sounds and is said, and in what order.

import { cardName, suitName } from "../board/cards/names.js";
import { all, byId } from "../shared/dom.js";
import { toast } from "../shared/toast.js";
import { t } from "../shared/words.js";
import { announce } from "./announcer.js";
import { trickCardOf } from "./draw/centre.js";
import { handCard } from "./draw/hand.js";
import { showResult } from "./draw/result.js";
import { seatElement } from "./draw/seats.js";
import { arrive, dealOut, depart, flip, pop } from "./motion.js";
import { hurry, pause, scaled } from "./pace.js";
import { nameAt } from "./seating.js";
import { playCardSound, playTune } from "./sounds.js";
import { actionLine, dealLines, resultSentence, scoreLine, situationLines } from "./wording.js";

/** @import { Dealt, Play, State } from "./types.js" */
/** @typedef {(state: State, status?: string) => void} Draw */

// The same for every move, so that a forced card looks like any other.
const THINKING_MS = 620;
const BIDDING_MS = 850;
const TRICK_RESTS_MS = 950;
const PACKET_MS = 115;

let settledAt = 0;

/**
 * @param {State | null} before
 * @param {State} after
 * @param {Draw} draw
 */
export async function playOut(before, after, draw) {
  const next = /** @type {Dealt} */ (after);
  const follows = before?.hand && before.version + 1 === after.version;
  const isSameGame = before?.table.game_id === after.table.game_id;
  if (isSameGame && after.previous && before.results.length < after.previous.number) {
    // A hand ended while this page was away.
    toast(resultSentence(after, after.previous));
  }
  if (!after.hand) draw(after);
  else if (!after.hand.history.length) await deal(next, draw);
  else if (follows) await move(/** @type {Dealt} */ (before), next, draw);
  else rejoin(next, draw);
  settledAt = performance.now();
}

/**
 * Shows this player's card as played, before the server has answered.
 * @param {Dealt} state
 * @param {string} card
 * @returns {Dealt}
 */
export function withCardPlayed(state, card) {
  const { hand, seat } = state;
  /** @type {Play[]} */
  const trick = hand.phase === "play" ? [...hand.trick, [seat, card]] : [];
  return { ...state, hand: { ...hand, trick, cards: hand.cards.filter((held) => held !== card) } };
}

/**
 * @param {State} state
 * @param {number} seat
 */
const avatarOf = (state, seat) => all(".avatar", seatElement(state, seat))[0].getBoundingClientRect();

/**
 * @param {Dealt} state
 * @param {Draw} draw
 */
function rejoin(state, draw) {
  hurry(false);
  draw(state);
  announce(...situationLines(state));
}

/**
 * @param {Dealt} state
 * @param {Draw} draw
 */
async function deal(state, draw) {
  hurry(false);
  draw(state, t("Dealing…"));
  announce(...dealLines(state));
  const deck = avatarOf(state, state.hand.dealer);
  const flights = [1, 2, 3, 4].flatMap((step) => {
    const seat = (state.hand.dealer + step) % 4;
    const cards = seat === state.seat ? all("#hand .card") : all(".backs .card", seatElement(state, seat));
    // Three each, then two each.
    return cards.map((card, index) =>
      dealOut(card, deck, (step - 1 + (index < 3 ? 0 : 5)) * PACKET_MS + index * 20),
    );
  });
  const [pile, upCard] = all("#kitty .card");
  if (scaled(1)) playCardSound(0.5);
  await Promise.all([...flights, dealOut(pile, deck, 9 * PACKET_MS), flip(upCard, "in", 12 * PACKET_MS)]);
}

/**
 * @param {Dealt} before
 * @param {Dealt} after
 * @param {Draw} draw
 */
async function move(before, after, draw) {
  const action = after.hand.history.at(-1) ?? "";
  const seat = after.hand.actors.at(-1) ?? 0;
  const isPlay = action.startsWith("play");
  if (seat !== after.seat || after.table.seats[seat].covered) {
    await pause(isPlay ? THINKING_MS : BIDDING_MS, performance.now() - settledAt);
  }
  announce(actionLine(after, seat, action));
  if (isPlay) await play(before, after, seat, action.split(" ")[1], draw);
  else await bid(before, after, seat, draw);
  if (after.hand.phase === "over") await endHand(after, draw);
}

/**
 * @param {Dealt} before
 * @param {Dealt} after
 * @param {number} seat
 * @param {Draw} draw
 */
async function bid(before, after, seat, draw) {
  const { hand } = after;
  const fate = hand.up_card_fate === before.hand.up_card_fate ? null : hand.up_card_fate;
  const trumpIsNew = hand.trump !== before.hand.trump;
  const upCard = () => all("#kitty .card:not(.back)")[0];
  // The bid is seen first, with the up-card still lying there.
  const { up_card_fate, cards, card_counts } = before.hand;
  draw(
    fate ? { ...after, hand: { ...hand, up_card_fate, cards, card_counts } } : after,
    fate ? "" : undefined,
  );
  for (const bubble of all(".bubble", seatElement(after, seat))) pop(bubble);
  if (trumpIsNew) {
    announce(t("Trump is {suit}.", { suit: suitName(hand.trump ?? "") }));
    playTune("bid");
    pop(byId("contract"));
  }
  if (!fate) return;
  await pause(450);
  const card = cardName(hand.up_card);
  const from = upCard().getBoundingClientRect();
  if (fate !== "taken") {
    announce(t("The {card} is turned down.", { card }));
    await flip(upCard(), "out");
  } else {
    announce(t("{name} took the {card}.", { name: nameAt(after, hand.dealer), card }));
    if (hand.dealer !== after.seat) await depart(upCard(), avatarOf(after, hand.dealer), 480);
  }
  draw(after);
  const taken = fate === "taken" && handCard(hand.up_card);
  if (taken) await arrive(taken, from, 420);
}

/**
 * @param {Dealt} before
 * @param {Dealt} after
 * @param {number} seat
 * @param {string} card
 * @param {Draw} draw
 */
async function play(before, after, seat, card, draw) {
  const full = after.hand.trick.length ? null : after.hand.last_trick;
  const isThere = trickCardOf(card);
  const from = handCard(card)?.getBoundingClientRect() ?? avatarOf(after, seat);
  if (full) {
    const { tricks_won, last_trick } = before.hand;
    const hand = {
      ...after.hand,
      trick: full.plays,
      winning: full.winner,
      turn: full.winner,
      tricks_won,
      last_trick,
    };
    const taker = t("{name} took the trick", { name: nameAt(after, full.winner) });
    draw({ ...before, hand }, taker);
    announce(taker);
  } else draw(after);
  const landed = trickCardOf(card);
  if (landed && !isThere) {
    if (scaled(1)) playCardSound();
    await arrive(landed, from);
  }
  if (!full) return;
  await pause(TRICK_RESTS_MS);
  const winner = avatarOf(after, full.winner);
  await Promise.all(all("#trick .card").map((played) => depart(played, winner)));
  if (after.hand.phase !== "over") draw(after);
}

/**
 * @param {Dealt} state
 * @param {Draw} draw
 */
async function endHand(state, draw) {
  hurry(false);
  const result = state.results[state.hand.number - 1];
  // The end of the game waits for the end of the hand.
  draw({ ...state, status: "playing" });
  announce(resultSentence(state, result), scoreLine(state));
  await showResult(state, result);
  draw(state);
}
