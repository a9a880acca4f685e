// This player's side of the game: what is on the screen, and the move that awaits the server's answer.

import { actionLabel, cardName } from "../board/cards/names.js";
import { isCardMove } from "../board/hand.js";
import { prompt } from "../board/sentences.js";
import { byId } from "../shared/dom.js";
import { toast } from "../shared/toast.js";
import { t } from "../shared/words.js";
import { announce } from "./announcer.js";
import { automaticMove, offerShortcuts } from "./autoplay.js";
import { withCardPlayed } from "./director.js";
import { drawTable } from "./draw.js";
import { listenForKeys, offerFocus } from "./keys.js";
import { arrive, boxOf, shake } from "./motion.js";
import { send, waiting } from "./outbox.js";
import { isHurrying, pause } from "./pace.js";
import { Playback } from "./playback.js";
import { playCardSound, playTune } from "./sounds.js";
import { board, handling } from "./stage.js";
import { situationLines, whyNot } from "./wording.js";

/** @import { Connection } from "../shared/socket.js" */
/** @import { Dealt, State } from "./types.js" */

export class Player {
  /** @type {State | null} The newest state, which may be well ahead of the screen. */
  latest = null;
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
    handling.onChoose = (action) => this.#act(action);
    handling.onRefuse = (card) => this.#explain(card);
    listenForKeys(() => this.#dealt && announce(...situationLines(this.#dealt)));
  }

  /** @param {State} state */
  receive(state) {
    this.latest = state;
    if (!this.#playback.idle && this.#onScreen) this.#draw(...this.#onScreen);
    this.#playback.push(state);
  }

  /** The server said no: the card comes back. @param {string} action */
  takeBack(action) {
    const card = action.split(" ")[1];
    const from = boxOf(board.cardIn("trick", card, this.latest?.seat));
    this.#drawAtRest();
    const returned = board.cardIn("hand", card);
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
      announce(prompt(state.hand, cardName));
      if (!isHurrying()) playTune("turn");
      offerFocus();
      // In large text the page may be longer than the screen.
      byId("hand").scrollIntoView({ block: "nearest" });
    }
  }

  get #dealt() {
    return this.#playback.shown?.hand ? /** @type {Dealt} */ (this.#playback.shown) : null;
  }

  /** @returns {string | undefined} */
  get #sent() {
    return waiting("act").find(({ version }) => version === this.#dealt?.version)?.action;
  }

  get #myTurn() {
    const awake = this.#playback.idle && !this.#sent && this.#connection.online;
    const isHeld =
      this.latest?.table.paused || waiting("undo").some(({ version }) => version === this.#dealt?.version);
    return awake && !isHeld && Boolean(this.#dealt?.hand.legal.length);
  }

  #drawAtRest() {
    const [shown, dealt, sent] = [this.#playback.shown, this.#dealt, this.#sent];
    if (!shown || !this.#playback.idle) return;
    if (!dealt || !sent) return this.#draw(shown);
    const [, card] = sent.split(" ");
    const what = actionLabel(sent, dealt.hand.dealer === dealt.seat);
    const state = isCardMove(sent) ? withCardPlayed(dealt, card) : dealt;
    this.#draw(state, t("{name}: {what}", { name: t("You"), what }));
  }

  /**
   * @param {State} played
   * @param {string} [status]
   */
  #draw(played, status) {
    this.#onScreen = [played, status];
    // Who is here, and the host's choices, are shown at once and not in their turn.
    const isSameGame =
      this.latest?.table.game_id === played.table.game_id &&
      this.latest.table.seats.length === played.table.seats.length;
    const state = this.latest && isSameGame ? { ...played, table: this.latest.table } : played;
    drawTable(state, this.#myTurn, this.#connection.online ? status : t("Offline"));
    if (state.hand) offerShortcuts(/** @type {Dealt} */ (state), this.#myTurn, () => this.settle());
  }

  /** @param {string} action */
  #act(action) {
    const state = this.#dealt;
    if (!state || !this.#myTurn || !state.hand.legal.includes(action)) return;
    const card = action.startsWith("play") ? action.split(" ")[1] : "";
    const from = boxOf(board.cardIn("hand", card));
    send({ type: "act", version: state.version, action });
    this.#drawAtRest();
    const played = board.cardIn("trick", card, state.seat);
    if (from && played) {
      playCardSound();
      arrive(played, from);
    }
  }

  /** @param {string} card */
  #explain(card) {
    const state = /** @type {Dealt | undefined} */ (this.#onScreen?.[0]);
    const element = board.cardIn("hand", card);
    if (!state?.hand || !element || this.#sent || !this.#connection.online) return;
    // While cards are still flying the turn may be about to come, so there is nothing to explain.
    if (!this.#playback.idle && state.hand.legal.length) return;
    shake(element);
    toast(whyNot(state, card));
  }
}
