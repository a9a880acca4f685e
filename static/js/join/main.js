// The invitation: taking a new seat, watching, or asking for one's own back.

import { goTo, onPress, post } from "../shared/api.js";
import "../board/cards/element.js";
import { all, byId, formById, render } from "../shared/dom.js";
import { readForm } from "../shared/forms.js";
import { data } from "../shared/page.js";

const ASK_AGAIN_MS = 2000;
const invitation = `/api/invites/${data.code}`;

for (const button of all("#take-seat, #watch")) {
  onPress(button, async () => {
    const table = await post(invitation, { ...readForm(formById("join")), watch: button.id === "watch" });
    await goTo(`/tables/${table.id}`);
  });
}

/** @type {{seat: number} | null} The claim that waits. It is in the tab's history, so a reload goes on waiting. */
let waiting = null;

/** @param {typeof waiting} claim */
function setWaiting(claim, fault = "") {
  waiting = claim;
  history.replaceState(claim, "");
  byId("claim-waiting").hidden = !claim;
  byId("choosing").hidden = Boolean(claim);
  render(byId("claim-fault"), fault).hidden = !fault;
  byId(claim ? "claim-status" : "who-title").focus();
}

/** @param {number} seat */
async function claimSeat(seat) {
  const claim = { seat };
  setWaiting(claim);
  while (waiting === claim) {
    const table = await post(invitation, { claim: seat }).catch((error) => {
      // Without a code it is only the line that failed, and the claim still stands.
      if (error.cause && waiting === claim) setWaiting(null, error.message);
    });
    if (table && table.seat !== null) return goTo(`/tables/${table.id}`);
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
}

for (const button of all("[data-claim]")) {
  const seat = Number(button.dataset.claim);
  button.removeAttribute("disabled");
  button.onclick = () => claimSeat(seat);
  if (history.state?.seat === seat) claimSeat(seat);
}
for (const button of all("#stop-waiting")) button.onclick = () => setWaiting(null);
