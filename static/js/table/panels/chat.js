// Chat, reactions and announcements. All arrive as `news`.

import { faceArt, LEVELS, personName } from "../../board/players.js";
import { closeDialogs, dialogById } from "../../shared/dialogs.js";
import { all, byId, formById, h, render, unseen } from "../../shared/dom.js";
import { amend, recall } from "../../shared/memory.js";
import { data } from "../../shared/page.js";
import { toast } from "../../shared/toast.js";
import { t, tn } from "../../shared/words.js";
import { announce } from "../announcer.js";
import { pop } from "../motion.js";
import { send, waiting } from "../outbox.js";
import { hasCompany, personOf } from "../seating.js";
import { playTune } from "../sounds.js";
import { board } from "../stage.js";

/** @import { News, State } from "../types.js" */

const LINES_KEPT = 200;
const TABLES_KEPT = 20;
const BUBBLE_MS = 6000;
// A bubble holds this much, and the chat has the rest.
const OVERFLOW = /^(.{32}).{2,}$/u;
const REACTION_MS = 3500;

/** @type {Record<string, string>} */
const REACTIONS = {
  thumbs_up: t("Thumbs up"),
  clap: t("Applause"),
  laugh: t("Laughing"),
  wow: t("Amazed"),
  sad: t("Sad"),
  think: t("Thinking"),
};

/** @type {Record<string, string>} */
const PHRASES = {
  hello: t("Hello!"),
  good_luck: t("Good luck!"),
  well_played: t("Well played!"),
  thanks: t("Thanks!"),
  oops: t("Oops!"),
  be_right_back: t("Be right back."),
  good_game: t("Good game!"),
};

/** @type {Record<string, (facts: {name: string, text: string}) => string>} */
const ANNOUNCEMENTS = {
  joined: (who) => t("{name} joined the table.", who),
  left: (who) => t("{name} left the table.", who),
  removed: (who) => t("The host removed {name}.", who),
  handed_back: (who) => t("{name} is back, on another browser.", who),
  covered: (who) => t("A bot is covering for {name}.", who),
  back: (who) => t("{name} is playing again.", who),
  host: (who) => t("{name} is now the host.", who),
  watching: (who) => t("{name} is watching.", who),
  stood: (who) => t("{name} has made room, and is in line for a seat.", who),
  timed_out: (who) => t("Time ran out, so a bot moved for {name}.", who),
  tracker_on: () => t("The host has switched the tracker on."),
  tracker_off: () => t("The host has switched the tracker off."),
  chat_on: () => t("The host has switched on chat during play."),
  chat_off: () => t("The host has switched off chat during play."),
  hints_on: () => t("The host has switched hints on for everyone."),
  hints_off: () => t("The host has switched hints off."),
  clock: ({ text }) =>
    text === "0"
      ? t("The host has switched the clock off.")
      : t("The host has set the clock to {seconds} seconds a move.", { seconds: text }),
  rules: () => t("The host has changed the rules for the next game."),
  level: ({ text }) => t("The host has set the bots to {level}.", { level: LEVELS[text] }),
};

const dialog = dialogById("chat-dialog");
const log = byId("chat-log");
const field = /** @type {HTMLInputElement} */ (all("input", formById("chat-form"))[0]);
let heard = 0;
let unread = 0;
/** @type {import("../../shared/dom.js").Child[]} */
let lines = [];
/** @type {Map<Element, number>} The timer that clears each place where something was said. */
const fadings = new Map();

/** The number of the last news that this browser has had open, so that a reload keeps the unread mark. */
const lastRead = () => recall("chat", { [data.table_id]: 0 })[data.table_id];

function markRead() {
  amend("chat", { [data.table_id]: heard }, TABLES_KEPT);
  setUnread(0);
}

/** @param {number} count */
function setUnread(count) {
  unread = count;
  const words = unseen(tn("{count} unread message", "{count} unread messages", count));
  render(byId("unread"), h("span", { "aria-hidden": "true" }, count), words).hidden = !count;
}

/** @param {import("../outbox.js").Message} message */
const say = (message) => () => send(message) && closeDialogs();

render(
  byId("phrases"),
  Object.entries(PHRASES).map(([phrase, text]) =>
    h("button", { class: "button", onclick: say({ type: "phrase", phrase }) }, text),
  ),
);
render(
  byId("reactions"),
  Object.entries(REACTIONS).map(([emoji, label]) =>
    h(
      "button",
      { "data-emoji": emoji, "aria-label": label, onclick: say({ type: "react", emoji }) },
      faceArt(emoji),
    ),
  ),
);
formById("chat-form").onsubmit = (event) => {
  event.preventDefault();
  if (field.value.trim() && send({ type: "chat", text: field.value })) field.value = "";
  drawUnsent();
};
dialog.addEventListener("opened", () => {
  markRead();
  log.scrollTo(0, log.scrollHeight);
});

/** A refused line is not lost. @param {string} text */
export function returnToField(text) {
  field.value = `${text} ${field.value}`.trim();
}

function drawUnsent() {
  render(
    byId("unsent"),
    waiting("chat").map(({ text }) => h("small", {}, t("Sending: {text}", { text }))),
  );
}

/** @param {State} state */
export function drawChat(state) {
  const silenced = state.status === "playing" && !state.table.options.chat;
  byId("open-chat").hidden = !hasCompany(state) && !state.table.watchers.length;
  byId("chat-form").hidden = !state.table.can.chat;
  byId("phrases-only").hidden = state.table.can.chat;
  byId("chat-on").hidden = silenced;
  byId("chat-off").hidden = !silenced;
  drawUnsent();
}

/**
 * @param {State} state
 * @param {boolean} isBacklog what was said before this page opened
 */
export function hearNews(state, isBacklog) {
  for (const news of state.news.filter(({ number }) => number > heard)) {
    heard = news.number;
    const seat = state.table.seats.findIndex(({ number }) => number === news.person);
    const name = personName({ ...personOf(state, news.person), name: news.name, number: news.person });
    const announcement = ANNOUNCEMENTS[news.kind]?.({ name, text: news.text ?? "" });
    const said = { phrase: PHRASES, react: REACTIONS }[news.kind]?.[news.text ?? ""] ?? news.text;
    if (announcement) {
      if (state.seat === null && news.kind.startsWith("hints")) continue;
      addLine(h("li", { key: heard, class: "announcement" }, announcement));
      if (!isBacklog) toast(announcement);
    } else if (said && ["chat", "phrase", "react"].includes(news.kind)) {
      if (news.kind !== "react") {
        addLine(h("li", { key: heard }, h("strong", {}, h("bdi", {}, name)), " ", h("bdi", {}, said)));
        if (dialog.open) markRead();
        else if (news.person !== state.me && heard > lastRead()) setUnread(unread + 1);
      }
      if (!isBacklog) speak(state, seat, news, said, name);
    }
  }
}

/** @param {import("../../shared/dom.js").Child} line */
function addLine(line) {
  lines = [...lines, line].slice(-LINES_KEPT);
  render(log, lines).scrollTo(0, log.scrollHeight);
}

/**
 * Shows it at the speaker's seat. A speaker with no seat on the screen gets a line that covers nothing.
 * @param {State} state
 * @param {number} seat
 * @param {News} news
 * @param {string} said
 * @param {string} name
 */
function speak({ me, status }, seat, { kind, text, person, number: key }, said, name) {
  const isReaction = kind === "react";
  if (person !== me && !isReaction) playTune("chat");
  if (dialog.open && !isReaction) return;
  announce(t("{name}: {what}", { name, what: said }));
  const inLobby = status === "lobby" && isReaction && all(`[data-seat="${seat}"] .speech`)[0];
  const atSeat = inLobby || (status === "playing" && seat >= 0 && board.atSeat(seat, ".speech")[0]);
  const what = said.replace(OVERFLOW, "$1…");
  const bubble = isReaction
    ? h("span", { key, class: "reaction", "data-emoji": text }, faceArt(text ?? ""))
    : h("bdi", { key, class: "bubble", "data-kind": "chat" }, what);
  const place = atSeat || byId("overheard");
  render(place, atSeat ? bubble : h("p", { key, class: "panel" }, t("{name}: {what}", { name, what })));
  pop(place.children[0]);
  clearTimeout(fadings.get(place));
  fadings.set(
    place,
    setTimeout(() => render(place), isReaction ? REACTION_MS : BUBBLE_MS),
  );
}
