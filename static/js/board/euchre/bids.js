// Euchre's bidding buttons, and the Alone switch that rewrites them. All look alike, so that none is advice.

import { h, unseen } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { actionLabel, cardLabel, cardName, suited } from "../cards/names.js";
import { bidButton, suitSigns } from "../hand.js";

/** @param {string} bid */
const partnered = (bid) => bid.replace(" alone", "");

/** By kind, since the order that they come in may give an answer away. @param {string} bid */
const placeOf = (bid) => `${bid === "pass"} ${bid.endsWith("alone")} ${"schdn".indexOf(bid.split(" ")[1])}`;

/** @type {import("../types.js").Family["bidding"]} */
export function bidding(scene, { bids, draft, amend, spellBids, ids }) {
  const { position, bottom, ringed = [] } = scene;
  const isSwitched = (/** @type {string} */ bid) =>
    !spellBids && bids.includes(bid) && bids.includes(`${bid} alone`);
  const actionOf = (/** @type {string} */ bid) => (isSwitched(bid) && draft.alone ? `${bid} alone` : bid);
  const isRinged = (/** @type {string} */ bid) =>
    (isSwitched(bid) ? ringed.map(partnered) : ringed).includes(bid);

  /** @param {string} bid */
  function button(bid) {
    const action = actionOf(bid);
    return bidButton(scene, bid, action, label(action, position.dealer === bottom), isRinged(bid));
  }

  const swaps = bids.filter((bid) => bid.startsWith("swap"));
  const others = bids
    .filter((bid) => !swaps.includes(bid) && (bid === partnered(bid) || !isSwitched(partnered(bid))))
    .sort((a, b) => placeOf(a).localeCompare(placeOf(b)));
  const isLong = Boolean(spellBids) && others.length > 3;
  const aloneSwitch = h(
    "label",
    {
      class: "switch",
      "data-hinted": others.some((bid) => isRinged(bid) && !ringed.includes(actionOf(bid))),
    },
    t("Alone"),
    h("input", {
      type: "checkbox",
      role: "switch",
      id: ids && "alone",
      checked: Boolean(draft.alone),
      onchange: () => amend({ alone: !draft.alone }),
    }),
  );
  return [
    swaps.length > 0 &&
      h("div", { class: "swaps" }, h("p", {}, t("Going under: swap three for the kitty")), swaps.map(button)),
    others.length > 0 &&
      h("div", { "data-long": isLong }, others.some(isSwitched) && aloneSwitch, others.map(button)),
  ];
}

/**
 * @param {string} action
 * @param {boolean} isDealer
 */
function label(action, isDealer) {
  const [verb, ...rest] = action.split(" ");
  const words = actionLabel(action, isDealer, cardName);
  if (!["call", "swap"].includes(verb)) return words;
  const signs =
    verb === "call"
      ? suitSigns(rest[0], Boolean(rest[1]))
      : rest.map((card) => suited(card[1], cardLabel(card)));
  return [h("span", { "aria-hidden": "true" }, signs), unseen(words)];
}
