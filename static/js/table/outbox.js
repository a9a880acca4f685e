// The one way to send. A message is kept until the server answers it, across cuts and reloads, and sent
// again under the same id, so that it is done exactly once.

import { recall, remember } from "../shared/memory.js";
import { data } from "../shared/page.js";
import { toast } from "../shared/toast.js";
import { t } from "../shared/words.js";

/** @typedef {{type: string, id?: string, [field: string]: any}} Message */

// The server remembers a player's last 32 ids.
const MOST_WAITING = 20;
const KEY = `outbox.${data.table_id}`;

/** @type {Message[]} Oldest first. The window gets an `outbox` event when one is added. */
export const unanswered = recall(KEY, { messages: [] }, "sessionStorage").messages;
/** @type {((message: Message) => void) | null} */
let transmit = null;

const store = () => remember(KEY, { messages: unanswered }, "sessionStorage");

/**
 * @param {Message} message
 * @returns {boolean} whether it is on its way
 */
export function send(message) {
  const last = unanswered[unanswered.length - 1];
  // On a slow line people press again.
  const isRepeat = JSON.stringify({ ...message, id: last?.id }) === JSON.stringify(last);
  if (isRepeat && message.type !== "chat") return true;
  if (unanswered.length >= MOST_WAITING) {
    toast(t("Not sent: too much is already waiting for the connection."));
    return false;
  }
  const sealed = { ...message, id: crypto.getRandomValues(new Uint32Array(3)).join("-") };
  unanswered.push(sealed);
  store();
  transmit?.(sealed);
  dispatchEvent(new Event("outbox"));
  return true;
}

/** @param {typeof transmit} line null while there is none */
export function useLine(line) {
  transmit = line;
  for (const message of unanswered) line?.(message);
}

/**
 * Takes out the message that an `ack` or an error answers.
 * @param {string | undefined} id
 * @returns {Message | undefined}
 */
export function answered(id) {
  const index = unanswered.findIndex((message) => message.id === id);
  const [message] = index < 0 ? [] : unanswered.splice(index, 1);
  store();
  return message;
}

/** @param {string} type */
export const waiting = (type) => unanswered.filter((message) => message.type === type);
