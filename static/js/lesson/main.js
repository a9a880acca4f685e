// A lesson or the guided hand: a few positions, each answered by making the move.

import { Board } from "../board/board.js";
import { botFace, botName, personFace } from "../board/players.js";
import { goTo, onPress, post } from "../shared/api.js";
import { all, byId, h, render, set, unseen } from "../shared/dom.js";
import { amend } from "../shared/memory.js";
import { data } from "../shared/page.js";
import { t } from "../shared/words.js";

/** @import { Question } from "./types.js" */
/** @typedef {{asked: number | null, tried: string[]}} Place `asked` is null before the lesson begins. */

const LEARNER = 0;
const CARD_MS = 600;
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

let nextCard = 0;

/** @param {Place} next */
function moveTo(next) {
  place = next;
  history.replaceState(place, "");
  draw(0);
}

/** @param {number} asked */
function ask(asked) {
  moveTo({ asked, tried: [] });
  byId("prompt").focus();
  byId("idea").scrollIntoView({ block: "nearest" });
}

/** @param {string} action */
function answer(action) {
  const { asked, tried } = place;
  if (asked === null) return;
  moveTo({ asked, tried: [...tried, action] });
  if (questions[asked].answers[action].right && asked === questions.length - 1) {
    amend("lessons", { [data.id]: true });
  }
}

/** @param {number} step how many of the others' cards have followed the answer so far */
function draw(step) {
  const { asked, tried } = place;
  const { position, idea, prompt, why, answers } = questions[asked ?? 0];
  const chosen = answers[tried[tried.length - 1]];
  const positions = chosen?.positions ?? [];
  const isPlaying = step < positions.length - 1;
  clearTimeout(nextCard);
  if (isPlaying) nextCard = setTimeout(() => draw(step + 1), CARD_MS);
  const latest = isPlaying ? undefined : chosen;
  const isOnlyTold = !Object.keys(answers).length;
  const isSolved = isOnlyTold || Boolean(latest?.right);
  const moves = asked === null || chosen?.right ? [] : Object.keys(answers);
  const shown = positions[Math.min(step, positions.length - 1)] ?? position;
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
  if (idea) render(byId("idea"), idea);
  byId("introduction").hidden = Boolean(idea);
  const how =
    !idea && ["play", "discard"].includes(position.phase) && h("small", {}, t("Choose one of your cards."));
  set(render(byId("prompt"), unseen(count), prompt, how), { hidden: false });
  const said = isOnlyTold ? h("p", {}, why) : latest && verdict(latest, Boolean(idea));
  set(render(byId("feedback"), said), { "data-right": said && `${isSolved}` });
  const isLast = asked === questions.length - 1;
  byId("begin").hidden = true;
  byId("next-question").hidden = !isSolved || isLast;
  byId("finished").hidden = !isSolved || !isLast;
  if (!said) return;
  byId("feedback").scrollIntoView({ block: "nearest" });
  if (isSolved) (isLast ? all("#finished > *")[0] : byId("next-question")).focus();
}

/**
 * @param {Question["answers"][string]} answer
 * @param {boolean} isGuided
 */
function verdict({ right, legal, text }, isGuided) {
  const weaker = isGuided ? t("Not this time.") : t("✗ Not the best.");
  const fault = legal ? weaker : t("✗ The rules do not allow that.");
  return [h("strong", {}, right ? t("✓ Right!") : fault), h("p", {}, text)];
}

for (const button of all("#real-game")) {
  onPress(button, async () => {
    amend("steps", { newcomer: true });
    await goTo(`/tables/${(await post("/api/tables", { level: "casual", hints: true })).id}`);
  });
}
draw(Number.POSITIVE_INFINITY);
set(byId("begin"), { disabled: false, onclick: () => ask(0) });
byId("next-question").onclick = () => ask(Number(place.asked) + 1);
