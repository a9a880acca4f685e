// A review arrives as server-sent events. `EventSource` can neither send a file nor read a refusal.

import { t } from "./words.js";

/**
 * @param {Response} response
 * @param {(progress: {ahead?: number, done: number, total: number}) => void} onProgress
 * @returns {Promise<import("../game/types.js").Review>}
 */
export async function readReview(response, onProgress) {
  const [reader, decoder] = [response.body?.getReader(), new TextDecoder()];
  let unread = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) throw new Error(t("The connection was lost during the review."));
    const events = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unread = events.pop() ?? "";
    for (const text of events.filter((each) => each.startsWith("data:"))) {
      const event = JSON.parse(text.slice("data:".length));
      if (event.type === "review") return event;
      if (event.type === "error") throw new Error(event.message);
      onProgress(event);
    }
  }
}
