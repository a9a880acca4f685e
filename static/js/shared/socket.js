// The one way that pages listen: a socket that comes back by itself, and notices when it only looks open.

import { request } from "./api.js";
import { base } from "./page.js";

const QUIET_MS = 5000;
const DOUBT_MS = 1000;
const ANSWER_MS = 3500;
const OPENING_MS = 10000;
const LONGEST_RETRY_MS = 4000;
// This many sockets in a row, each failing just after a plain request worked, is no accident.
const BLOCKED_AFTER = 3;

/**
 * @typedef {object} Handlers
 * @property {(message: any, isFirst: boolean) => void} message
 * @property {(error?: Error) => void} offline with the reason, if a plain request failed too
 * @property {(error: Error) => void} [gone] there is nothing here for this player, so it tries no more
 * @property {(socket: WebSocket) => void} [open]
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #online = false;
  #closed = false;
  #failures = 0;
  #refusedSockets = 0;
  /** @type {AbortController | null} */
  #knock = null;
  /** The one thing being waited for: the next ping, its answer, the handshake or the next try. */
  #timer = 0;
  #path;
  #on;

  /**
   * @param {string} path of a route that has a socket below it, at `/ws`
   * @param {Handlers} handlers
   */
  constructor(path, handlers) {
    this.#path = path;
    this.#on = handlers;
    const wake = () => {
      if (this.#closed) return;
      if (this.#online) this.#ping();
      else if (!this.#socket) this.#retry();
    };
    document.addEventListener("visibilitychange", () => document.hidden || wake());
    addEventListener("online", wake);
    addEventListener("offline", wake);
    addEventListener("pageshow", wake);
    this.#open();
  }

  get online() {
    return this.#online;
  }

  /** Plain requests reach the server, but sockets do not. */
  get isBlocked() {
    return this.#refusedSockets >= BLOCKED_AFTER;
  }

  /** Silence after a message is a reason to test the line early. @param {object} message */
  send(message) {
    if (!this.#online) return;
    this.#socket?.send(JSON.stringify(message));
    this.#after(DOUBT_MS, () => this.#ping());
  }

  close() {
    [this.#closed, this.#knock] = [true, null];
    clearTimeout(this.#timer);
    this.#hangUp();
  }

  #ping() {
    this.#socket?.send(JSON.stringify({ type: "ping" }));
    this.#after(ANSWER_MS, () => this.#drop());
  }

  #open() {
    const address = new URL(base + this.#path, location.origin.replace("http", "ws"));
    address.pathname += "/ws";
    const socket = new WebSocket(address);
    this.#socket = socket;
    socket.onopen = () => this.#on.open?.(socket);
    socket.onmessage = (event) => {
      const isFirst = !this.#online;
      this.#online = true;
      this.#failures = this.#refusedSockets = 0;
      this.#after(QUIET_MS, () => this.#ping());
      this.#on.message(JSON.parse(event.data), isFirst);
    };
    socket.onclose = () => this.#drop();
    this.#after(OPENING_MS, () => this.#drop());
  }

  #hangUp() {
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = null;
    this.#online = false;
  }

  /** @param {Error} [reason] */
  #drop(reason) {
    if (this.#socket && !this.#online) this.#refusedSockets++;
    this.#hangUp();
    const wait = Math.min(LONGEST_RETRY_MS, 100 * 2 ** this.#failures++);
    this.#after(wait * (0.75 + Math.random() / 2), () => this.#retry());
    this.#on.offline(reason);
  }

  /** A plain request goes first: it says why it fails, and Firefox delays each socket after a failed one. */
  async #retry() {
    this.#knock?.abort();
    const knock = new AbortController();
    this.#knock = knock;
    this.#after(OPENING_MS, () => knock.abort());
    const query = this.#refusedSockets ? `?socket_failures=${this.#refusedSockets}` : "";
    const failure = await request(this.#path + query, { signal: knock.signal }).then(
      () => null,
      (error) => error,
    );
    if (this.#knock !== knock) return;
    if (!failure) return this.#open();
    if (["not_seated", "not_member", "no_table", "not_found", "removed"].includes(failure.cause)) {
      this.close();
      return this.#on.gone?.(failure);
    }
    this.#refusedSockets = 0;
    this.#drop(failure);
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
