// The moment on show: its cards, what just happened, and what the coach makes of it.

import "../board/bid/family.js";
import { Board } from "../board/board.js";
import { dealLine, resultSentence } from "../board/sentences.js";
import { goTo, onPress, post } from "../shared/api.js";
import { byId, h, render, set } from "../shared/dom.js";
import { data } from "../shared/page.js";
import { t, tParts } from "../shared/words.js";
import { keepPlace } from "./navigation.js";
import { isOwn } from "./source.js";
import { countsPoints, lossOf, sign, VERDICT_NAMES } from "./verdicts.js";
import { actionWords, gradeOf, isOver, scene, seenAction, thisHand, viewing } from "./viewing.js";

/** @import { Decision, HandReplay, Move } from "./types.js" */

const tryAgain = byId("try-again");
const board = new Board(byId("board"));

onPress(tryAgain, async () => {
  const table = await post(`${data.api}/practice`, { hand: viewing.number, index: viewing.step - 1 });
  keepPlace();
  await goTo(`/tables/${table.id}`);
});

export function drawMoment() {
  const { step, seat, seenBy } = viewing;
  const hand = thisHand();
  const move = step ? hand.moves[step - 1] : null;
  // A grade names cards that only its own seat could see.
  const grade = (seenBy ?? seat) === seat ? gradeOf(step - 1) : undefined;
  const shown = scene();
  set(byId("viewer"), { "data-crowded": shown.players.length > 4 || shown.position.hand_size > 6 });
  board.show({ ...shown, ringed: grade && grade.verdict !== "good" ? [grade.best] : [] });
  render(byId("caption"), move ? moveLines(hand, move, grade) : dealLines());
  set(byId("moment"), { "data-verdict": grade?.verdict });
  const canTry = isOwn && isOver() && move?.seat === seat && move.choice;
  tryAgain.hidden = !canTry;
}

function dealLines() {
  return [
    h("p", { class: "headline" }, dealLine(scene())),
    h("small", {}, t("Step through it with the arrows, or choose any move.")),
  ];
}

/**
 * @param {HandReplay} hand
 * @param {Move} move
 * @param {Decision} [grade]
 */
function moveLines(hand, move, grade) {
  const { names, step } = viewing;
  const { trick, winning, sitting_out } = hand.frames[step];
  const what = actionWords(hand, { seat: move.seat, action: seenAction(viewing, move) });
  const taker = winning !== null && trick.length + sitting_out.length === names.length && names[winning];
  return [
    h(
      "p",
      { class: "headline" },
      h("span", {}, tParts("{name}: {what}", { name: h("bdi", {}, names[move.seat]), what })),
      grade && h("span", { class: "verdict" }, sign(grade.verdict), VERDICT_NAMES[grade.verdict]),
    ),
    grade && gradeLines(hand, grade),
    move.covered && h("small", {}, t("A bot made this move, so it is not graded.")),
    move.stood_in && h("small", {}, t("Club stood in for Expert on this move.")),
    move.hinted && h("small", {}, t("Made after a hint.")),
    taker && h("p", {}, t("{name} took the trick", { name: taker })),
    step === hand.moves.length && resultLine(hand),
    move.comments.map((comment) => h("p", { class: "note comment", dir: "auto" }, comment)),
  ];
}

/**
 * @param {HandReplay} hand
 * @param {Decision} grade
 */
function gradeLines(hand, grade) {
  const { verdict, best, reason, mattered } = grade;
  const why = reason && h("p", {}, reason);
  if (verdict === "good")
    return [mattered ? why : h("p", {}, t("No other choice was clearly better or worse."))];
  const what = h("strong", {}, actionWords(hand, { seat: viewing.seat, action: best }));
  const parts = { what, cost: h("strong", {}, lossOf(grade)) };
  const better = countsPoints()
    ? tParts("Better: {what}. Points lost: {cost}.", parts)
    : tParts("Better: {what}. Chance lost: {cost}.", parts);
  return [h("p", {}, better), why];
}

/** @param {HandReplay} hand */
function resultLine({ result }) {
  const { maker, trump, alone, lone_defender } = scene().position;
  // In another's game, the sides go by their names.
  const told = isOwn ? scene() : { ...scene(), us: null };
  const words = result
    ? resultSentence(told, { ...result, maker, trump, alone, lone_defender })
    : t("The record stops here.");
  return h("p", { class: "note" }, words);
}
