// Waits for a game's review.

import { Connection } from "./socket.js";
import { t } from "./words.js";

// Well under the server's limit on one message.
const PART_BYTES = 8192;

/**
 * @param {string} path of the game's `review` route
 * @param {(progress: {ahead?: number, done: number, total: number}) => void} onProgress
 * @param {{signal: AbortSignal, file?: ArrayBuffer}} options an uploaded game's file goes over the socket
 * @returns {Promise<import("../game/types.js").Review>}
 */
export function readReview(path, onProgress, { signal, file }) {
  return new Promise((resolve, reject) => {
    /** @param {string} reason */
    function fail(reason) {
      connection.close();
      reject(new Error(reason));
    }

    const connection = new Connection(path, {
      open(socket) {
        if (!file) return;
        for (let at = 0; at < file.byteLength; at += PART_BYTES) socket.send(file.slice(at, at + PART_BYTES));
        socket.send(new ArrayBuffer(0));
      },
      message(message) {
        if (message.type === "progress") onProgress(message);
        else if (message.type === "error") fail(message.message);
        else if (message.type === "review") {
          connection.close();
          resolve(message);
        }
      },
      offline: () => fail(t("The connection was lost during the review.")),
    });
    signal.addEventListener("abort", () => fail(""));
  });
}
