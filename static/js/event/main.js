// An event's page, from its lobby to its podium.

import { byId, h, icon, render, set } from "../shared/dom.js";
import { drawCode } from "../shared/invitation.js";
import { showLink } from "../shared/link_field.js";
import { base } from "../shared/page.js";
import { t, tn } from "../shared/words.js";
import { drawBanner } from "./banner.js";
import { drawFinder, withFound } from "./finder.js";
import { goToTable } from "./go_to_table.js";
import "./names.js";
import { drawOrganiser } from "./organiser.js";
import { isMember, reader } from "./people.js";
import { follow } from "./requests.js";
import { drawRoster } from "./roster.js";
import { drawRounds } from "./rounds.js";
import { awardsList, hasStandings, standingsTable, teamsIn, tieBreaks } from "./standings.js";

/** @import { EventReport, Standing } from "./types.js" */

// A long table shows these, and you, until asked for all.
const LEADERS = 12;
let [lastStatus, showsAll] = ["", false];

follow((report) => {
  const event = withFound(report);
  byId("event").hidden = false;
  if (event.status !== lastStatus) unfold(event);
  lastStatus = event.status;
  for (const draw of [drawBanner, drawFinder, drawOrganiser, drawRounds, drawStandings, drawRoster])
    draw(event);
  goToTable(event, event.is_organiser || location.hash === "#stay");
});

/** Opens what matters at this stage. After that the folds are the reader's. @param {EventReport} event */
function unfold({ status, is_organiser, invite_url, cards }) {
  const isLobby = status === "lobby";
  drawCode("invite", invite_url);
  showLink("invite-link", invite_url);
  set(byId("invite"), { open: isLobby && is_organiser && cards === "screen", hidden: status === "finished" });
  set(byId("roster"), { open: isLobby });
  set(byId("organise"), { open: false });
  set(byId("paper"), { open: status === "finished" && is_organiser });
  set(byId("event"), { "data-status": status });
}

/** @param {EventReport} event */
function drawStandings(event) {
  const { id, status, standings, season, earlier, tables } = event;
  /** @type {(rows: Standing[], columns: Parameters<typeof standingsTable>[2]) => import("../shared/dom.js").Child} */
  const table = (rows, columns) => {
    const teams = teamsIn(rows);
    const shown = teams.filter(
      ({ numbers }, place) => showsAll || place < LEADERS || numbers.includes(reader(event)),
    );
    const onclick = () => {
      showsAll = true;
      drawStandings(event);
    };
    return [
      standingsTable(event, shown, columns),
      shown.length < teams.length && h("button", { class: "button quiet", onclick }, t("Show everyone")),
    ];
  };
  /** @type {(name: string, query: string, label: string) => import("../shared/dom.js").Child} */
  const file = (name, query, label) =>
    h("a", { id: name, class: "button", href: `${base}/api/events/${id}?${query}` }, icon("download"), label);

  byId("honours").hidden = !event.awards || !(event.cards === "real" || event.prizes);
  render(byId("awards"), awardsList(event));
  set(byId("ranks"), { hidden: !hasStandings(event), "data-byes": standings.some(({ byes }) => byes) });
  render(byId("standings"), table(standings, ["against", "won"]));
  render(byId("tie-breaks"), tieBreaks(event));
  const hasGames = earlier.length > 0 || tables.some(({ hands }) => hands);
  render(
    byId("files"),
    status !== "lobby" && [
      file("csv", "format=csv", t("Standings (CSV)")),
      file("rounds-csv", "format=csv&rounds=true", t("Every round (CSV)")),
    ],
    hasGames && event.cards === "screen" && isMember(event) && file("emn", "format=emn", t("Games (EMN)")),
    season && file("season-csv", "format=csv&season=true", t("The season (CSV)")),
  );

  byId("season").hidden = !season;
  render(byId("season-table"), season && table(season, ["weeks"]));
  render(
    byId("season-rule"),
    event.best > 0 &&
      tn("Each person's best evening counts.", "Each person's best {count} evenings count.", event.best),
  );
  render(
    byId("weeks"),
    event.earlier_weeks.map((week, place) =>
      h("a", { class: "button", href: `${base}/events/${week}` }, t("Week {week}", { week: place + 1 })),
    ),
  );
}
