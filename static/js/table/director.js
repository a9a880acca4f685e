// Plays out the step from one state to the next: what moves, sounds and is said, and in what order.

import { actionLine, resultSentence, scoreLine, trumpLine } from "../board/sentences.js";
import { all, byId } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { announce } from "./announcer.js";
import { noteUndo } from "./autoplay.js";
import { arrive, boxOf, dealOut, depart, flip, pop } from "./motion.js";
import { hurry, pause, scaled } from "./pace.js";
import { showMissedResult, showResult } from "./panels/result.js";
import { nameAt, sceneOf } from "./seating.js";
import { playCardSound, playTune } from "./sounds.js";
import { board } from "./stage.js";
import { aloneLine, cardsLines, contractLines, dealLines, situationLines, upCardLine } from "./wording.js";

/** @import { Play } from "../board/types.js" */
/** @import { Dealt, State } from "./types.js" */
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
  if (!after.hand) draw(after);
  else if (follows && isUndo(/** @type {Dealt} */ (before), next)) takeBack(next, draw);
  else if (!after.hand.history.length) await deal(next, draw);
  else if (follows) await move(/** @type {Dealt} */ (before), next, draw);
  else rejoin(next, draw);
  settledAt = performance.now();
}

/**
 * @param {Dealt} before
 * @param {Dealt} after
 */
const isUndo = (before, after) =>
  before.table.game_id === after.table.game_id &&
  before.hand.number === after.hand.number &&
  before.hand.history.length > after.hand.history.length;

/**
 * @param {Dealt} state
 * @param {Draw} draw
 */
function takeBack(state, draw) {
  noteUndo(state);
  announce(state.seat === null ? t("A move is taken back.") : t("Your move is taken back."));
  rejoin(state, draw);
}

/**
 * Shows this player's card as played, before the server has answered.
 * @param {Dealt} state
 * @param {string} card
 * @returns {Dealt}
 */
export function withCardPlayed(state, card) {
  const { hand } = state;
  /** @type {Play[]} */
  const trick = hand.phase === "play" ? [...hand.trick, [state.seat ?? 0, card]] : [];
  const place = hand.cards.lastIndexOf(card);
  return { ...state, hand: { ...hand, trick, cards: hand.cards.filter((_, index) => index !== place) } };
}

/** @param {number} seat */
const avatarOf = (seat) => boxOf(board.atSeat(seat, ".avatar")[0]);

/**
 * @param {Dealt} state
 * @param {Draw} draw
 */
function rejoin(state, draw) {
  hurry(false);
  draw(state);
  showMissedResult(state);
  announce(...situationLines(state));
}

/**
 * @param {Dealt} state
 * @param {Draw} draw
 */
async function deal(state, draw) {
  hurry(false);
  draw(state, t("Dealing…"));
  showMissedResult(state);
  announce(...dealLines(state));
  const deck = avatarOf(state.hand.dealer);
  const { sides, dealer } = state.hand;
  const flights = sides.flatMap((_, turn) => {
    const seat = (dealer + 1 + turn) % sides.length;
    const cards = seat === (state.seat ?? 0) ? all("#hand .card") : board.atSeat(seat, ".backs .card");
    // In two rounds, however many cards there are.
    return cards.map((card, index) =>
      dealOut(card, deck, (turn + (index < cards.length / 2 ? 0 : 5)) * PACKET_MS + index * 20),
    );
  });
  /** @type {(HTMLElement | undefined)[]} */
  const [pile, upCard] = all("#kitty .card");
  if (scaled(1)) playCardSound(0.5);
  await Promise.all([
    ...flights,
    pile && dealOut(pile, deck, 9 * PACKET_MS),
    upCard && flip(upCard, "in", 12 * PACKET_MS),
  ]);
}

/**
 * @param {Dealt} before
 * @param {Dealt} after
 * @param {Draw} draw
 */
async function move(before, after, draw) {
  const { history, actors } = after.hand;
  const [action, seat] = [history[history.length - 1], actors[actors.length - 1]];
  const isPlay = action.startsWith("play");
  if (seat !== after.seat || after.table.seats[seat].covered) {
    await pause(isPlay ? THINKING_MS : BIDDING_MS, performance.now() - settledAt);
  }
  announce(actionLine(sceneOf(after), seat, action));
  if (isPlay) await play(before, after, seat, action.split(" ")[1], draw);
  else await bid(before, after, seat, action, draw);
  if (after.hand.phase === "over") await endHand(after, draw);
}

/**
 * @param {Dealt} before
 * @param {Dealt} after
 * @param {number} seat
 * @param {string} action
 * @param {Draw} draw
 */
async function bid(before, after, seat, action, draw) {
  const { hand } = after;
  const fate = hand.up_card_fate === before.hand.up_card_fate ? null : hand.up_card_fate;
  const alone = /alone|moon/.test(action) && seat !== after.seat && aloneLine(after, seat);
  // The bid is seen first, with the up-card still lying there.
  const { up_card_fate, cards, card_counts } = before.hand;
  draw(
    fate ? { ...after, hand: { ...hand, up_card_fate, cards, card_counts } } : after,
    alone || (fate ? "" : undefined),
  );
  for (const bubble of board.atSeat(seat, ".words .bubble")) pop(bubble);
  if (hand.trump !== before.hand.trump) {
    announce(trumpLine(hand.trump ?? ""), ...contractLines(after));
    playTune("bid");
    pop(byId("contract"));
  }
  const seesNewCards = before.hand.phase === "blind" || (!fate && hand.cards.length > cards.length);
  if (seesNewCards) announce(...cardsLines(after));
  if (alone) announce(alone);
  if (!fate && !alone) return;
  await pause(alone ? 1400 : 450);
  const upCard = fate && board.cardIn("kitty", hand.up_card);
  const from = upCard ? boxOf(upCard) : null;
  if (upCard) {
    announce(upCardLine(after));
    if (fate !== "taken") await flip(upCard, "out");
    else if (hand.dealer !== after.seat) await depart(upCard, avatarOf(hand.dealer), 480);
  }
  draw(after);
  const taken = fate === "taken" && board.cardIn("hand", hand.up_card);
  if (taken && from) await arrive(taken, from, 420);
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
  const isThere = board.cardIn("trick", card, seat);
  const held = seat === after.seat ? board.cardIn("hand", card) : null;
  const from = held ? boxOf(held) : avatarOf(seat);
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
  const landed = board.cardIn("trick", card, seat);
  if (landed && !isThere) {
    if (scaled(1)) playCardSound();
    await arrive(landed, from);
  }
  if (!full) return;
  await pause(TRICK_RESTS_MS);
  const winner = avatarOf(full.winner);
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
  announce(resultSentence(sceneOf(state), result), scoreLine(sceneOf(state), state.score));
  await showResult(state);
  draw(state);
}
