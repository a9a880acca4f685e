// The coach's advice for this turn.

import { actionLabel, cardName } from "../../board/cards/names.js";
import { all, byId, fill, h, set } from "../../shared/dom.js";
import { percent, t } from "../../shared/words.js";
import { announce } from "../announcer.js";

/** @import { Dealt, Send } from "../types.js" */
/** @typedef {{version: number, best: string, values: Record<string, number>, close: boolean, reason: string | null}} Hint */

const panel = byId("hint");
const button = byId("ask-hint");

/** @type {Dealt | null} The turn that a hint was asked for. */
let asked = null;
let advised = "";

byId("close-hint").onclick = cancelHint;
byId("bids").addEventListener("change", pointAtAdvice);

export function cancelHint() {
  if (!asked) return;
  asked = null;
  if (panel.contains(document.activeElement)) button.focus({ preventScroll: true });
  panel.hidden = true;
  advised = "";
  pointAtAdvice();
}

/**
 * @param {Dealt} state
 * @param {boolean} myTurn
 * @param {Send} send
 */
export function drawHintButton(state, myTurn, send) {
  if (!myTurn || asked?.version !== state.version) cancelHint();
  button.hidden = !state.table.hints_allowed || state.hand.sitting_out.includes(state.seat);
  set(button, { "aria-disabled": String(!myTurn) });
  button.onclick = () => {
    if (asked) cancelHint();
    else if (myTurn) {
      asked = state;
      fill(byId("hint-body"), h("p", {}, t("Thinking…")));
      panel.hidden = false;
      send({ type: "hint", version: state.version });
    }
  };
}

/** @param {Hint} hint */
export function showHint({ version, best, values, close, reason }) {
  if (asked?.version !== version) return;
  const isDealer = asked.hand.dealer === asked.seat;
  const ranked = Object.keys(values).sort(
    (a, b) => Number(b === best) - Number(a === best) || values[b] - values[a],
  );
  const verdict = (/** @type {string} */ what) =>
    close ? t("A close call: {what}", { what }) : t("Best: {what}", { what });
  fill(
    byId("hint-body"),
    h("strong", {}, verdict(actionLabel(best, isDealer))),
    reason && h("p", {}, reason),
    h("small", {}, t("Our chance of winning the game")),
    h(
      "ul",
      {},
      ...ranked.map((action) =>
        h("li", {}, `${actionLabel(action, isDealer)} `, h("b", {}, percent(values[action]))),
      ),
    ),
  );
  announce(verdict(actionLabel(best, isDealer, (card) => cardName(card))), reason ?? "");
  advised = best;
  pointAtAdvice();
}

/** At the advised move, or at the Alone switch while that stands in its way. */
function pointAtAdvice() {
  const controls = all("#play-area [data-action], #bids .switch");
  const move = controls.find((control) => control.dataset.action === advised);
  const target = advised && (move ?? controls.find((control) => control.matches(".switch")));
  for (const control of controls) set(control, { "data-hinted": control === target });
}
