// The one board. It is handed a scene, and reports what was chosen. It knows no rules.

import { all, h, render, set } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { contract, tally, trick } from "./centre.js";
import { familyOf } from "./families.js";
import { hand, isCardMove } from "./hand.js";
import { placeOf } from "./players.js";
import { seatAt } from "./seats.js";

/** @import { Attributes, Child } from "../shared/dom.js" */
/** @import { Draft, Options, Scene } from "./types.js" */

// Under this width, in ems of its text, a board cannot seat its players round a trick, and lists them.
const NARROWEST_EMS = 18;

// Gives the styles the size of a board and of its middle, which older browsers cannot ask of a container.
// The status line is watched too, since it changes with the size of text.
const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const board = /** @type {HTMLElement} */ (target.closest(".board"));
    const { clientWidth: width, clientHeight: height } = board;
    if (!width) continue;
    const ems = width / Number.parseFloat(getComputedStyle(board).fontSize);
    set(board, {
      style: { "--board-w": `${width / 100}px`, "--board-h": `${height / 100}px` },
      "data-wide": width > 400 && ems > 22 && width > Math.min(height, innerHeight) * 1.15,
      "data-roomy": width > 860,
      "data-tight": ems < 23,
      "data-list": ems < NARROWEST_EMS,
    });
    const [middle] = all(".board-middle", board);
    if (middle)
      set(middle, { style: { "--w": `${middle.clientWidth}px`, "--h": `${middle.clientHeight}px` } });
  }
});

export class Board {
  /** @type {Scene | null} */
  scene = null;
  /** @type {Draft} */
  #draft = {};
  /** The decision that the draft is for. */
  #decision = "";
  #options;

  /**
   * @param {HTMLElement} root its size is the page's to choose
   * @param {Options} [options]
   */
  constructor(root, options = {}) {
    this.root = set(root, { "data-board": true });
    this.#options = options;
    root.classList.add("board", "felt");
    root.addEventListener("click", (event) => this.#choose(event));
    sizes.observe(root);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { number, history, cards } = scene.position;
    const decision = `${number} ${history} ${cards}`;
    const isFirst = !this.scene;
    const { onShift } = this.#options;
    const shifting = onShift && decision !== this.#decision && `${cards}` !== `${this.scene?.position.cards}`;
    const slots = shifting ? all("[data-holds]", this.root) : [];
    const places = slots.map((slot) => slot.getBoundingClientRect());
    if (decision !== this.#decision) this.#draft = {};
    [this.scene, this.#decision] = [scene, decision];
    this.#draw(scene);
    if (isFirst) for (const part of all(".board-middle, .board-status", this.root)) sizes.observe(part);
    for (const [index, slot] of slots.entries()) {
      // A slide, not a zoom, though overlapping cards change width.
      const { width, height } = slot.getBoundingClientRect();
      if (slot.isConnected) onShift?.(slot, new DOMRect(places[index].x, places[index].y, width, height));
    }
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
   * @param {number | null} [seat] who played it, since with two packs a trick can hold it twice
   */
  cardIn(part, card, seat = null) {
    const from = seat === null || !this.scene ? "" : `[data-place=${placeOf(this.scene, seat)}]`;
    return all(`.board-${part} .card[data-card="${card}"]${from}`, this.root).pop();
  }

  /** @param {Scene} scene */
  #draw(scene) {
    const { position, players, bottom, moves = [], status } = scene;
    const { ids, furniture = {}, spellBids } = this.#options;
    /** @type {(name: string, attributes: Attributes, ...children: Child[]) => Child} */
    const part = (name, attributes, ...children) =>
      h("div", { class: `board-${name}`, id: ids && name, ...attributes }, ...children);
    const [mine, ...others] = players.map((_, turn) => seatAt(scene, (bottom + turn) % players.length, ids));
    const bids = moves.filter((move) => !isCardMove(move));
    const family = familyOf(position);
    const controls = family.bidding(scene, {
      bids,
      draft: this.#draft,
      amend: (changes) => this.#amend(changes),
      spellBids,
      ids,
    });
    set(this.root, {
      "data-seats": players.length,
      "data-open": Boolean(position.held) && (scene.seenBy ?? null) === null,
      "data-bidding": bids.length > 0,
      "data-game": position.game,
      "data-auction": Boolean(this.#options.onChoose) && family.isAuction(position),
      "data-many": position.hand_size > 6 ? "rows" : position.hand_size > 5,
    });
    render(
      this.root,
      part(
        "felt",
        {},
        part("contract", ...contract(scene)),
        part("corner", {}, part("tally", {}, tally(scene)), furniture.corner),
        others,
        part(
          "middle",
          {},
          part("kitty", {}, family.kitty(position)),
          part("trick", { role: "group", "aria-label": t("This trick") }, trick(scene)),
        ),
        furniture.felt,
      ),
      mine,
      part("status", { "data-mine": moves.length > 0 }, status),
      part("bids", { class: "board-bids daylight", role: "group", "aria-label": t("Your bid") }, controls),
      part("hand", ...hand(scene, this.#draft, this.#options)),
      part("tools", {}, furniture.tools),
    );
  }

  /** @param {Draft} changes */
  #amend(changes) {
    Object.assign(this.#draft, changes);
    if (this.scene) this.#draw(this.scene);
  }

  /** @param {MouseEvent} event */
  #choose({ target }) {
    const control = target instanceof Element && target.closest("[data-action]");
    if (!(control instanceof HTMLElement)) return;
    const { onChoose, onRefuse, confirms } = this.#options;
    const { holds, action = "" } = control.dataset;
    if (control.getAttribute("aria-disabled") === "true") {
      if (holds) onRefuse?.(holds);
    } else if (holds && confirms?.() && !control.hasAttribute("aria-pressed")) {
      this.#amend({ lifted: all("[data-holds]", this.root).indexOf(control) });
    } else onChoose?.(action);
  }
}
