// What holds the game up, and what can be done about it.

import { personName } from "../../board/players.js";
import { byId, h, keepFocus, redraw } from "../../shared/dom.js";
import { t, tn } from "../../shared/words.js";
import { send, unanswered } from "../outbox.js";
import { nameAt } from "../seating.js";
import { board } from "../stage.js";

/** @import { Connection } from "../connection.js" */
/** @import { Message } from "../outbox.js" */
/** @import { State } from "../types.js" */
/** @typedef {{id: string, text: string, answers?: [label: string, message: Message][]}} Notice */

/** @type {Set<string>} Offers of cover that this player has answered with Wait, until they lapse. */
const postponed = new Set();

/**
 * @param {State | null} state
 * @param {Connection} connection
 * @param {string | undefined} paused
 */
export function drawNotices(state, connection, paused) {
  const due =
    connection.online && state
      ? state.seat === null
        ? [aboutWatching(state)]
        : [...aboutSeats(state), ...aboutClaims(state)]
      : [offline(connection)];
  if (connection.online && paused) due.push({ id: "paused", text: paused });
  else if (state?.table.paused && state.status === "playing")
    due.push({ id: "paused", text: t("The organiser has paused the event.") });
  for (const id of postponed) if (!due.some((notice) => notice.id === id)) postponed.delete(id);
  const notices = due.filter(({ id }) => !postponed.has(id));
  const container = byId("notices");
  const wait = (/** @type {string} */ id) => () => {
    postponed.add(id);
    drawNotices(state, connection, paused);
  };
  keepFocus(container, board.parts.hand, () =>
    redraw(container, notices, () =>
      notices.map(({ id, text, answers = [] }) =>
        h(
          "div",
          { id, class: "panel notice" },
          h("span", {}, text),
          ...answers.map(([label, message], index) =>
            h("button", { class: index ? "button" : "button primary", onclick: () => send(message) }, label),
          ),
          id.startsWith("cover") && h("button", { class: "button", onclick: wait(id) }, t("Wait")),
        ),
      ),
    ),
  );
  // After Wait, the offer stays on the felt, though not where this player's bids are.
  const [, cover] = due.find(({ id }) => postponed.has(id))?.answers?.[0] ?? [];
  const later = byId("cover-later");
  keepFocus(later, board.parts.hand, () =>
    later.toggleAttribute("hidden", !cover || Boolean(state?.hand?.legal.length)),
  );
  later.onclick = () => cover && send(cover);
}

/**
 * @param {Connection} connection
 * @returns {Notice}
 */
function offline({ isBlocked }) {
  const cause = isBlocked
    ? t(
        "The server answers, but its WebSocket does not open. A proxy in between is probably not passing WebSockets: tell whoever runs this site.",
      )
    : t("You are offline. Reconnecting…");
  const kept = tn(
    "{count} thing that you did will be sent.",
    "{count} things that you did will be sent.",
    unanswered.length,
  );
  return { id: "offline", text: unanswered.length ? `${cause} ${kept}` : cause };
}

/**
 * @param {State} state
 * @returns {Notice[]}
 */
function aboutSeats(state) {
  if (state.status !== "playing") return [];
  return state.table.seats.flatMap(({ covered, coverable, away, number }, seat) => {
    /** @type {Notice} */
    const mine = {
      id: "take-back",
      text: t("A bot is playing for you"),
      answers: [[t("Take my seat back"), { type: "take_back" }]],
    };
    if (seat === state.seat) return covered ? [mine] : [];
    if (!coverable) return [];
    const name = nameAt(state, seat);
    const text = away ? t("{name} is away.", { name }) : t("{name} has not moved for a while.", { name });
    // Asked again when the game is actually waiting for them.
    const id = `cover-${seat}${state.hand?.turn === seat ? "-on-turn" : ""}`;
    return [{ id, text, answers: [[t("Let a bot cover"), { type: "cover", seat, who: number }]] }];
  });
}

/**
 * @param {State} state
 * @returns {Notice}
 */
function aboutWatching({ table: { watchers, seats, options }, me }) {
  const place = watchers.findIndex(({ number, waiting }) => waiting && number === me) + 1;
  const seat = seats.findIndex(({ bot }) => bot);
  /** @type {Notice["answers"]} */
  const answers = [];
  if (seat >= 0) answers.push([t("Take a bot's seat"), { type: "sit", seat }]);
  if (place) answers.push([t("Leave the line"), { type: "wait", waiting: false }]);
  else if (options.rotation !== "off") answers.push([t("Wait for a seat"), { type: "wait", waiting: true }]);
  const text = place ? t("You are number {place} in line for a seat.", { place }) : t("You are watching.");
  return { id: "watching", text, answers };
}

/**
 * @param {State} state
 * @returns {Notice[]}
 */
function aboutClaims({ table }) {
  return table.claims.map(({ id, seat }) => ({
    id: `claim-${id}`,
    text: t("Someone on another browser says they are {name}. Give them that seat and its cards?", {
      name: personName(table.seats[seat]),
    }),
    answers: [
      [t("Let them in"), { type: "answer_claim", claim: id, grant: true }],
      [t("No"), { type: "answer_claim", claim: id, grant: false }],
    ],
  }));
}
