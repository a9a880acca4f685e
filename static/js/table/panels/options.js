// The table's rules and the host's switches. Everyone sees them; the host changes them.

import { all, byId, formById } from "../../shared/dom.js";
import { fillForm, readForm } from "../../shared/forms.js";
import { showGameOptions, showRules, takeGameOptions } from "../../shared/game_options.js";
import { send, waiting } from "../outbox.js";
import { isHost } from "../seating.js";

/** @import { State } from "../types.js" */

const game = formById("game-options");
const switches = formById("host-options");

game.onchange = () => {
  const options = takeGameOptions(game);
  showGameOptions(game, options);
  send({ type: "options", ...options });
};
switches.onchange = ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  const value = readForm(switches)[name];
  send({ type: "options", [name]: name === "clock" ? Number(value) : value });
};

/** @param {State} state */
export function drawOptions(state) {
  // A change that is on its way stays as the host set it.
  const options = Object.assign({}, state.table.options, ...waiting("options"));
  const canChange = isHost(state) && state.status !== "playing" && state.table.can.rematch;
  const list = all(".rules-list", byId("table-options"))[0];
  showRules(list, options.rules);
  const inForce = state.table.rules;
  showRules(byId("rules-in-force"), inForce);
  byId("rules-in-force").hidden = Object.keys(inForce).every((rule) => rule === "target");
  byId("download-egn").hidden = "game" in inForce || inForce.players === 6;
  showGameOptions(game, options);
  game.hidden = !canChange;
  const isForNext = state.status === "finished" && state.table.can.rematch;
  byId("next-rules").hidden = !isForNext;
  byId("these-rules").hidden = isForNext;
  switches.hidden = !state.table.can.invite;
  all('[name=clock][value="0"]', switches)[0].toggleAttribute("disabled", options.listed);
  fillForm(switches, options);
  all("fieldset", switches)[0].toggleAttribute("disabled", !isHost(state));
}
