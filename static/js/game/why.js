// Asking about the move on show: why it was made, and the analysis board at that position.

import { analysisUrl } from "../shared/analysis_link.js";
import { request } from "../shared/api.js";
import { byId, h, render, set } from "../shared/dom.js";
import { reasonFrom } from "../shared/options_table.js";
import { t, tParts } from "../shared/words.js";
import { pathOf, withFile } from "./source.js";
import { actionWords, seenAction, thisHand, viewing } from "./viewing.js";

let asked = 0;

export function drawAsking() {
  const { step, seenBy } = viewing;
  const move = thisHand().moves[step - 1];
  // Both show the cards of the seat that they are about.
  const isOpen = Boolean(move) && (seenBy ?? move.seat) === move.seat;
  const position = isOpen ? requestAt(move.seat, step - 1) : requestAt(seenBy ?? viewing.seat, step);
  set(byId("analyse"), { href: position && analysisUrl(position), hidden: !position });
  byId("ask-why").hidden = !isOpen || !move.choice;
}

/**
 * Null if the record does not have all that the seat knew.
 * @param {number} seat
 * @param {number} step
 */
function requestAt(seat, step) {
  const { dealer, up_card, cards, moves, frames } = thisHand();
  const made = moves.slice(0, step);
  const hand = cards[seat];
  // The kitty is taken by going under, or by winning an auction.
  const taken = made.findIndex((move, index) =>
    up_card
      ? move.seat === seat && move.action.startsWith("swap")
      : !move.action.startsWith("give") && frames[index + 1].card_counts[seat] > hand.length,
  );
  const kitty = taken < 0 ? [] : [...(frames[taken + 1].held?.[seat] ?? [])];
  for (const card of hand) if (card && kitty.includes(card)) kitty.splice(kitty.indexOf(card), 1);
  if (
    [...hand, ...kitty].includes(null) ||
    made.some((move) => move.seat === seat && move.action === "discard")
  )
    return null;
  const history = made.map((move) => seenAction({ seenBy: seat }, move));
  const piles = /** @type {{hand: string[], kitty: string[]}} */ ({ hand, kitty });
  return {
    seat,
    dealer,
    up_card: up_card ?? "",
    history,
    ...piles,
    score: frames[0].score,
    rules: viewing.replay.rules,
  };
}

byId("why-dialog").addEventListener("opened", async () => {
  const { number, step, names, replay } = viewing;
  const [hand, turn] = [thisHand(), ++asked];
  const move = hand.moves[step - 1];
  const parts = { name: h("bdi", {}, names[move.seat]), what: actionWords(hand, move) };
  const headline = h("h3", {}, tParts("{name}: {what}", parts));
  render(byId("why"), headline, h("p", {}, t("Thinking…")));
  const how = { isDealer: move.seat === hand.dealer, inPoints: Boolean(replay.rules.hands) };
  const reply = request(pathOf("why", { hand: number, index: step - 1, seat: viewing.seat }), withFile());
  const found = reply.then((response) => response.json());
  const lines = await reasonFrom(found, how);
  if (turn === asked) render(byId("why"), headline, lines);
});
