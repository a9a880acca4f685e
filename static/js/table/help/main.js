// Help without leaving the game. Nothing more is loaded until it is asked for.

import { all } from "../../shared/dom.js";
import { amend, recall } from "../../shared/memory.js";
import { toast } from "../../shared/toast.js";
import { showTip } from "../panels/tips.js";
import { board } from "../stage.js";

/** @import { Dealt, State } from "../types.js" */

const CARDS = "#board .card[data-card], #aids [data-card]";
const WORDS = "#status, #contract, #rank-order, #hand-result :is(h2, p), #board :is(.bubble, .marks)";

/** @param {State} state */
const gameOf = ({ table }) => String(table.rules.game ?? "euchre");

/** @param {() => State | null} latest */
export function offerHelp(latest) {
  /** @param {MouseEvent} event */
  async function onTap({ target, x, y }) {
    const state = latest();
    if (!state || !(target instanceof Element)) return;
    if (target.closest("[data-rules]")) return (await import("./rules.js")).showRules(gameOf(state));
    const [card, words] = [target.closest(CARDS)?.getAttribute("data-card"), target.closest(WORDS)];
    // A card that could be played now has its own answer to a tap.
    const isChoosing = all("#hand [aria-disabled=false]").length > 0 && target.closest("#hand");
    if (!board.scene || !(card || words) || isChoosing) return;
    const { explainCard, explainWord } = await import("./explain.js");
    const line = card
      ? explainCard(card, board.scene.position)
      : words && (await explainWord(words, { x, y }, gameOf(state)));
    if (line) showTip(state, "help", line);
  }
  addEventListener("click", (event) => onTap(event).catch(({ message }) => toast(message)), true);
}

/** After the guided hand, each kind of turn is explained once. @param {Dealt} state on this player's turn */
export async function helpGently(state) {
  const { phase, trick } = state.hand;
  const turn = phase === "play" ? (trick.length ? "follow" : "lead") : phase;
  /** @type {Record<string, boolean>} */
  const met = recall("steps", {});
  if (!met.newcomer || met[turn] || gameOf(state) !== "euchre") return;
  amend("steps", { [turn]: true });
  const line = (await import("./explain.js")).FIRST_TURNS[turn];
  if (line) showTip(state, "help", line);
}
