// An event's page, from its lobby to its podium.

import { byId, fill, set } from "../shared/dom.js";
import { linkField } from "../shared/link_field.js";
import { drawBanner } from "./banner.js";
import { follow } from "./changes.js";
import { drawInvitation } from "./invitation.js";
import { moveOn } from "./moving.js";
import { drawOrganiser } from "./organiser.js";
import { isMember } from "./people.js";
import { drawRoster } from "./roster.js";
import { drawRounds } from "./rounds.js";
import { standingsTable, tieBreaks } from "./standings.js";

/** @import { EventReport, Standing } from "./types.js" */

// A long table shows these, and you, until asked for all.
const LEADERS = 12;
const inviteLink = linkField("invite-link");
let [lastStatus, showsAll] = ["", false];

follow((event) => {
  byId("event").hidden = false;
  if (event.status !== lastStatus) unfold(event);
  lastStatus = event.status;
  const link = drawInvitation("invite", event.invite_url);
  if (inviteLink.value !== link) inviteLink.value = link;
  for (const draw of [drawBanner, drawOrganiser, drawRounds, drawStandings, drawRoster]) draw(event);
  moveOn(event, event.is_organiser || location.hash === "#stay");
});

/** Opens what matters at this stage. After that the folds are the reader's. @param {EventReport} event */
function unfold({ status, is_organiser }) {
  const isLobby = status === "lobby";
  set(byId("invite"), { open: isLobby && is_organiser, hidden: status === "finished" });
  set(byId("roster"), { open: isLobby });
  set(byId("organise"), { open: false });
  set(byId("event"), { "data-joined": isLobby && !is_organiser });
}

/** @param {EventReport} event */
function drawStandings(event) {
  const { status, standings, season, earlier, tables } = event;
  /** @param {Standing[]} rows */
  const shortened = (rows) =>
    rows.filter(({ number }, place) => showsAll || place < LEADERS || number === event.me);
  byId("ranks").hidden = status === "lobby";
  fill(byId("standings"), standingsTable(event, shortened(standings), ["against", "won"]));
  set(byId("all-standings"), {
    hidden: showsAll || Math.max(standings.length, season?.length ?? 0) <= LEADERS,
  }).onclick = () => {
    showsAll = true;
    drawStandings(event);
    byId("standings-title").focus({ preventScroll: true });
  };
  fill(byId("tie-breaks"), tieBreaks(event));
  const hasResults = earlier.length > 0 || tables.every(({ finished }) => finished);
  byId("csv").hidden = !hasResults;
  byId("emn").hidden = !hasResults || !isMember(event);
  byId("season").hidden = !season?.length;
  fill(byId("season-table"), season && standingsTable(event, shortened(season), ["weeks"]));
}
