// The moves and waits that a player has asked to be spared.

import { byId, set } from "../shared/dom.js";
import { preferences } from "../shared/preferences.js";
import { hurry, isHurrying } from "./pace.js";
import { sitsOut } from "./seating.js";

/** @import { Dealt } from "./types.js" */

let claimedHand = "";
let undoneAt = -1;

/** A move that was taken back is the player's own to make again. @param {Dealt} state */
export function noteUndo({ version }) {
  [claimedHand, undoneAt] = ["", version];
}

/** @param {Dealt} state */
const handKey = ({ table, hand }) => `${table.game_id} ${hand.number}`;

/**
 * @param {Dealt} state
 * @param {boolean} myTurn
 * @param {() => void} carryOn
 */
export function offerShortcuts(state, myTurn, carryOn) {
  const { hand } = state;
  const resting = sitsOut(state) && hand.phase === "play";
  if (resting && preferences.skipSittingOut && !isHurrying()) hurry(true);
  set(byId("skip"), { hidden: !resting || isHurrying(), onclick: () => hurry(true) });
  const mayClaim = myTurn && hand.sure && hand.cards.length > 1 && claimedHand !== handKey(state);
  set(byId("claim"), { hidden: !mayClaim }).onclick = () => {
    claimedHand = handKey(state);
    carryOn();
  };
}

/**
 * The move to make for the player, if any. Sure cards are sure in the order that they are held.
 * @param {Dealt} state
 */
export function automaticMove(state) {
  const { phase, legal, sure, cards } = state.hand;
  if (phase !== "play" || state.version === undoneAt) return null;
  if (preferences.claim && sure && cards.length > 1) claimedHand = handKey(state);
  if (claimedHand === handKey(state)) {
    hurry(true);
    return legal[0];
  }
  return preferences.playForced && legal.length === 1 ? legal[0] : null;
}
