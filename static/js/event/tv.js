// The page for a television. What does not fit is shown a page at a time.

import { byId, fill, set } from "../shared/dom.js";
import { watchEvent } from "../shared/event_watch.js";
import { base, data } from "../shared/page.js";
import { t } from "../shared/words.js";
import { drawInvitation } from "./invitation.js";
import { drawList } from "./lists.js";
import { attending, nameTag, whoIs } from "./people.js";
import { drawLine, drawProgress, roomLine } from "./progress.js";
import { podium, standingsTable, tieBreaks } from "./standings.js";
import { tableCard, tableFacts } from "./tables.js";

/** @import { EventReport } from "./types.js" */

const PAGE_MS = 8000;
const A_PAGE = { people: 48, tables: 12, standings: 12 };
// Up to so many, they are drawn larger.
const FEW = { people: 16, tables: 4 };
// These stay at the top of every page of the standings.
const LEADERS = 3;

/** @type {EventReport | null} */
let latest = null;
let [turns, isHeld] = [0, false];

watchEvent(
  data.id,
  (event) => {
    if (event.next) return location.replace(`${base}/events/${event.next}/tv`);
    if (event.round !== latest?.round || event.status !== latest.status) turns = 0;
    latest = event;
    drawProgress(event);
    draw(event);
  },
  drawLine,
);

setInterval(() => {
  if (isHeld || !latest) return;
  turns += 1;
  draw(latest);
}, PAGE_MS);

byId("hold").onclick = () => {
  isHeld = !isHeld;
  set(byId("hold"), { "aria-pressed": String(isHeld) });
};

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} size
 */
function pageOf(items, size) {
  const pages = Math.ceil(items.length / size) || 1;
  const page = turns % pages;
  const label = pages > 1 ? t("Page {page} of {pages}", { page: page + 1, pages }) : "";
  return { items: items.slice(page * size, (page + 1) * size), label };
}

/** @param {EventReport} event */
function draw(event) {
  const { status } = event;
  // The latest first, so that whoever has just joined sees their name.
  const arrivals = status === "lobby" ? attending(event).reverse() : [];
  const people = pageOf(arrivals, A_PAGE.people);
  const tables = pageOf(status === "playing" ? event.tables : [], A_PAGE.tables);
  const isFew = status === "lobby" ? arrivals.length <= FEW.people : event.tables.length <= FEW.tables;
  set(byId("screen"), { "data-status": status, "data-few": isFew, "data-tables": event.tables.length });
  if (byId("headline").textContent !== roomLine(event)) fill(byId("headline"), roomLine(event));
  byId("invite").hidden = status === "finished";
  const link = drawInvitation("invite", event.invite_url);
  fill(byId("invite-address"), link.replace(/^https?:\/\/|\/join\/.*/g, ""));
  drawList(
    byId("people"),
    people.items.map(({ number }) => whoIs(event, number)),
    (who) => [nameTag(who)],
  );
  drawList(
    byId("tables"),
    tables.items.map((table) => tableFacts({ ...event, me: null }, table, !isFew)),
    (facts) => [tableCard(facts)],
  );
  fill(byId("podium"), ...podium(event));
  fill(byId("stage-page"), people.label || tables.label);
  const turnsRanks = drawRanks({ ...event, me: null });
  byId("hold").hidden = !(turnsRanks || people.label || tables.label);
}

/** Once the evening is over, it takes turns with the season's. Says whether it has pages. @param {EventReport} event */
function drawRanks(event) {
  const { status, season, standings } = event;
  byId("ranks").hidden = status === "lobby";
  const lists = status === "finished" && season?.length ? [standings, season] : [standings];
  const size = A_PAGE.standings - LEADERS;
  const pages = lists.flatMap((rows) =>
    Array.from({ length: Math.max(1, Math.ceil((rows.length - LEADERS) / size)) }, (_, page) => ({
      title: rows === season ? t("The season") : t("Standings"),
      rows: [...rows.slice(0, LEADERS), ...rows.slice(LEADERS + page * size, LEADERS + (page + 1) * size)],
    })),
  );
  const { title, rows } = pages[turns % pages.length];
  fill(byId("standings-title"), title);
  fill(byId("standings"), standingsTable(event, rows, event.duplicate ? [] : ["against"]));
  fill(byId("tie-breaks"), tieBreaks(event, true));
  return status !== "lobby" && pages.length > 1;
}
