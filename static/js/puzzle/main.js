// One puzzle after another. The address names the one on show, so a reload finds it again.

import { Board } from "../board/board.js";
import { prompt } from "../board/sentences.js";
import { analysisUrl } from "../shared/analysis_link.js";
import { get, onPress, post } from "../shared/api.js";
import { byId, h, render, set } from "../shared/dom.js";
import { base, data } from "../shared/page.js";
import { choiceLabel, sceneOf } from "../shared/positions.js";
import { signed } from "../shared/scores.js";
import { story } from "../shared/story.js";
import { toast } from "../shared/toast.js";
import { t, tParts } from "../shared/words.js";

/** @import { Answer, Puzzle } from "./types.js" */

const board = new Board(byId("board"), { onChoose: answer, spellBids: true });
const address = new URL(location.href);
/** @type {Puzzle} */
let puzzle;
let isSending = false;

/** @param {string} id */
async function load(id) {
  const wish = new URLSearchParams(Object.entries(data).filter(([, value]) => value));
  puzzle = await get(`/api/puzzles/${encodeURIComponent(id)}?${wish}`);
  address.searchParams.set("id", puzzle.id);
  history.replaceState(null, "", address);
  draw();
}

/** @param {string} action */
async function answer(action) {
  if (isSending) return;
  isSending = true;
  try {
    const { rating, ...marked } = await post(`/api/puzzles/${puzzle.id}`, { action });
    puzzle = { ...puzzle, rating, answer: marked };
    draw();
    byId("next-puzzle").focus();
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
  isSending = false;
}

function draw() {
  const { position, view, legal, own, rating, answer } = puzzle;
  const scene = sceneOf(view, position);
  const marks = answer && { ringed: [answer.best], tried: answer.solved ? [] : [answer.action] };
  board.show({ ...scene, ...marks, moves: answer ? [] : legal, status: answer ? "" : prompt(view) });
  set(render(byId("rating"), t("Puzzle rating {rating}", { rating })), { hidden: false });
  render(byId("prompt"), own ? t("From one of your games: find a better move.") : t("Find the best move."));
  set(render(byId("story"), story(scene)), { hidden: !view.history.length });
  set(render(byId("feedback"), answer && verdict(answer)), {
    "data-right": answer && String(answer.solved),
  });
  set(byId("analyse"), { href: analysisUrl(position) });
  byId("afterwards").hidden = !answer;
}

/** @param {Answer} answer */
function verdict({ action, solved, best, reason, costs, first, from }) {
  const isDealer = puzzle.position.dealer === puzzle.position.seat;
  const parts = {
    best: h("b", {}, choiceLabel(best, isDealer)),
    yours: choiceLabel(action, isDealer),
    points: h("span", {}, costs[action]?.toFixed(2)),
  };
  const change = first?.action === action && t("Rating {change}", { change: signed(first.change, 0) });
  const review = from && `${base}/games/${from.game}#${from.hand}.${from.index + 1}`;
  return [
    h("p", { class: "row spread" }, h("strong", {}, solved ? t("✓ Right!") : t("✗ Not the best.")), change),
    action !== best &&
      h(
        "p",
        {},
        ...(solved
          ? tParts("Also good: {best}.", parts)
          : tParts("Best: {best}. Your choice, {yours}, gives up {points} points.", parts)),
      ),
    reason && h("p", {}, reason),
    review && h("a", { href: review }, t("See it in that game")),
  ];
}

byId("theme").onchange = ({ target }) => {
  const { value } = /** @type {HTMLSelectElement} */ (target);
  location.search = value && `?theme=${value}`;
};

onPress(byId("next-puzzle"), async () => {
  await load("next");
  byId("prompt").focus();
});

load(address.searchParams.get("id") ?? "next")
  .catch((error) => (error.cause === "not_found" ? load("next") : Promise.reject(error)))
  .catch((error) => {
    render(byId("prompt"), error.message);
    set(byId("load-again"), { hidden: false, onclick: () => location.reload() });
  });
