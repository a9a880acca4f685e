// What holds the game up, and what can be done about it.

import { personName } from "../../board/players.js";
import { byId, h, render, set } from "../../shared/dom.js";
import { listOf, t, tn } from "../../shared/words.js";
import { send, unanswered } from "../outbox.js";
import { isStalled, nameAt } from "../seating.js";

/** @import { Connection } from "../../shared/socket.js" */
/** @import { Message } from "../outbox.js" */
/** @import { State } from "../types.js" */
/** @typedef {[label: string, deed: Message | (() => unknown)]} Answer */
/** @typedef {{id: string, text: string, answers?: Answer[]}} Notice */

/** @type {Set<string>} Offers of cover that this player has answered with Wait, until they lapse. */
const postponed = new Set();
let isChoosingSeat = false;

/**
 * @param {State | null} state
 * @param {Connection} connection
 * @param {string | undefined} paused
 */
export function drawNotices(state, connection, paused) {
  const due = connection.online && state ? aboutTable(state) : [offline(connection)];
  if (connection.online && paused) due.push({ id: "paused", text: paused });
  else if (state?.table.paused && state.status === "playing")
    due.push({ id: "paused", text: t("The organiser has paused the event.") });
  for (const id of postponed) if (!due.some((notice) => notice.id === id)) postponed.delete(id);

  /** @param {Answer[1]} deed */
  const doing = (deed) => () => {
    if (typeof deed === "function") deed();
    else send(deed);
    drawNotices(state, connection, paused);
  };
  const notices = due.map(
    ({ id, text, answers = [] }) =>
      !postponed.has(id) &&
      h(
        "div",
        { id, class: "panel notice" },
        h("span", {}, text),
        answers.map(([label, deed], index) =>
          h(
            "button",
            { key: label, class: index ? "button" : "button primary", onclick: doing(deed) },
            label,
          ),
        ),
      ),
  );
  render(byId("notices"), notices);
  // After Wait, the offer stays on the felt, though not where this player's bids are.
  const [, cover] = due.find(({ id }) => postponed.has(id))?.answers?.[0] ?? [];
  set(byId("cover-later"), {
    hidden: !cover || Boolean(state?.hand?.legal.length),
    onclick: cover && doing(cover),
  });
}

/** @param {State} state */
function aboutTable(state) {
  if (state.seat !== null) return [...aboutSeats(state), ...aboutClaims(state)];
  const text = t("Bots cover every player, so the game waits until one of them takes their seat back.");
  return [...(isStalled(state) ? [{ id: "stalled", text }] : []), aboutWatching(state)];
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
      text: isStalled(state)
        ? t("Bots cover every player, so the game waits. Take your seat back to go on.")
        : t("A bot is playing for you"),
      answers: [[t("Take my seat back"), { type: "take_back" }]],
    };
    if (seat === state.seat) return covered ? [mine] : [];
    if (!coverable) return [];
    const name = nameAt(state, seat);
    const text = away ? t("{name} is away.", { name }) : t("{name} has not moved for a while.", { name });
    // Asked again when the game is actually waiting for them.
    const id = `cover-${seat}${state.hand?.turn === seat ? "-on-turn" : ""}`;
    const cover = { type: "cover", seat, who: number };
    return [
      {
        id,
        text,
        answers: [
          [t("Let a bot cover"), cover],
          [t("Wait"), () => postponed.add(id)],
        ],
      },
    ];
  });
}

/**
 * @param {State} state
 * @returns {Notice}
 */
function aboutWatching(state) {
  const { table, me, open_seats = [] } = state;
  const { watchers, options, sides } = table;
  const choose = (/** @type {boolean} */ on) => () => {
    isChoosingSeat = on;
  };
  isChoosingSeat &&= open_seats.length > 0;
  if (isChoosingSeat) {
    /** @type {Answer[]} */
    const seats = open_seats.map((seat) => {
      const partners = [...sides.keys()].filter((other) => other !== seat && sides[other] === sides[seat]);
      const names = {
        name: nameAt(state, seat),
        partner: listOf(partners.map((each) => nameAt(state, each))),
      };
      const sit = () => send({ type: "sit", seat }) && choose(false)();
      return [partners.length ? t("{name}, with {partner}", names) : names.name, sit];
    });
    return { id: "watching", text: t("Whose seat?"), answers: [...seats, [t("Cancel"), choose(false)]] };
  }
  const place = watchers.findIndex(({ number, waiting }) => waiting && number === me) + 1;
  /** @type {Answer[]} */
  const answers = [];
  const take = open_seats.length > 1 ? choose(true) : { type: "sit", seat: open_seats[0] };
  if (open_seats.length) answers.push([t("Take a bot's seat"), take]);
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
