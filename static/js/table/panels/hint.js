// The coach's advice for this turn.

import { actionLabel, cardName } from "../../board/cards/names.js";
import { roughWords } from "../../board/sentences.js";
import { byId, h, render, set } from "../../shared/dom.js";
import { signed } from "../../shared/scores.js";
import { percent, t } from "../../shared/words.js";
import { announce } from "../announcer.js";
import { send } from "../outbox.js";
import { sitsOut } from "../seating.js";

/** @import { Dealt } from "../types.js" */
/** @typedef {{version: number, best: string, values: Record<string, number>, close: boolean, reason: string | null, rough?: boolean}} Hint */

const MOST_LISTED = 7;
// In a game of set length a value is a half, plus this for each point: see docs/bots.md.
const POINT_WORTH = 0.06;

const panel = byId("hint");
const button = byId("ask-hint");

/** @type {Dealt | null} The turn that a hint was asked for. */
let asked = null;
/** @type {string[]} */
let advised = [];
let onChange = () => {};

/** The moves to ring. */
export const advice = () => advised;

/** @param {() => void} listener */
export function onAdvice(listener) {
  onChange = listener;
}

byId("close-hint").onclick = cancelHint;

function forget() {
  asked = null;
  advised = [];
  set(byId("room"), { "data-hinting": false });
  panel.hidden = true;
}

export function cancelHint() {
  forget();
  onChange();
}

/**
 * @param {Dealt} state
 * @param {boolean} myTurn
 */
export function drawHintButton(state, myTurn) {
  const isAllowed = state.table.hints_allowed && state.seat !== null && (myTurn || !sitsOut(state));
  if (asked && !(myTurn && isAllowed && asked.version === state.version)) forget();
  set(button, { hidden: !isAllowed, "aria-disabled": String(!myTurn) }).onclick = () => {
    if (asked) cancelHint();
    else if (myTurn && send({ type: "hint", version: state.version })) {
      asked = state;
      render(byId("hint-body"), h("p", {}, t("Thinking…")));
      panel.hidden = false;
      set(byId("room"), { "data-hinting": true });
      panel.scrollIntoView({ block: "nearest" });
    }
  };
}

/** @param {Hint} hint */
export function showHint({ version, best, values, close, reason, rough }) {
  if (asked?.version !== version) return;
  const isDealer = asked.hand.dealer === asked.seat;
  const ranked = Object.keys(values).sort(
    (a, b) => Number(b === best) - Number(a === best) || values[b] - values[a],
  );
  const verdict = (/** @type {string} */ what) =>
    close ? t("A close call: {what}", { what }) : t("Best: {what}", { what });
  const inPoints = "hands" in asked.table.rules;
  const figure = (/** @type {number} */ value) =>
    inPoints ? signed((value - 0.5) / POINT_WORTH, 2) : percent(value);
  const ofWinning =
    asked.hand.sides.length < 4 ? t("Your chance of winning the game") : t("Our chance of winning the game");
  const caution = rough && roughWords();
  const chances = ranked
    .slice(0, MOST_LISTED)
    .map((action) => h("li", {}, `${actionLabel(action, isDealer)} `, h("b", {}, figure(values[action]))));
  render(
    byId("hint-body"),
    h("strong", {}, verdict(actionLabel(best, isDealer))),
    reason && h("p", {}, reason),
    h("small", {}, inPoints ? t("Points to expect from this hand") : ofWinning),
    h("ul", {}, chances),
    caution && h("small", { "data-rough": true }, caution),
  );
  announce(
    verdict(actionLabel(best, isDealer, (card) => cardName(card))),
    reason ?? "",
    ...(caution ? [caution] : []),
  );
  advised = [best];
  onChange();
}
