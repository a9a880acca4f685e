// The changes that this page asks of the event, and the buttons that ask for them.

import { busyWhile, onPress, request } from "../shared/api.js";
import { closeDialogs, openDialog } from "../shared/dialogs.js";
import { byId, h, render } from "../shared/dom.js";
import { watchEvent } from "../shared/event_watch.js";
import { data } from "../shared/page.js";
import { drawConnection, drawProgress } from "./progress.js";

/** @import { Attributes, Child } from "../shared/dom.js" */
/** @import { EventReport } from "./types.js" */

// On a dead network a request would otherwise hang, and its button with it.
const PATIENCE_MS = 20_000;

/** @type {ReturnType<typeof watchEvent>} */
let watch;

/** Draws the latest report again, after a change to what only this page knows. */
export let redraw = () => {};

/** @param {(event: EventReport) => void} draw */
export function follow(draw) {
  /** @param {EventReport} event */
  const take = (event) => {
    drawProgress(event);
    redraw = () => draw(event);
    redraw();
  };
  watch = watchEvent(data.id, take, drawConnection);
}

/**
 * Each change says the state that is wanted, so one that is sent twice does no harm.
 * @param {object} wish
 */
export async function change(wish, route = "changes") {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const sending = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    signal: patience.signal,
  };
  const response = await request(`/api/events/${data.id}/${route}`, {
    ...sending,
    body: JSON.stringify(wish),
  });
  const reply = await response.json();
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
