// Bid Euchre's controls: − and + choose a number, and the suit that is then pressed makes the bid.

import { h, unseen } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { actionLabel, suited } from "../cards/names.js";
import { bidButton, suitSigns } from "../hand.js";

/** @import { Child } from "../../shared/dom.js" */

// A page that spells out this few bids has room for a button each.
const FEW = 3;

/** @param {string} bid */
const amountOf = (bid) => bid.split(" ")[1];

/** @param {string | number} amount */
export const amountLabel = (amount) => (amount === "moon" ? t("Moon") : String(amount));

/** "5 ♥", "Moon NT" or "4". @param {string} bid */
export function bidSigns(bid) {
  const [, amount, suit] = bid.split(" ");
  return [amountLabel(amount), suit && [" ", suited(suit)]];
}

/** @type {import("../types.js").Family["bidding"]} */
export function bidding(scene, { bids, draft, amend, spellBids }) {
  /** @type {(action: string, signs?: Child, as?: string) => Child} */
  const button = (action, signs, as = action) => {
    const words = actionLabel(action, false);
    const label = signs ? [h("span", { "aria-hidden": "true" }, signs), unseen(words)] : words;
    return bidButton(scene, as, action, label);
  };
  const offers = bids.filter((bid) => bid.startsWith("bid"));
  if (!offers.length || (spellBids && bids.length <= FEW)) {
    const buttons = bids.map((bid) => button(bid, bid.startsWith("call") && suitSigns(amountOf(bid))));
    return bids.length > 0 && h("div", {}, buttons);
  }

  // Advice moves the number once, and the player may then move it on.
  const advised = scene.ringed?.find((bid) => offers.includes(bid));
  if (advised && advised !== draft.advised) Object.assign(draft, { advised, amount: amountOf(advised) });
  const amounts = [...new Set(offers.map(amountOf))];
  const amount = String(draft.amount ?? amounts[0]);
  const [place, isMoon] = [amounts.indexOf(amount), amount === "moon"];

  /** @type {(key: string, sign: string, label: string, to: string | undefined) => Child} */
  const step = (key, sign, label, to) =>
    h(
      "button",
      {
        "data-key": key,
        "data-repeats": true,
        "aria-label": label,
        "aria-disabled": String(!to),
        onclick: () => to && amend({ amount: to }),
      },
      sign,
    );
  const stepper = h(
    "div",
    { class: "stepper" },
    step("-", "−", t("Bid less"), amounts[place - 1]),
    h("output", {}, amountLabel(amount)),
    step("+", "+", t("Bid more"), amounts[place + 1]),
  );
  const moon =
    amounts.includes("moon") &&
    h(
      "button",
      {
        class: "moon",
        "data-key": "m",
        "aria-pressed": String(isMoon),
        onclick: () => amend({ amount: isMoon ? amounts[0] : "moon" }),
      },
      t("Moon"),
    );
  const suits = offers
    .filter((bid) => amountOf(bid) === amount)
    .map((bid) => {
      const suit = bid.split(" ")[2];
      if (!suit) return button(bid, null, "order");
      const signs = [h("small", {}, amountLabel(amount)), suited(suit)];
      return button(bid, signs, `call ${suit}`);
    });
  const pass = bids.includes("pass") && button("pass");
  if (suits.length === 1) return h("div", {}, stepper, moon, suits, pass);
  return [h("div", {}, stepper, moon, pass), h("div", { class: "offers" }, suits)];
}
