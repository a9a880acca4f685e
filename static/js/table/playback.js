// Queues the server's states and plays them out one at a time.

import { FAMILIES, loadFamily } from "../board/families.js";
import { playOut } from "./director.js";
import { catchUp } from "./pace.js";

/** @import { State } from "./types.js" */

// More than two whole hands behind is lag, not suspense.
const MOST_BEHIND = 60;

export class Playback {
  /** @type {State | null} The last state that was fully played out. */
  shown = null;
  /** @type {State[]} */
  #queue = [];
  #draw;
  #onIdle;

  /**
   * @param {import("./director.js").Draw} draw
   * @param {() => void} onIdle
   */
  constructor(draw, onIdle) {
    this.#draw = draw;
    this.#onIdle = onIdle;
  }

  get idle() {
    return this.#queue.length === 0;
  }

  /** @param {State} state */
  push(state) {
    const last = this.#queue[this.#queue.length - 1] ?? this.shown;
    if (last?.version === state.version) {
      // News of the table, not a move.
      Object.assign(last, state);
      if (this.idle) this.#onIdle();
      return;
    }
    this.#queue.push(state);
    const missedSome = last && state.version !== last.version + 1;
    if (missedSome || this.#queue.length > MOST_BEHIND) catchUp(true);
    if (this.#queue.length === 1) this.#playAll();
  }

  async #playAll() {
    while (this.#queue.length) {
      const next = this.#queue[0];
      const game = next.hand?.game;
      if (game && !FAMILIES[game]) await loadFamily(game).catch(() => location.reload());
      // A fault in an animation must not freeze the game.
      await playOut(this.shown, next, this.#draw).catch(console.error);
      this.shown = next;
      this.#queue.shift();
    }
    catchUp(false);
    this.#onIdle();
  }
}
