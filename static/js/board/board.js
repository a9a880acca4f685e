// The one board. It is handed a scene, and reports what was chosen. It knows no rules.

import { all, fill, h, redraw, set } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { Bids } from "./bids.js";
import { drawContract, drawKitty, drawTally, drawTrick } from "./centre.js";
import { drawHand } from "./hand.js";
import { placeOf } from "./players.js";
import { drawSeat, emptySeat } from "./seats.js";

/** @import { Options, Scene } from "./types.js" */

// Under this height the felt cannot stack a seat, a trick and the bids.
const LOW_FELT_PX = 265;

export class Board {
  /** @type {Scene | null} */
  scene = null;
  #options;
  #bids;
  #seats;

  /**
   * @param {HTMLElement} root its size is the page's to choose
   * @param {Options} [options]
   */
  constructor(root, options = {}) {
    /** @type {(name: string, attributes?: import("../shared/dom.js").Attributes) => HTMLElement} */
    const part = (name, attributes) =>
      h("div", { class: `board-${name}`, id: options.ids && name, ...attributes });
    this.root = root;
    this.#options = options;
    /** A page may put its own things in `felt`, `corner` and `tools`. */
    this.parts = {
      felt: part("felt"),
      contract: part("contract"),
      corner: part("corner"),
      tally: part("tally"),
      kitty: part("kitty"),
      trick: part("trick", { role: "group", "aria-label": t("This trick") }),
      bids: part("bids", { role: "group", "aria-label": t("Your bid") }),
      status: part("status"),
      tools: part("tools"),
      hand: part("hand", { role: "group", tabindex: -1 }),
    };
    const { felt, contract, corner, tally, kitty, trick, bids, status, tools, hand } = this.parts;
    const [left, top, right, bottom] = ["left", "top", "right", "bottom"].map((place) =>
      set(emptySeat(place), { id: options.ids && `seat-${place}` }),
    );
    this.#seats = [left, top, right, bottom];
    this.#bids = new Bids(bids, hand, options);
    bids.classList.add("daylight");
    root.classList.add("board", "felt");
    fill(felt, contract, fill(corner, tally), left, top, right, kitty, trick);
    fill(set(root, { "data-board": true }), felt, bottom, status, bids, hand, tools);
    root.addEventListener("click", (event) => this.#choose(event));
    this.#measure();
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    const { position, players, moves = [], status = "" } = scene;
    const { contract, tally, kitty, trick, hand } = this.parts;
    set(this.root, {
      "data-open": Boolean(position.held) && (scene.seenBy ?? null) === null,
      "data-crowded": moves.some((move) => move.startsWith("swap")) || this.#bids.isLong(moves),
    });
    for (const element of this.#seats) {
      const seat = players.findIndex((_, each) => placeOf(scene, each) === element.dataset.place);
      element.hidden = seat < 0;
      if (seat >= 0) drawSeat(element, scene, seat);
    }
    drawContract(contract, scene);
    drawTally(tally, scene);
    drawKitty(kitty, scene);
    drawTrick(trick, scene);
    drawHand(hand, scene, this.#options);
    this.#bids.draw(scene);
    redraw(set(this.parts.status, { "data-mine": moves.length > 0 }), status, () => [status || null]);
  }

  /**
   * @param {number} seat
   * @param {string} selector of something at that seat
   */
  atSeat(seat, selector) {
    const place = this.scene && placeOf(this.scene, seat);
    return all(`.seat[data-place=${place}] ${selector}`, this.root);
  }

  /**
   * @param {"hand" | "trick" | "kitty"} part
   * @param {string} card
   */
  cardIn(part, card) {
    return all(`.card[data-card="${card}"]`, this.parts[part]).pop();
  }

  /** @param {MouseEvent} event */
  #choose({ target }) {
    const control = target instanceof Element && target.closest("[data-action]");
    if (!(control instanceof HTMLElement)) return;
    const { onChoose, onRefuse } = this.#options;
    const { holds, action = "" } = control.dataset;
    if (control.getAttribute("aria-disabled") === "true") {
      if (holds) onRefuse?.(holds);
    } else if (holds && this.#options.confirms?.() && !control.hasAttribute("aria-pressed")) {
      for (const card of all("button", this.parts.hand)) {
        set(card, { "aria-pressed": card === control && "true", "data-repeats": card !== control });
      }
    } else onChoose?.(action, control);
  }

  /** Gives the styles its size, which older browsers cannot ask of a container. */
  #measure() {
    const observer = new ResizeObserver((entries) => {
      for (const { target } of entries) {
        const { clientWidth: width, clientHeight: height, style } = /** @type {HTMLElement} */ (target);
        const isRoot = target === this.root;
        if (!width) continue;
        style.setProperty(isRoot ? "--board-w" : "--w", `${width / 100}px`);
        style.setProperty(isRoot ? "--board-h" : "--h", `${height / 100}px`);
        set(
          target,
          isRoot
            ? { "data-wide": width > height * 1.15 && width > 430 }
            : { "data-low": height < LOW_FELT_PX },
        );
      }
    });
    observer.observe(this.root);
    observer.observe(this.parts.felt);
  }
}
