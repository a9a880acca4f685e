// The event as this page last heard of it, and the changes that it asks for.

import { busyWhile, onPress, post } from "../shared/api.js";
import { closeDialogs, openDialog } from "../shared/dialogs.js";
import { byId, fill, h } from "../shared/dom.js";
import { watchEvent } from "../shared/event_watch.js";
import { data } from "../shared/page.js";
import { drawLine } from "./progress.js";

/** @import { EventReport } from "./types.js" */

/** @type {ReturnType<typeof watchEvent>} */
let watch;

/** @param {(event: EventReport) => void} draw */
export function follow(draw) {
  watch = watchEvent(data.id, draw, drawLine);
}

/**
 * Each change says the state that is wanted, so one that is sent twice does no harm.
 * @param {object} wish
 */
export async function change(wish, route = "changes") {
  const reply = await post(`/api/events/${data.id}/${route}`, wish);
  watch.tell(reply);
  return reply;
}

/**
 * @param {{question: string, effect: string, yes: string}} words
 * @param {object} wish
 */
export function confirmChange({ question, effect, yes }, wish, route = "changes") {
  fill(byId("confirm-dialog-title"), question);
  fill(byId("confirm-words"), effect);
  onPress(fill(byId("confirm"), yes), async () => {
    await change(wish, route);
    closeDialogs();
  });
  openDialog("confirm-dialog");
}

/**
 * @param {import("../shared/dom.js").Child} label
 * @param {import("../shared/dom.js").Attributes} attributes
 * @param {() => unknown} work
 */
export function button(label, attributes, work) {
  return h("button", { class: "button", ...attributes, onclick: busyWhile(work) }, label);
}
