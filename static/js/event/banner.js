// What is happening to you now, and the one thing to do about it.

import { goTo, onPress, post } from "../shared/api.js";
import { byId, fill, keepFocus, redraw, set } from "../shared/dom.js";
import { base } from "../shared/page.js";
import { scoreFor } from "../shared/scores.js";
import { listOf, t, tn } from "../shared/words.js";
import { change, confirmChange } from "./changes.js";
import { attending, isMember, myself, placeOf, tableToPlay, whoIs, whoSits } from "./people.js";
import { drawProgress, roomLine } from "./progress.js";
import { podium } from "./standings.js";

/** @import { EventReport } from "./types.js" */

const SEATS = 4;

/** @param {EventReport} event */
export function drawBanner(event) {
  drawProgress(event);
  const [headline, detail] = words(event);
  redraw(byId("headline"), headline, () => [headline]);
  redraw(byId("detail"), detail, () => [detail]);
  fill(byId("podium"), ...podium(event));
  keepFocus(byId("actions"), byId("title"), () => drawActions(event));
}

/** @param {EventReport} event */
function words(event) {
  const place = placeOf(event, event.tables);
  if (!place || !tableToPlay(event)) return [roomLine(event), aboutMe(event)];
  const { table, seat } = place;
  const [left, partner, right] = [1, 2, 3].map((step) => whoSits(event, table, (seat + step) % SEATS).name);
  const seating = t("Table {number}. Your partner is {name}.", { number: table.number, name: partner });
  return [
    seating,
    event.paused ? roomLine(event) : t("You play against {names}.", { names: listOf([left, right]) }),
  ];
}

/** @param {EventReport} event */
function aboutMe(event) {
  const [me, place] = [myself(event), placeOf(event, event.tables)];
  if (!me) return "";
  if (me.status === "removed") return t("The organiser removed you from this event.");
  if (event.status === "finished") {
    const rank = event.standings.find(({ number }) => number === event.me)?.rank;
    return rank && event.movement === "mixer"
      ? t("Rank {rank} of {count}", { rank, count: event.standings.length })
      : "";
  }
  if (me.status === "left")
    return t("You have left. Your points stay, and you can come back for the next round.");
  if (me.status === "expected") return t("You played last time. Say that you are here, to get a seat.");
  if (event.status === "lobby") return inLobby(event);
  if (me.status === "organising") return "";
  if (place && event.table) {
    return t("Your table ended {score}.", { score: scoreFor(place.table.score, place.seat % 2) });
  }
  return event.round < event.rounds
    ? t("You will play from the next round. Keep this page open.")
    : t("The last round has begun. You will play only if the organiser adds one.");
}

/** @param {EventReport} event */
function inLobby(event) {
  const me = myself(event);
  const bots = (SEATS - (attending(event).length % SEATS)) % SEATS;
  const pairing = me?.partner
    ? t("Your partner is {name}.", { name: whoIs(event, me.partner).name })
    : t("Choose a partner below, or you will be given one.");
  const lines = [
    event.movement === "pairs" && me?.status === "in" && pairing,
    !event.is_organiser && t("Keep this page open: it takes you to your table when the organiser starts."),
    event.is_organiser &&
      bots > 0 &&
      tn("A bot will fill the empty seat.", "Bots will fill {count} empty seats.", bots),
  ];
  return lines.filter(Boolean).join(" ");
}

/** @param {EventReport} event */
function drawActions(event) {
  const { id, status, is_organiser: organises, round, paused, next } = event;
  const [table, mine, isOver] = [tableToPlay(event), myself(event)?.status, status === "finished"];
  /** @type {(id: string, shown: unknown, work: () => Promise<unknown>) => void} */
  const offer = (id, shown, work) => onPress(set(byId(id), { hidden: !shown }), work);
  set(byId("to-table"), { hidden: !table, href: `${base}/tables/${table}` });
  set(byId("to-join"), { hidden: isOver || Boolean(mine), href: `${base}/join/${event.invite_code}` });
  set(byId("to-next"), { hidden: !next, href: `${base}/events/${next}` });
  fill(byId("attend"), mine === "left" ? t("Come back") : t("I am here"));
  const isAway = isMember(event) && (mine === "left" || mine === "expected");
  offer("attend", isAway && !isOver, () => change({ type: "attend", attending: true }));
  offer("start", organises && status === "lobby", () => start(event));
  offer("resume", organises && paused && status === "playing", () =>
    change({ type: "pause", paused: false }),
  );
  const isBreak = event.next_round_in !== null && !paused;
  offer("skip-break", organises && isBreak, () => change({ type: "skip_break", round }));
  offer("again", organises && isOver && !next, async () => {
    await goTo(`/events/${(await post(`/api/events/${id}/again`)).id}`);
  });
}

/** The button is the page's biggest, and is there before anyone has been invited. @param {EventReport} event */
async function start(event) {
  if (attending(event).length !== 1) return change({}, "start");
  const question = t("Start with one player?");
  const effect = t("Bots will fill the table. Whoever joins later plays from the next round.");
  confirmChange({ question, effect, yes: t("Start round 1") }, {}, "start");
}
