// What holds the game up, and what can be done about it.

import { byId, h, redraw } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { nameAt } from "../seating.js";

/** @import { Send, State } from "../types.js" */
/** @typedef {{id: string, text: string, button?: string, message?: object}} Notice */

/** @type {Set<string>} Offers of cover that this player has waved away, until they lapse. */
const declined = new Set();

/**
 * @param {State | null} state
 * @param {boolean} online
 * @param {string | undefined} paused
 * @param {Send} send
 */
export function drawNotices(state, online, paused, send) {
  /** @type {Notice[]} */
  const due =
    online && state ? aboutSeats(state) : [{ id: "offline", text: t("You are offline. Reconnecting…") }];
  if (online && paused) due.push({ id: "paused", text: paused });
  for (const id of declined) if (!due.some((notice) => notice.id === id)) declined.delete(id);
  const notices = due.filter(({ id }) => !declined.has(id));
  const container = byId("notices");
  const hadFocus = container.contains(document.activeElement);
  redraw(container, notices, () =>
    notices.map(({ id, text, button, message }) => {
      const wait = () => {
        declined.add(id);
        drawNotices(state, online, paused, send);
      };
      return h(
        "div",
        { id, class: "panel" },
        h("span", {}, text),
        message && h("button", { class: "button primary", onclick: () => send(message) }, button),
        id.startsWith("cover") && h("button", { class: "button quiet", onclick: wait }, t("Wait")),
      );
    }),
  );
  if (hadFocus && !container.contains(document.activeElement)) byId("hand").focus({ preventScroll: true });
}

/**
 * @param {State} state
 * @returns {Notice[]}
 */
function aboutSeats(state) {
  if (state.status !== "playing") return [];
  return state.table.seats.flatMap(({ covered, coverable, away }, seat) => {
    if (seat === state.seat) {
      const text = t("A bot is playing for you");
      return covered
        ? [{ id: "take-back", text, button: t("Take my seat back"), message: { type: "take_back" } }]
        : [];
    }
    if (!coverable) return [];
    const name = nameAt(state, seat);
    const text = away ? t("{name} is away.", { name }) : t("{name} has not moved for a while.", { name });
    // Asked again when the game is actually waiting for them.
    const id = `cover-${seat}${state.hand?.turn === seat ? "-on-turn" : ""}`;
    return [
      { id, text, button: t("Let a bot cover"), message: /** @type {object} */ ({ type: "cover", seat }) },
    ];
  });
}
