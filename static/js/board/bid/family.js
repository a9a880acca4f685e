// What only Bid Euchre has on the board: an auction, a contract, and a kitty that goes to the maker.

import { create, h } from "../../shared/dom.js";
import { listOf, t, tn } from "../../shared/words.js";
import { cardBack } from "../cards/face.js";
import { suitName } from "../cards/names.js";
import { FAMILIES } from "../families.js";
import { sideTotal } from "../players.js";
import { amountLabel, bidding, bidSigns } from "./auction.js";

/** @import { Position } from "../types.js" */

const styles = new URL("../../../css/bid.css", import.meta.url).href;
document.head.append(create(h("link", { rel: "stylesheet", href: styles })));

/** @param {Position} position */
const isAuction = ({ phase }) => phase === "bid" || phase === "call";

/** @param {Position} position */
function highBid({ history, actors }) {
  const index = history.map((action) => action.startsWith("bid")).lastIndexOf(true);
  return index < 0 ? null : { seat: actors[index], action: history[index] };
}

/** For the defenders, the tricks that set the makers. @type {(position: Position, isMakers: boolean) => number} */
function tricksNeeded({ bid, hand_size }, isMakers) {
  const promised = typeof bid === "number" ? bid : hand_size;
  return isMakers ? promised : hand_size + 1 - promised;
}

/** @param {Position} position with a maker */
function progress(position) {
  const { sides, maker, tricks_won } = position;
  const makers = sides[maker ?? 0];
  const [more, toSet] = [makers, 1 - makers].map(
    (side) => tricksNeeded(position, side === makers) - sideTotal({ position }, tricks_won, side),
  );
  if (more <= 0) return t("Contract made");
  return toSet <= 0 ? t("Contract set") : t("Needs {count} more", { count: more });
}

FAMILIES.bid = {
  bidding,
  tricksNeeded,
  isAuction,

  kitty(position) {
    const { kitty_size: count } = position;
    return Boolean(count && isAuction(position)) && [cardBack(), h("p", {}, t("Kitty: {count}", { count }))];
  },

  contract(position) {
    const { trump, bid } = position;
    const high = highBid(position);
    if (!high || !bid) return {};
    const suit = trump ?? high.action.split(" ")[2];
    const title = h("span", { class: "amount" }, bidSigns(`bid ${bid} ${"nl".includes(suit) ? suit : ""}`));
    return { suit, seat: high.seat, title, note: trump ? progress(position) : t("High bid") };
  },

  atSeat(position, seat) {
    const { history, actors, maker, bid } = position;
    const action = history.filter((_, index) => actors[index] === seat).pop();
    if (!action || !isAuction(position)) {
      return { said: null, marks: [maker === seat && bid === "moon" && amountLabel(bid)] };
    }
    const words = action === "pass" ? t("Pass") : bidSigns(action);
    return { said: { action, words, isSpent: highBid(position)?.seat !== seat }, marks: [] };
  },

  dealLine: (_, facts) => t("Hand {number}. Dealer: {name}.", facts),

  contractLines(position, nameOf) {
    const { history, actors, bid, maker } = position;
    if (maker !== null && bid) {
      const facts = { name: nameOf(maker), bid: amountLabel(bid), progress: progress(position) };
      return [t("{name} won the auction. The bid: {bid}. {progress}.", facts)];
    }
    const said = history.map((action, index) => {
      const [, amount, suit] = action.split(" ");
      const what = amount ? `${amountLabel(amount)} ${suitName(suit) ?? ""}`.trim() : t("Pass");
      return t("{name}: {what}", { name: nameOf(actors[index]), what });
    });
    return said.length ? [t("The auction so far: {bids}.", { bids: listOf(said) })] : [];
  },

  prompt({ phase, legal, card_counts, turn, hand_size }) {
    if (phase === "call") return t("You won the auction: name trump");
    if (phase === "give") return t("Give your partner a card");
    if (phase === "discard") {
      return tn("Discard {count} card", "Discard {count} cards", card_counts[turn ?? 0] - hand_size);
    }
    if (!legal.includes("pass")) return t("You are stuck: you must bid");
    return legal.length > 1 ? t("Your turn: bid, or pass") : t("No bid is higher: you must pass");
  },

  outcomeWords({ outcome, bid, trump }, { name, tricks, whose }) {
    const facts = { name, tricks, bid: bid ?? 0, suit: suitName(trump ?? "") };
    const titles = {
      us: [t("We made it"), t("We're set")],
      them: [t("They made it"), t("We set them!")],
      named: [t("{name} made it", facts), t("Set!")],
    }[whose];
    return {
      title: outcome === "moon" ? t("The moon!") : titles[Number(outcome === "set")],
      story:
        bid === "moon"
          ? tn(
              "{name} bid the moon in {suit}, and took {count} trick.",
              "{name} bid the moon in {suit}, and took {count} tricks.",
              tricks,
              facts,
            )
          : t("{name} bid {bid} in {suit}. The makers took {tricks}.", facts),
      brief: bid === "moon" ? t("moon, took {tricks}", facts) : t("bid {bid}, took {tricks}", facts),
    };
  },
};
