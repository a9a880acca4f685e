// The daily deals: the offer to play, and afterwards the result.

import "../board/cards/element.js";
import { botFace, personFace } from "../board/players.js";
import { goTo, onPress, post } from "../shared/api.js";
import { byId, formById, h, render } from "../shared/dom.js";
import { readForm } from "../shared/forms.js";
import { loadAndDraw } from "../shared/loading.js";
import { base, data, language } from "../shared/page.js";
import { ranking } from "../shared/ranking.js";
import { signed } from "../shared/scores.js";
import { t, tn } from "../shared/words.js";
import { drawHands } from "./hands.js";
import { drawShareText } from "./share_text.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Day } from "./types.js" */

const DAY_MS = 86_400_000;
// The day is the player's own. A browser that cannot name its zone gets the server's.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
const zone = timeZone && timeZone !== "Etc/Unknown" && { time_zone: timeZone };
const query = new URLSearchParams({ ...zone, ...(data.date && { date: data.date }) });

onPress(byId("play"), async () => {
  const table = await post("/api/daily", {
    ...zone,
    ...(!byId("ask-name").hidden && readForm(formById("begin"))),
  });
  await goTo(`/tables/${table.id}`);
});

loadAndDraw(`/api/daily?${query}`, (/** @type {Day} */ day) => {
  byId("daily").hidden = false;
  drawBanner(day);
  drawStandings(day);
  drawHands(day);
  drawShareText(day);
});

/** A date has no time zone, so it is read and written as UTC. @param {string} date */
const dayName = (date) =>
  new Date(date).toLocaleDateString(language, {
    weekday: "long",
    month: "long",
    day: "numeric",
    timeZone: "UTC",
  });

/** @type {(id: string, look: string, path: string, label: string) => Child} */
const link = (id, look, path, label) => h("a", { id, class: `button ${look}`, href: base + path }, label);

/** @param {Day} day */
function drawBanner(day) {
  const { you, open, date } = day;
  const [isToday, isDone] = [date === day.today, Boolean(you?.finished)];
  render(byId("date"), dayName(date));
  byId("unplayed").hidden = isDone;
  byId("begin").hidden = !isToday || isDone;
  byId("ask-name").hidden = Boolean(you);
  render(byId("play"), you ? t("Resume") : t("Play today's deals"));
  render(byId("verdict"), verdict(day));
  const unranked = t("This day had ended everywhere when you finished, so your game is not ranked.");
  render(byId("unranked"), isDone && !you?.rank && unranked);
  render(byId("tiles"), tiles(day));
  const unfinished = !isToday && you && !isDone ? { date, table_id: you.table_id } : open;
  render(
    byId("actions"),
    isDone && link("review-link", "outline", `/games/${you?.game_id}`, t("Review the game")),
    unfinished &&
      link(
        "finish-earlier",
        "outline",
        `/tables/${unfinished.table_id}`,
        t("Finish {day}", { day: dayName(unfinished.date) }),
      ),
    !isToday && link("to-today", "gold", "/daily", t("Today's deals")),
  );
  const minutes = Math.ceil(day.seconds_left / 60);
  const left = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  render(byId("time-left"), isToday && t("New deals in {hours} h {minutes} min", left));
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
  /** @type {(figure: string | number, label: string) => Child} */
  const tile = (figure, label) => h("li", {}, h("b", {}, figure), label);
  const days = streak > 0 && tile(streak, tn("day in a row", "days in a row", streak));
  if (!you?.finished) return [days];
  return [
    tile(signed(you.margin), t("Your margin")),
    players > 1 && you.rank
      ? tile(you.rank, t("Rank, of {count}", { count: players }))
      : tile(signed(club ?? 0), t("Club bot")),
    days,
  ];
}

/** The Club bot stands among the people, unranked, so that one player has a rival. @param {Day} day */
function drawStandings({ standings, club, players, date, today }) {
  const rows = standings.map(({ name, face, margin, rank, you }) => ({
    rank: String(rank),
    people: [
      {
        name: name ?? (you ? t("You") : t("A guest")),
        face: personFace({ face, number: name?.codePointAt(name.length - 1) }),
      },
    ],
    you,
    figures: [signed(margin)],
  }));
  if (club !== null) {
    const place = standings.filter(({ margin }) => margin >= club).length;
    rows.splice(place, 0, {
      rank: "–",
      people: [{ name: t("Club bot"), face: botFace(0) }],
      you: false,
      figures: [signed(club)],
    });
  }
  render(byId("standings"), rows.length > 0 && ranking([t("Margin")], rows));
  const count = tn("{count} person has finished.", "{count} people have finished.", players);
  render(byId("standings-note"), players ? count : t("Nobody has finished these deals."));
  const near = (/** @type {number} */ days) =>
    `/daily/${new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10)}`;
  render(
    byId("other-days"),
    link("day-before", "quiet", near(-1), t("The day before")),
    date < today && link("day-after", "quiet", near(1), t("The day after")),
  );
}
