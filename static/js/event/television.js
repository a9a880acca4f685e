// The page for a television. What does not fit is shown a page at a time.

import { byId, h, render, set } from "../shared/dom.js";
import { watchEvent } from "../shared/event_watch.js";
import { drawCode } from "../shared/invitation.js";
import { base, data } from "../shared/page.js";
import { person } from "../shared/ranking.js";
import { isOnlyHere, reachOf } from "../shared/reach.js";
import { t } from "../shared/words.js";
import { Pager } from "./pager.js";
import { attending, byName, placeOf, whoIs, whoSits } from "./people.js";
import { drawConnection, drawProgress, roomLine } from "./progress.js";
import { awardsList, hasStandings, podium, standingsTable, teamsIn, tieBreaks } from "./standings.js";
import { byesLine, tableCard } from "./tables.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { EventReport } from "./types.js" */

const PAGE_MS = 8000;
const A_PAGE = { people: 48, tables: 12, seats: 36, standings: 12 };
// With real cards and more tables than this, people look for their names in a list.
const TABLES_SCANNED = 9;
// Up to so many, they are drawn larger.
const FEW = { people: 16, tables: 4 };
// These stay at the top of every page of the standings.
const LEADERS = 3;

/** @type {EventReport | null} */
let latest = null;
let [stage, ranks, showsSeason, isHeld] = [new Pager(), new Pager(), false, false];

watchEvent(
  data.id,
  (event) => {
    if (event.next) return location.replace(`${base}/events/${event.next}/tv`);
    if (event.round !== latest?.round || event.status !== latest.status) {
      [stage, ranks, showsSeason] = [new Pager(), new Pager(), false];
    }
    latest = { ...event, me: null };
    drawProgress(event);
    draw();
  },
  drawConnection,
);

setInterval(() => {
  if (isHeld || !latest) return;
  stage.turn();
  if (ranks.turn()) showsSeason = !showsSeason && hasSeason(latest);
  draw();
}, PAGE_MS);

addEventListener("resize", draw);

byId("hold").onclick = () => {
  isHeld = !isHeld;
  set(byId("hold"), { "aria-pressed": String(isHeld) });
};

/** Nobody touches a television all evening. The browser drops the lock whenever the page is hidden. */
function stayAwake() {
  if (document.hidden) return;
  navigator.wakeLock?.request("screen").catch((error) => console.info("The screen may go to sleep:", error));
}

document.addEventListener("visibilitychange", stayAwake);
stayAwake();

/** Once the evening is over, its standings take turns with the season's. @param {EventReport} event */
const hasSeason = ({ status, season }) => status === "finished" && Boolean(season);

function draw() {
  if (!latest) return;
  const [event, { status, tables }] = [latest, latest];
  const isFew = status === "lobby" ? attending(event).length <= FEW.people : tables.length <= FEW.tables;
  set(byId("screen"), { "data-status": status, "data-few": isFew, "data-tables": tables.length });
  render(byId("headline"), roomLine(event));
  render(byId("byes"), status === "playing" && byesLine(event, event.byes));
  drawInvitation(event);
  // The button takes room in the heading, so the lists are fitted with it there.
  byId("hold").hidden = false;
  drawStage(event, isFew);
  drawRanks(event);
  byId("hold").hidden = !(stage.label || ranks.label || hasSeason(event));
}

/** @param {EventReport} event */
function drawInvitation({ status, invite_url }) {
  const { link, note } = reachOf(invite_url);
  byId("invite").hidden = status === "finished";
  drawCode("invite", invite_url);
  render(byId("invite-address"), link.replace(/^https?:\/\/|\/join\/.*/g, ""));
  render(byId("invite-warning"), isOnlyHere(link) && note);
}

/**
 * @param {EventReport} event
 * @param {boolean} isFew
 */
function drawStage(event, isFew) {
  /** @type {(list: import("../shared/dom.js").Attributes, items: Child[], most: number) => void} */
  const show = (list, items, most) =>
    stage.show(byId("stage"), items, most, (page) =>
      render(byId("stage"), h("ol", list, page), h("small", { id: "stage-page" }, stage.label)),
    );
  if (event.status === "lobby") {
    // The latest first, so that whoever has just joined sees their name.
    const arrivals = attending(event).reverse();
    const names = arrivals.map(({ number }) => h("li", { key: number }, person(whoIs(event, number))));
    show({ id: "people" }, names, A_PAGE.people);
  } else if (event.status === "playing" && event.cards === "real" && event.tables.length > TABLES_SCANNED) {
    show(
      { id: "seats" },
      byName(event.people).flatMap(({ number }) => seatLine(event, number) ?? []),
      A_PAGE.seats,
    );
  } else if (event.status === "playing") {
    const cards = event.tables.map((table) => tableCard(event, table, { isBrief: !isFew }));
    show({ id: "tables", class: "tables" }, cards, A_PAGE.tables);
  } else {
    const awards =
      event.cards === "real" && h("ul", { class: "awards" }, awardsList({ ...event, prizes: null }));
    render(byId("stage"), h("ol", { id: "podium", class: "podium" }, podium(event)), awards);
  }
}

/**
 * @param {EventReport} event
 * @param {number} number
 */
function seatLine(event, number) {
  const place = placeOf(event, event.tables, number);
  if (!place) return null;
  const partner = whoSits(event, place.table, (place.seat + 2) % 4);
  const names = [h("bdi", {}, whoIs(event, number).name), h("small", {}, t("Partner: {name}", partner))];
  return h("li", { key: number }, h("b", {}, place.table.number), h("span", {}, names));
}

/** @param {EventReport} event */
function drawRanks(event) {
  const teams = hasStandings(event) ? teamsIn((showsSeason && event.season) || event.standings) : [];
  byId("ranks").hidden = !hasStandings(event);
  render(byId("standings-title"), showsSeason ? t("The season") : t("Standings"));
  render(byId("tie-breaks"), tieBreaks(event, true));
  ranks.show(byId("ranks"), teams.slice(LEADERS), A_PAGE.standings - LEADERS, (page) =>
    render(
      byId("standings"),
      standingsTable(event, [...teams.slice(0, LEADERS), ...page], event.duplicate ? [] : ["against"], false),
    ),
  );
}
