// The bidding buttons, and the Alone switch that rewrites them.

import { actionLabel, cardLabel, cardName, suited, suitName } from "../../board/cards/names.js";
import { byId, fill, h, redraw, set, unseen } from "../../shared/dom.js";
import { listOf, t } from "../../shared/words.js";

/** @import { Dealt, Hand } from "../types.js" */

const alone = h("input", { type: "checkbox", role: "switch", id: "alone" });
let drawnHand = "";

/**
 * @param {Dealt} state
 * @param {boolean} myTurn
 */
export function drawBids({ hand, seat, table }, myTurn) {
  const container = byId("bids");
  const thisHand = `${table.game_id} ${hand.number}`;
  if (thisHand !== drawnHand) alone.checked = false;
  drawnHand = thisHand;
  const legal = myTurn && !["discard", "play"].includes(hand.phase) ? hand.legal : [];
  const hadFocus = container.contains(document.activeElement);
  redraw(container, [thisHand, legal], () => (legal.length ? controls(hand, seat === hand.dealer) : []));
  if (hadFocus && !container.contains(document.activeElement)) byId("hand").focus({ preventScroll: true });
}

/**
 * @param {Hand} hand
 * @param {boolean} isDealer
 */
function controls({ legal }, isDealer) {
  const swaps = legal.filter((action) => action.startsWith("swap"));
  const loners = legal.filter((action) => action.endsWith(" alone"));
  const buttons = loners.map(() => h("button"));
  const partnered = (/** @type {string} */ loner) => loner.replace(" alone", "");
  const mayChoose = loners.some((loner) => legal.includes(partnered(loner)));
  const rewrite = () => {
    for (const [index, loner] of loners.entries()) {
      label(buttons[index], alone.checked || !mayChoose ? loner : partnered(loner), isDealer);
    }
  };
  alone.onchange = rewrite;
  rewrite();
  const plain = (/** @type {string} */ action) => label(h("button"), action, isDealer);
  return [
    swaps.length > 0 && h("div", { class: "swaps" }, ...swaps.map(plain)),
    h(
      "div",
      {},
      mayChoose && h("label", { class: "switch" }, t("Alone"), alone),
      ...buttons,
      legal.includes("pass") && plain("pass"),
    ),
  ];
}

/**
 * @param {HTMLElement} button
 * @param {string} action
 * @param {boolean} isDealer
 */
function label(button, action, isDealer) {
  const [verb, suit] = action.split(" ");
  const style = { call: "two-line", swap: "two-line", order: "gold", defend: "gold" }[verb] ?? "";
  set(button, {
    class: `button ${style}`,
    "data-action": action,
    "aria-label": verb === "call" && actionLabel(action, isDealer),
  });
  if (verb === "call") return fill(button, suited(suit), suitName(suit));
  if (verb === "swap") {
    const cards = action.split(" ").slice(1);
    const faces = h(
      "span",
      { "aria-hidden": "true" },
      ...cards.map((card) => suited(card[1], cardLabel(card))),
    );
    return fill(button, t("Going under"), faces, unseen(listOf(cards.map((card) => cardName(card)))));
  }
  return fill(button, actionLabel(action, isDealer));
}
