// The daily deals: the offer to play, and afterwards the result.

import "../board/cards/element.js";
import { botFace, personFace } from "../board/players.js";
import { goTo, onPress, post } from "../shared/api.js";
import { byId, fill, formById, h, redraw, set } from "../shared/dom.js";
import { readForm } from "../shared/forms.js";
import { loadAndDraw } from "../shared/loading.js";
import { base, data, language } from "../shared/page.js";
import { ranking } from "../shared/ranking.js";
import { signed } from "../shared/scores.js";
import { t, tn } from "../shared/words.js";
import { drawHands } from "./hands.js";
import { drawLines } from "./lines.js";

/** @import { Day } from "./types.js" */

const DAY_MS = 86_400_000;

onPress(byId("play"), async () => {
  const table = await post("/api/daily", byId("ask-name").hidden ? {} : readForm(formById("begin")));
  await goTo(`/tables/${table.id}`);
});

loadAndDraw(data.date ? `/api/daily?date=${data.date}` : "/api/daily", (/** @type {Day} */ day) => {
  byId("daily").hidden = false;
  drawBanner(day);
  drawStandings(day);
  drawHands(day);
  drawLines(day);
});

/** The server's date is a day in its own time zone, so it is read and written as UTC. @param {string} date */
const dayName = (date) =>
  new Date(date).toLocaleDateString(language, {
    weekday: "long",
    month: "long",
    day: "numeric",
    timeZone: "UTC",
  });

/**
 * @param {string} id
 * @param {unknown} path the link is hidden without one
 */
const aim = (id, path) => set(byId(id), { href: base + path, hidden: !path });

/** @param {Day} day */
function drawBanner(day) {
  const { you, open, date } = day;
  const [isToday, isDone] = [date === day.today, Boolean(you?.finished)];
  fill(byId("date"), dayName(date));
  byId("unplayed").hidden = isDone;
  byId("begin").hidden = !isToday || isDone;
  byId("ask-name").hidden = Boolean(you);
  fill(byId("play"), you ? t("Resume") : t("Play today's deals"));
  fill(byId("verdict"), verdict(day)).hidden = !verdict(day);
  fill(byId("tiles"), ...tiles(day));
  aim("review-link", isDone && `/games/${you?.game_id}`);
  aim("to-today", !isToday && "/daily");
  const unfinished = !isToday && you && !isDone ? { date, table_id: you.table_id } : open;
  aim("finish-earlier", unfinished && `/tables/${unfinished.table_id}`);
  fill(byId("finish-earlier"), unfinished && t("Finish {day}", { day: dayName(unfinished.date) }));
  const minutes = Math.ceil(day.seconds_left / 60);
  const left = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  fill(byId("time-left"), t("New deals in {hours} h {minutes} min", left)).hidden = !isToday;
}

/** @param {Day} day */
function verdict({ you, club, date, today }) {
  if (date > today) return t("These deals are not out yet.");
  if (!you) return date < today ? t("You did not play on this day.") : "";
  if (club === null) return "";
  const lead = you.margin - club;
  if (lead > 0)
    return tn("You beat the Club bot by {count} point.", "You beat the Club bot by {count} points.", lead);
  if (!lead) return t("You were level with the Club bot.");
  return tn("The Club bot did {count} point better.", "The Club bot did {count} points better.", -lead);
}

/** @param {Day} day */
function tiles({ you, club, players, streak }) {
  /** @type {(figure: string | number, label: string) => import("../shared/dom.js").Child} */
  const tile = (figure, label) => h("li", {}, h("b", {}, figure), label);
  const days = streak > 0 && tile(streak, tn("day in a row", "days in a row", streak));
  if (!you?.finished) return [days];
  return [
    tile(signed(you.margin), t("Your margin")),
    players > 1
      ? tile(you.rank, t("Rank, of {count}", { count: players }))
      : tile(signed(club ?? 0), t("Club bot")),
    days,
  ];
}

/** The Club bot stands among the people, unranked, so that one player has a rival. @param {Day} day */
function drawStandings({ standings, club, players, date, today }) {
  const rows = standings.map(({ name, face, margin, rank, you }) => ({
    rank: String(rank),
    name: name ?? (you ? t("You") : t("A guest")),
    face: personFace({ face, number: name?.codePointAt(name.length - 1) }),
    you,
    figures: [signed(margin)],
  }));
  if (club !== null) {
    const place = standings.filter(({ margin }) => margin >= club).length;
    rows.splice(place, 0, {
      rank: "–",
      name: t("Club bot"),
      face: botFace(0),
      you: false,
      figures: [signed(club)],
    });
  }
  redraw(byId("standings"), rows, () => [rows.length > 0 && ranking([t("Margin")], rows)]);
  const count = tn("{count} person has finished.", "{count} people have finished.", players);
  fill(byId("standings-note"), players ? count : t("Nobody has finished these deals."));
  const near = (/** @type {number} */ days) =>
    `/daily/${new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10)}`;
  aim("day-before", near(-1));
  aim("day-after", date < today && near(1));
}
