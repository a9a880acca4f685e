// This player's side of the game: what is on the screen, and the move that awaits the server's answer.

import { cardName } from "../board/cards/names.js";
import { toast } from "../shared/toast.js";
import { announce } from "./announcer.js";
import { automaticMove, offerShortcuts } from "./autoplay.js";
import { withCardPlayed } from "./director.js";
import { trickCardOf } from "./draw/centre.js";
import { handCard } from "./draw/hand.js";
import { drawTable } from "./draw/table.js";
import { listenForMoves, offerFocus } from "./input.js";
import { arrive, shake } from "./motion.js";
import { isHurrying, pause } from "./pace.js";
import { drawHintButton } from "./panels/hint.js";
import { Playback } from "./playback.js";
import { playCardSound, playTune } from "./sounds.js";
import { prompt, situationLines, whyNot } from "./wording.js";

/** @import { Connection } from "./connection.js" */
/** @import { Dealt, State } from "./types.js" */

export class Player {
  /** @type {State | null} The newest state, which may be well ahead of the screen. */
  latest = null;
  /** @type {{type: "act", version: number, action: string} | null} */
  #pending = null;
  /** @type {[State, string | undefined] | null} */
  #onScreen = null;
  #prompted = -1;
  #playback = new Playback(
    (state, status) => this.#draw(state, status),
    () => this.settle(),
  );
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    listenForMoves({
      act: (action) => this.#act(action),
      explain: (card) => this.#explain(card),
      readOut: () => this.#dealt && announce(...situationLines(this.#dealt)),
    });
  }

  /**
   * @param {State} state
   * @param {boolean} isFirst on this connection
   */
  receive(state, isFirst) {
    this.latest = state;
    if (this.#pending?.version !== state.version) this.#pending = null;
    // The version makes it safe to send again a move that the old connection may have lost.
    else if (isFirst) this.#connection.send(this.#pending);
    if (!this.#playback.idle && this.#onScreen) this.#draw(...this.#onScreen);
    this.#playback.push(state);
  }

  /** The server said no: the card comes back. */
  takeBackMove() {
    const card = this.#pending?.action.split(" ")[1] ?? "";
    const from = trickCardOf(card)?.getBoundingClientRect();
    if (!this.#pending) return;
    this.#pending = null;
    this.#drawAtRest();
    const returned = handCard(card);
    if (from && returned) arrive(returned, from);
  }

  /** Once nothing is left to play out, the controls wake. */
  settle() {
    this.#drawAtRest();
    const state = this.#dealt;
    if (!state || !this.#myTurn) return;
    const automatic = automaticMove(state);
    if (automatic) {
      pause(450).then(() => this.#dealt?.version === state.version && this.#act(automatic));
    } else if (this.#prompted !== state.version) {
      this.#prompted = state.version;
      announce(prompt(state, cardName));
      if (!isHurrying()) playTune("turn");
      offerFocus();
    }
  }

  get #dealt() {
    return this.#playback.shown?.hand ? /** @type {Dealt} */ (this.#playback.shown) : null;
  }

  get #myTurn() {
    const awake = this.#playback.idle && !this.#pending && this.#connection.online;
    return awake && Boolean(this.#dealt?.hand.legal.length);
  }

  #drawAtRest() {
    const [shown, dealt] = [this.#playback.shown, this.#dealt];
    if (!shown || !this.#playback.idle) return;
    const [verb, card] = this.#pending?.action.split(" ") ?? [];
    this.#draw(dealt && ["play", "discard"].includes(verb) ? withCardPlayed(dealt, card) : shown);
  }

  /**
   * @param {State} played
   * @param {string} [status]
   */
  #draw(played, status) {
    this.#onScreen = [played, status];
    // Who is here, and the host's choices, are shown at once and not in their turn.
    const isSameGame = this.latest?.table.game_id === played.table.game_id;
    const state = this.latest && isSameGame ? { ...played, table: this.latest.table } : played;
    drawTable(state, this.#myTurn, status);
    if (!state.hand) return;
    const dealt = /** @type {Dealt} */ (state);
    offerShortcuts(dealt, this.#myTurn, () => this.settle());
    drawHintButton(dealt, this.#myTurn, (message) => this.#connection.send(message));
  }

  /** @param {string} action */
  #act(action) {
    const state = this.#dealt;
    if (!state || !this.#myTurn || !state.hand.legal.includes(action)) return;
    const card = action.startsWith("play") ? action.split(" ")[1] : "";
    const from = handCard(card)?.getBoundingClientRect();
    this.#pending = { type: "act", version: state.version, action };
    this.#connection.send(this.#pending);
    this.#drawAtRest();
    const played = trickCardOf(card);
    if (from && played) {
      playCardSound();
      arrive(played, from);
    }
  }

  /** @param {string} card */
  #explain(card) {
    const state = /** @type {Dealt | undefined} */ (this.#onScreen?.[0]);
    const element = handCard(card);
    if (!state?.hand || !element || this.#pending || !this.#connection.online) return;
    // While cards are still flying the turn may be about to come, so there is nothing to explain.
    if (!this.#playback.idle && state.hand.legal.length) return;
    shake(element);
    toast(whyNot(state, card));
  }
}
