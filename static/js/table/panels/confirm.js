// Asks before sending what cannot be taken back.

import { closeDialogs, openDialog } from "../../shared/dialogs.js";
import { byId, render } from "../../shared/dom.js";
import { send } from "../outbox.js";

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} verb
 * @param {import("../outbox.js").Message} message
 * @param {() => void} [then] whichever the answer
 */
export function confirmFirst(question, consequence, verb, message, then = closeDialogs) {
  render(byId("confirm-dialog-title"), question);
  render(byId("consequence"), consequence);
  render(byId("confirm"), verb).onclick = () => {
    send(message);
    then();
  };
  byId("cancel").onclick = then;
  openDialog("confirm-dialog");
}
