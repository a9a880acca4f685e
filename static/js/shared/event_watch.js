// Follows an event. Listening also says "I am here".

import { Connection } from "./socket.js";

/** @import { EventReport } from "../event/types.js" */

/**
 * @param {string} id
 * @param {(event: EventReport) => void} onEvent never given an older state than before
 * @param {(error: Error | null) => void} [onLine] told of each failure, and null when the line works
 * @returns {{tell: (event: EventReport) => void, stop: () => void}} `tell` takes the reply to a change
 */
export function watchEvent(id, onEvent, onLine = () => {}) {
  let revision = 0;

  /** @param {EventReport} event */
  function tell(event) {
    if (Number.parseInt(event.version, 10) < revision) return;
    revision = Number.parseInt(event.version, 10);
    onEvent(event);
  }

  const connection = new Connection(`/api/events/${id}`, {
    message(message) {
      if (message.type === "error") return onLine(new Error(message.message, { cause: message.code }));
      onLine(null);
      if (message.type !== "pong") tell(message);
    },
    offline: (error) => error && onLine(error),
    gone: onLine,
  });
  return { tell, stop: () => connection.close() };
}
