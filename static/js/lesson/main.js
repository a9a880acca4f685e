// A lesson: a few positions, each answered by making the move.

import { actionLabel, suited } from "../board/cards/names.js";
import { all, byId, fill, h, set, unseen } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { data } from "../shared/page.js";
import "../shared/preferences.js";
import { drawBoard } from "../game/board.js";
import { t } from "../shared/words.js";

/** @import { HandReplay, Question } from "../game/types.js" */

/** @type {Question[]} */
const questions = data.questions;
const learner = { seat: 0, seenBy: 0, names: [t("You"), ...data.names.slice(1)] };
let asked = 0;

/**
 * @param {HandReplay} hand
 * @param {string[]} actions those that the learner may try now
 */
function draw(hand, actions) {
  drawBoard(byId("board"), learner, hand, hand.moves.length, (face, card) => {
    const action = actions.find((each) => each.endsWith(` ${card}`));
    return action ? control(action, "", face) : face;
  });
  const bids = actions.filter((action) => !/^(play|discard) /.test(action));
  // By kind, or the right answer would always come first.
  const place = (/** @type {string} */ bid) => `${bid === "pass"} ${bid.endsWith("alone")} ${bid}`;
  bids.sort((a, b) => place(a).localeCompare(place(b)));
  fill(byId("lesson-bids"), ...bids.map((bid) => bidButton(bid, hand.dealer === learner.seat)));
}

/**
 * @param {string} action
 * @param {string} style
 * @param {import("../shared/dom.js").Child[]} children
 */
function control(action, style, ...children) {
  /** @param {{currentTarget: HTMLElement}} event */
  const onclick = ({ currentTarget }) => answer(action, currentTarget);
  return h("button", { class: style, "data-action": action, onclick }, ...children);
}

/**
 * @param {string} bid
 * @param {boolean} isDealer
 */
function bidButton(bid, isDealer) {
  const [verb, suit] = bid.split(" ");
  const pip = verb === "call" && set(suited(suit), { "aria-hidden": "true" });
  return control(bid, "button", pip, actionLabel(bid, isDealer));
}

/** @param {number} index */
function ask(index) {
  asked = index;
  const { hand, prompt, answers } = questions[index];
  draw(hand, Object.keys(answers));
  set(byId("lesson"), { "data-begun": true });
  set(all("#progress li")[index], { "data-state": "asked" });
  set(fill(byId("feedback")), { "data-right": false });
  byId("begin").hidden = byId("next-question").hidden = true;
  const count = t("Question {number} of {count}.", { number: index + 1, count: questions.length });
  const how = !byId("lesson-bids").children.length && h("small", {}, t("Choose one of your cards."));
  set(fill(byId("prompt"), unseen(count), prompt, how), { hidden: false }).focus();
}

/**
 * @param {string} action
 * @param {HTMLElement} chosen
 */
function answer(action, chosen) {
  const { right, legal, text, hand } = questions[asked].answers[action];
  const fault = legal ? t("✗ Not the best.") : t("✗ The rules do not allow that.");
  fill(byId("feedback"), h("strong", {}, right ? t("✓ Right!") : fault), " ", text);
  set(byId("feedback"), { "data-right": String(right) });
  set(chosen, { "data-tried": true });
  if (hand) moveOn(hand);
  byId("feedback").scrollIntoView({ block: "nearest" });
}

/** @param {HandReplay} hand after the right answer */
function moveOn(hand) {
  draw(hand, []);
  set(all("#progress li")[asked], { "data-state": "done" });
  const isLast = asked === questions.length - 1;
  if (isLast) remember("lessons", { ...recall("lessons", {}), [data.id]: true });
  byId("finished").hidden = !isLast;
  byId("next-question").hidden = isLast;
  (isLast ? all("#finished a")[0] : byId("next-question")).focus();
}

draw(questions[0].hand, []);
set(byId("begin"), { disabled: false, onclick: () => ask(0) });
byId("next-question").onclick = () => ask(asked + 1);
