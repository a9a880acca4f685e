// The hand's moves: a column for each seat, and a row for each round of bids and each trick.

import { nameTag } from "../board/players.js";
import { all, byId, h, icon, render, set, unseen } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { sign, VERDICT_NAMES } from "./verdicts.js";
import { actionWords, gradeOf, ourSide, seenAction, show, thisHand, viewing } from "./viewing.js";

/** @import { HandReplay } from "./types.js" */

const list = byId("moves");
const [LEAST_COLUMN_EMS, LETTER_EMS] = [3.2, 0.6];

// Where the seats' columns would be too narrow for a word, each move is listed with its player's name.
new ResizeObserver(() => {
  const ems = list.clientWidth / Number.parseFloat(getComputedStyle(list).fontSize);
  const letters = viewing.names.flatMap((name) => name.split(/[\s-]/)).map((word) => word.length);
  const isListed = ems < Math.max(LEAST_COLUMN_EMS, LETTER_EMS * Math.max(...letters)) * viewing.names.length;
  requestAnimationFrame(() => set(byId("score-sheet"), { "data-listed": isListed }));
}).observe(list);

export function drawMoves() {
  const { step, names, replay } = viewing;
  const hand = thisHand();
  set(byId("score-sheet"), { style: { "--seats": names.length } });
  const hadFocus = list.contains(document.activeElement);
  const heads = names.map((_, turn) => {
    const each = (hand.dealer + turn + 1) % names.length;
    return h("span", { "data-team": replay.sides[each] === ourSide() ? "us" : "them" }, nameTag(names[each]));
  });
  render(byId("move-names"), heads);
  render(
    list,
    rowsOf(hand).map((row) =>
      h(
        "li",
        {},
        row.map((index) => moveButton(hand, index, row)),
      ),
    ),
  );
  const stop = all("button", list)[Math.max(0, step - 1)];
  if (!stop) return;
  if (hadFocus) stop.focus({ preventScroll: true });
  const lowest = stop.offsetTop + stop.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(stop.offsetTop, Math.max(list.scrollTop, lowest));
}

/** The indexes of the moves in each row. @param {HandReplay} hand */
function rowsOf({ moves, frames }) {
  /** @type {number[][]} */
  const rows = [];
  for (const [index, { seat }] of moves.entries()) {
    const row = rows[rows.length - 1];
    const isLead = frames[index + 1].trick.length === 1;
    if (!row || isLead || row.some((earlier) => moves[earlier].seat === seat)) rows.push([index]);
    else row.push(index);
  }
  return rows;
}

/**
 * @param {HandReplay} hand
 * @param {number} index
 * @param {number[]} row
 */
function moveButton(hand, index, row) {
  const [move, seats] = [hand.moves[index], viewing.names.length];
  const { trick, winning, sitting_out } = hand.frames[row[row.length - 1] + 1];
  const isLead = trick.length > 0 && index === row[0];
  const won = winning === move.seat && trick.length + sitting_out.length === seats;
  const verdict = gradeOf(index)?.verdict;
  const notes = [
    isLead && t("Led"),
    won && t("Won"),
    verdict && VERDICT_NAMES[verdict],
    move.comments.length > 0 && t("Has a comment"),
  ];
  const attributes = {
    "data-led": isLead,
    "data-won": won,
    "aria-current": index === viewing.step - 1 && "step",
    // One tab stop for the whole list; the arrow keys move within it.
    tabindex: index === Math.max(0, viewing.step - 1) ? 0 : -1,
    style: { "grid-column": ((move.seat - hand.dealer - 1 + seats) % seats) + 1 },
    onclick: () => show(viewing.number, index + 1),
  };
  return h(
    "button",
    attributes,
    h("span", { class: "mover unseen" }, viewing.names[move.seat]),
    actionWords(hand, { seat: move.seat, action: seenAction(viewing, move) }),
    verdict && sign(verdict),
    move.comments.length > 0 && icon("chat"),
    unseen(notes.filter(Boolean).join(", ")),
  );
}
