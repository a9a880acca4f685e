// What is happening to you now, and the one thing to do about it.

import { byId, h, render } from "../shared/dom.js";
import { base } from "../shared/page.js";
import { listOf, t, tn } from "../shared/words.js";
import { nextWeek } from "./organiser.js";
import { attending, isMember, myself, placeOf, reader, whoIs, whoSits } from "./people.js";
import { roomLine } from "./progress.js";
import { firstAction } from "./real_cards.js";
import { button, change, confirmChange } from "./requests.js";
import { podium, teamsIn } from "./standings.js";
import { scoreAt } from "./tables.js";

/** @import { EventReport } from "./types.js" */

const SEATS = 4;

/** @param {EventReport} event */
export function drawBanner(event) {
  const [headline, detail] = words(event);
  render(byId("headline"), headline);
  render(byId("detail"), detail);
  render(byId("podium"), podium(event));
  render(byId("actions"), actions(event));
}

/** @param {EventReport} event */
function words(event) {
  const place = placeOf(event, event.tables);
  const isSeated =
    event.cards === "real" ? event.status === "playing" && !place?.table.finished : event.table_to_play;
  if (!place || !isSeated)
    return [roomLine(event), event.cards === "real" ? inTheHall(event) : aboutMe(event)];
  const { table, seat } = place;
  const [left, partner, right] = [1, 2, 3].map((step) => whoSits(event, table, (seat + step) % SEATS).name);
  const seating = t("Table {number}. Your partner is {name}.", { number: table.number, name: partner });
  return [
    seating,
    event.paused ? roomLine(event) : t("You play against {names}.", { names: listOf([left, right]) }),
  ];
}

/** @param {EventReport} event */
function myRank(event) {
  const rank = event.standings.find(({ number }) => number === reader(event))?.rank;
  return rank ? t("Rank {rank} of {count}", { rank, count: teamsIn(event.standings).length }) : "";
}

/** For someone with no real cards in their hand just now. @param {EventReport} event */
function inTheHall(event) {
  const [me, place, here] = [
    event.people[reader(event) - 1],
    placeOf(event, event.tables),
    attending(event).length,
  ];
  if (event.status === "finished") return myRank(event);
  if (event.status === "lobby" && event.is_organiser) {
    return here > SEATS && here % SEATS
      ? t("{count} will sit out each round, in turn.", { count: here % SEATS })
      : "";
  }
  if (place) return t("Your table ended {score}.", { score: scoreAt(place) });
  if (event.byes.includes(me?.number)) return t("You sit this round out.");
  if (me?.status === "in") return t("Your table will be shown here when the next round is seated.");
  return me && !event.is_organiser
    ? t("You are not down to play. Tell the organiser that you are here.")
    : "";
}

/** @param {EventReport} event */
function aboutMe(event) {
  const [me, place] = [myself(event), placeOf(event, event.tables)];
  if (!me) return "";
  if (me.status === "removed") return t("The organiser removed you from this event.");
  if (event.status === "finished") return myRank(event);
  if (me.status === "left")
    return t("You have left. Your points stay, and you can come back for the next round.");
  if (me.status === "expected") return t("You played last time. Say that you are here, to get a seat.");
  if (me.status === "organising" && !event.is_organiser) return t("Say that you are here, to get a seat.");
  if (event.status === "lobby") return inLobby(event);
  if (me.status === "organising") return "";
  if (place && event.table) {
    return place.table.score
      ? t("Your table ended {score}.", { score: scoreAt(place) })
      : t("A round's scores are shown once every table has finished.");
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
function actions(event) {
  const { status, is_organiser: organises, round, paused, next } = event;
  const [table, mine, isOver] = [event.table_to_play, myself(event)?.status, status === "finished"];
  const gold = (/** @type {string} */ id) => ({ id, class: "button gold large" });
  const isAway = isMember(event) && mine !== "in" && !(organises && mine === "organising");
  const isReal = event.cards === "real";
  // Until someone has come, the first thing to do is to invite them.
  const starting = attending(event).length > 1 ? gold("start") : { id: "start", class: "button outline" };
  return [
    table && h("a", { ...gold("to-table"), href: `${base}/tables/${table}` }, t("Go to your table")),
    !mine &&
      !isOver &&
      !isReal &&
      h("a", { ...gold("to-join"), href: `${base}/join/${event.invite_code}` }, t("Join")),
    next && h("a", { ...gold("to-next"), href: `${base}/events/${next}` }, t("Go to the next evening")),
    isAway &&
      !isOver &&
      button(mine === "left" ? t("Come back") : t("I am here"), gold("attend"), () =>
        change({ type: "attend", attending: true }),
      ),
    isReal && !isOver && firstAction(event),
    organises && [
      status === "lobby" && !isReal && button(t("Start round 1"), starting, () => start(event)),
      status === "playing" &&
        paused &&
        button(t("Resume"), gold("resume"), () => change({ type: "pause", paused: false })),
      event.next_round_in !== null &&
        !paused &&
        button(t("Start the round now"), { id: "skip-break", class: "button outline large" }, () =>
          change({ type: "skip_break", round }),
        ),
      isOver && !next && button(t("Same again next week"), gold("again"), () => nextWeek()),
    ],
  ];
}

/** The button is there before anyone has been invited. @param {EventReport} event */
async function start(event) {
  if (attending(event).length !== 1) return change({}, "start");
  const question = t("Start with one player?");
  const effect = t("Bots will fill the table. Whoever joins later plays from the next round.");
  confirmChange({ question, effect, yes: t("Start round 1") }, {}, "start");
}
