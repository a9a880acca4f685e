// A lesson: a few positions, each answered by making the move.

import { Board } from "../board/board.js";
import { botFace, botName, personFace } from "../board/players.js";
import { all, byId, h, render, set, unseen } from "../shared/dom.js";
import { amend } from "../shared/memory.js";
import { data } from "../shared/page.js";
import { t } from "../shared/words.js";

/** @import { Question } from "../game/types.js" */
/** @typedef {{asked: number | null, tried: string[]}} Place `asked` is null before the lesson begins. */

const LEARNER = 0;
/** @type {Question[]} */
const questions = data.questions;
const players = questions[0].position.sides.map((_, seat) =>
  seat === LEARNER
    ? { name: t("You"), face: personFace({ face: null, number: 1 }) }
    : { name: botName(seat), face: botFace(seat) },
);
const board = new Board(byId("board"), { onChoose: answer, spellBids: true });

/** @type {Place} It is kept in this tab's history, so a reload or a change of language does not lose it. */
let place = history.state ?? { asked: null, tried: [] };

/** @param {Place} next */
function moveTo(next) {
  place = next;
  history.replaceState(place, "");
  draw();
}

/** @param {number} asked */
function ask(asked) {
  moveTo({ asked, tried: [] });
  byId("prompt").focus();
}

/** @param {string} action */
function answer(action) {
  const { asked, tried } = place;
  if (asked === null) return;
  moveTo({ asked, tried: [...tried, action] });
  byId("feedback").scrollIntoView({ block: "nearest" });
  if (!questions[asked].answers[action].right) return;
  const isLast = asked === questions.length - 1;
  if (isLast) amend("lessons", { [data.id]: true });
  (isLast ? all("#finished a")[0] : byId("next-question")).focus();
}

function draw() {
  const { asked, tried } = place;
  const { position, prompt, answers } = questions[asked ?? 0];
  const latest = answers[tried[tried.length - 1]];
  const isSolved = Boolean(latest?.right);
  const moves = asked === null || isSolved ? [] : Object.keys(answers);
  const shown = latest?.position ?? position;
  board.show({
    position: shown,
    players,
    bottom: LEARNER,
    seenBy: LEARNER,
    moves,
    tried,
    score: shown.score,
  });
  if (asked === null) return;

  set(byId("lesson"), { "data-begun": true, "data-solved": isSolved });
  for (const [index, step] of all("#progress li").entries()) {
    set(step, { "data-state": index < asked + Number(isSolved) ? "done" : index === asked && "asked" });
  }
  const count = t("Question {number} of {count}.", { number: asked + 1, count: questions.length });
  const how = ["play", "discard"].includes(position.phase) && h("small", {}, t("Choose one of your cards."));
  set(render(byId("prompt"), unseen(count), prompt, how), { hidden: false });
  set(render(byId("feedback"), latest && verdict(latest)), { "data-right": latest && `${isSolved}` });
  const isLast = asked === questions.length - 1;
  byId("begin").hidden = true;
  byId("next-question").hidden = !isSolved || isLast;
  byId("finished").hidden = !isSolved || !isLast;
}

/** @param {Question["answers"][string]} answer */
function verdict({ right, legal, text }) {
  const fault = legal ? t("✗ Not the best.") : t("✗ The rules do not allow that.");
  return [h("strong", {}, right ? t("✓ Right!") : fault), h("p", {}, text)];
}

draw();
set(byId("begin"), { disabled: false, onclick: () => ask(0) });
byId("next-question").onclick = () => ask(Number(place.asked) + 1);
