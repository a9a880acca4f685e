// Chat and announcements. Both arrive as `news`.

import { closeDialogs, dialogById } from "../../shared/dialogs.js";
import { all, byId, fill, formById, h } from "../../shared/dom.js";
import { readForm } from "../../shared/forms.js";
import { toast } from "../../shared/toast.js";
import { t } from "../../shared/words.js";
import { announce } from "../announcer.js";
import { seatElement } from "../draw/seats.js";
import { hasCompany, personName } from "../seating.js";
import { playTune } from "../sounds.js";

/** @import { News, Send, State } from "../types.js" */

const LINES_KEPT = 200;
const BUBBLE_MS = 6000;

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

/** @type {Record<string, (who: {name: string}) => string>} */
const ANNOUNCEMENTS = {
  joined: (who) => t("{name} joined the table.", who),
  left: (who) => t("{name} left the table.", who),
  removed: (who) => t("The host removed {name}.", who),
  handed_back: (who) => t("{name} is back, on another browser.", who),
  covered: (who) => t("A bot is covering for {name}.", who),
  back: (who) => t("{name} is playing again.", who),
  host: (who) => t("{name} is now the host.", who),
  tracker_on: () => t("The host has switched the tracker on."),
  tracker_off: () => t("The host has switched the tracker off."),
  chat_on: () => t("The host has switched on chat during play."),
  chat_off: () => t("The host has switched off chat during play."),
  hints_on: () => t("The host has switched hints on for everyone."),
  hints_off: () => t("The host has switched hints off."),
};

const dialog = dialogById("chat-dialog");
const log = byId("chat-log");
const form = formById("chat-form");
let heard = 0;
let unread = 0;

/** @param {number} count */
function setUnread(count) {
  unread = count;
  fill(byId("unread"), count).hidden = !count;
}

/** @param {Send} send */
export function setUpChat(send) {
  const phrases = Object.entries(PHRASES).map(([phrase, text]) => {
    const say = () => {
      send({ type: "phrase", phrase });
      closeDialogs();
    };
    return h("button", { class: "button", onclick: say }, text);
  });
  fill(byId("phrases"), ...phrases);
  form.onsubmit = (event) => {
    event.preventDefault();
    const { text } = readForm(form);
    if (text.trim()) send({ type: "chat", text });
  };
  dialog.addEventListener("opened", () => {
    setUnread(0);
    log.scrollTo(0, log.scrollHeight);
  });
}

/** @param {State} state */
export function drawChat(state) {
  const silenced = state.status === "playing" && !state.table.options.chat;
  byId("open-chat").hidden = !hasCompany(state);
  byId("chat-on").hidden = silenced;
  byId("chat-off").hidden = !silenced;
}

/**
 * @param {State} state
 * @param {boolean} isBacklog what was said before this page opened
 */
export function hearNews(state, isBacklog) {
  for (const news of state.news.filter(({ number }) => number > heard)) {
    heard = news.number;
    const name = personName(news.seat, news.name);
    const announcement = ANNOUNCEMENTS[news.kind]?.({ name });
    const said = news.kind === "phrase" ? PHRASES[news.text ?? ""] : news.text;
    if (announcement) {
      log.append(h("li", { class: "announcement" }, announcement));
      if (!isBacklog) toast(announcement);
    } else if (said) {
      log.append(h("li", {}, h("strong", {}, h("bdi", {}, name)), " ", h("bdi", {}, said)));
      if (!isBacklog) hearSpeech(state, news, name, said);
    }
    if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
    log.scrollTo(0, log.scrollHeight);
  }
}

/**
 * @param {State} state
 * @param {News} news
 * @param {string} name
 * @param {string} said
 */
function hearSpeech(state, { seat, kind }, name, said) {
  const line = t("{name}: {what}", { name, what: said });
  if (seat !== state.seat) {
    playTune("chat");
    if (!dialog.open) setUnread(unread + 1);
  } else if (kind === "chat") {
    // Only now, so that a refused message is not lost.
    form.reset();
  }
  if (dialog.open) return;
  if (state.status !== "playing") return toast(line);
  announce(line);
  const bubble = h("bdi", { class: "bubble", "data-kind": "chat" }, said);
  fill(all(".speech", seatElement(state, seat))[0], bubble);
  setTimeout(() => bubble.remove(), BUBBLE_MS);
}
