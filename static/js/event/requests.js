// The changes that this page asks of the event, and the buttons that ask for them.

import { busyWhile, onPress, post } from "../shared/api.js";
import { closeDialogs, openDialog } from "../shared/dialogs.js";
import { byId, h, render } from "../shared/dom.js";
import { watchEvent } from "../shared/event_watch.js";
import { data } from "../shared/page.js";
import { drawConnection } from "./progress.js";

/** @import { Attributes, Child } from "../shared/dom.js" */
/** @import { EventReport } from "./types.js" */

/** @type {ReturnType<typeof watchEvent>} */
let watch;

/** @param {(event: EventReport) => void} draw */
export function follow(draw) {
  watch = watchEvent(data.id, draw, drawConnection);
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

/** @param {object} wish */
export async function changeAndClose(wish, route = "changes") {
  await change(wish, route);
  closeDialogs();
}

/**
 * @param {{question: string, effect: string, yes: string}} words
 * @param {object} wish
 */
export function confirmChange({ question, effect, yes }, wish, route = "changes") {
  render(byId("confirm-dialog-title"), question);
  render(byId("confirm-words"), effect);
  onPress(render(byId("confirm"), yes), () => changeAndClose(wish, route));
  openDialog("confirm-dialog");
}

/**
 * @param {Child} label
 * @param {Attributes} attributes
 * @param {() => unknown} work
 */
export const button = (label, attributes, work) =>
  h("button", { class: "button", ...attributes, onclick: busyWhile(work) }, label);
