// The bidding buttons, and the Alone switch that rewrites them. All look alike, so that none is advice.

import { all, fill, h, keepFocus, redraw, set, unseen } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { actionLabel, cardLabel, cardName, suited, suitName } from "./cards/names.js";
import { isCardMove } from "./hand.js";

/** @import { Options, Scene } from "./types.js" */

const partnered = (/** @type {string} */ bid) => bid.replace(" alone", "");

export class Bids {
  /** @type {Scene | null} */
  #scene = null;
  /** The decision that the switch was set for. */
  #decision = "";
  #alone;
  #container;
  #hand;
  #spelled;

  /**
   * @param {HTMLElement} container
   * @param {HTMLElement} hand takes the focus when the bids go
   * @param {Options} options
   */
  constructor(container, hand, { ids, spellBids }) {
    this.#container = container;
    this.#hand = hand;
    this.#spelled = spellBids;
    const onchange = () => this.#scene && this.draw(this.#scene);
    this.#alone = h("input", { type: "checkbox", role: "switch", id: ids && "alone", onchange });
  }

  /** Whether these take more than one row. @param {string[]} moves */
  isLong(moves) {
    return Boolean(this.#spelled) && moves.filter((move) => !isCardMove(move)).length > 3;
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#scene = scene;
    const { position, moves = [], ringed = [], tried = [] } = scene;
    const decision = `${position.number} ${position.up_card} ${position.history}`;
    if (decision !== this.#decision) this.#alone.checked = false;
    this.#decision = decision;
    const bids = moves.filter((move) => !isCardMove(move));
    const isSwitched = (/** @type {string} */ bid) => !this.#spelled && bids.includes(`${bid} alone`);
    keepFocus(this.#container, this.#hand, () =>
      redraw(this.#container, [decision, bids], () => this.#rows(bids, isSwitched)),
    );

    let switchIsInTheWay = false;
    for (const button of all("button", this.#container)) {
      const bid = button.dataset.bid ?? "";
      const action = isSwitched(bid) && this.#alone.checked ? `${bid} alone` : bid;
      const isRinged = isSwitched(bid) ? ringed.map(partnered).includes(bid) : ringed.includes(bid);
      switchIsInTheWay ||= isRinged && !ringed.includes(action);
      label(button, action, position.dealer === scene.bottom);
      set(button, { "data-hinted": isRinged, "data-tried": tried.includes(action) });
    }
    this.#alone.parentElement?.toggleAttribute("data-hinted", switchIsInTheWay);
  }

  /**
   * @param {string[]} bids
   * @param {(bid: string) => boolean} isSwitched whether the Alone switch rewrites this bid
   */
  #rows(bids, isSwitched) {
    if (!bids.length) return [];
    const button = (/** @type {string} */ bid) => h("button", { class: "bid", "data-bid": bid });
    const swaps = bids.filter((bid) => bid.startsWith("swap"));
    // By kind, since the order that they come in may give an answer away.
    const place = (/** @type {string} */ bid) =>
      `${bid === "pass"} ${bid.endsWith("alone")} ${"schdn".indexOf(bid.split(" ")[1])}`;
    const others = bids
      .filter((bid) => !swaps.includes(bid))
      .filter(
        (bid) => bid === partnered(bid) || !(bids.includes(partnered(bid)) && isSwitched(partnered(bid))),
      )
      .sort((a, b) => place(a).localeCompare(place(b)));
    const caption = h("p", {}, t("Going under: swap three for the kitty"));
    return [
      swaps.length > 0 && h("div", { class: "swaps" }, caption, ...swaps.map(button)),
      h(
        "div",
        { "data-long": this.isLong(others), "data-many": others.length > 4 },
        others.some(isSwitched) && h("label", { class: "switch" }, t("Alone"), this.#alone),
        ...others.map(button),
      ),
    ];
  }
}

/**
 * @param {HTMLElement} button
 * @param {string} action
 * @param {boolean} isDealer
 */
function label(button, action, isDealer) {
  if (button.dataset.action === action) return;
  const [verb, ...rest] = action.split(" ");
  const words = actionLabel(action, isDealer, cardName);
  set(button, { "data-action": action });
  if (!["call", "swap"].includes(verb)) return fill(button, words);
  const signs =
    verb === "call"
      ? [suited(rest[0], rest[0] === "n" ? "⊘" : undefined), rest[1] ? t("alone") : suitName(rest[0])]
      : rest.map((card) => suited(card[1], cardLabel(card)));
  return fill(button, h("span", { "aria-hidden": "true" }, ...signs), unseen(words));
}
