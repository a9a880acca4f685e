// The page to print. It chooses the parts, and draws the standings as the event's page does.

import { onPress } from "../shared/api.js";
import { all, byId, formById, render } from "../shared/dom.js";
import { fillForm, readForm } from "../shared/forms.js";
import { data } from "../shared/page.js";
import { reachOf } from "../shared/reach.js";
import { awardsList, standingsTable, teamsIn, tieBreaks } from "./standings.js";

const [event, parts] = [/** @type {import("./types.js").EventReport} */ (data), formById("parts")];

function showParts() {
  for (const [id, isShown] of Object.entries(readForm(parts))) byId(id).hidden = !isShown;
}

if (all("#final").length) {
  render(byId("standings"), standingsTable(event, teamsIn(event.standings), ["against", "won"]));
  render(byId("tie-breaks"), tieBreaks(event));
  render(byId("awards"), awardsList(event));
}
for (const warning of all("#card-reach")) {
  const { note } = reachOf(warning.dataset.link ?? "");
  render(warning, note).hidden = !note;
}

// Cards are for an evening that is still to be played.
const isOver = event.status === "finished" && all("#final").length > 0;
fillForm(parts, { rotation: !isOver, "score-cards": !isOver, "table-cards": !isOver, final: true });
showParts();
parts.onchange = showParts;
onPress(byId("print"), print);
