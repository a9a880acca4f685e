// The table's rules and the host's switches. Everyone sees them; the host changes them.

import { all, byId, formById } from "../../shared/dom.js";
import { fillForm, readForm } from "../../shared/forms.js";
import { showGameOptions, showRules, takeGameOptions } from "../../shared/game_options.js";
import { isHost } from "../seating.js";

/** @import { Send, State } from "../types.js" */

const game = formById("game-options");
const switches = formById("host-options");

/** @param {Send} send */
export function setUpOptions(send) {
  game.onchange = () => send({ type: "options", ...takeGameOptions(game) });
  switches.onchange = () => send({ type: "options", ...readForm(switches) });
}

/** @param {State} state */
export function drawOptions(state) {
  const { options, practice } = state.table;
  showRules(all(".rules-list", byId("table-options"))[0], options.rules);
  showGameOptions(game, options);
  game.hidden = !isHost(state) || state.status === "playing" || practice;
  fillForm(switches, options);
  all("fieldset", switches)[0].toggleAttribute("disabled", !isHost(state));
}
