// What only Euchre has on the board: the up-card, two rounds of bidding, and five tricks.

import { t, tn } from "../../shared/words.js";
import { cardBack, cardFace } from "../cards/face.js";
import { actionLabel, cardLabel, suited, suitName } from "../cards/names.js";
import { bidding } from "./bids.js";

/** @import { Family, Position, Result } from "../types.js" */

/**
 * Short enough to lie over a face.
 * @param {string} action
 * @param {boolean} isDealer
 */
function bidInBrief(action, isDealer) {
  const [verb, suit] = action.split(" ");
  const isAlone = action.endsWith("alone");
  if (verb === "call") return [isAlone ? t("Alone") : t("Trump"), " ", suited(suit)];
  return verb === "order" && isAlone ? t("Alone") : actionLabel(action, isDealer);
}

/** @type {Family} */
export const euchre = {
  bidding,
  tricksNeeded: () => 3,
  isAuction: ({ phase }) => ["blind", "order", "call", "defend"].includes(phase),
  contractLines: () => [],

  kitty({ number, phase, trump, up_card, up_card_fate }) {
    const isUp = up_card_fate === "up";
    if (["play", "over"].includes(phase) && !(isUp && trump)) return null;
    return [cardBack(), isUp && cardFace(up_card, null, { key: `${number} ${up_card}` })];
  },

  contract({ trump, maker, up_card, up_card_fate }) {
    const card = cardLabel(up_card);
    const note = {
      up: "",
      taken: t("{card} taken", { card }),
      left: t("{card} in the kitty", { card }),
      turned_down: t("{card} turned down", { card }),
    }[up_card_fate];
    return { suit: trump, seat: maker, title: trump && (trump === "n" ? t("No trump") : t("Trump")), note };
  },

  atSeat(position, seat) {
    const { maker, alone, lone_defender, history, actors, dealer } = position;
    const action = lastBid(position, seat);
    // What the bid says needs no mark.
    const marks = [
      !action && maker === seat && alone && t("Alone"),
      !action && lone_defender === seat && t("Defends alone"),
      action !== "swap" &&
        history.some((each, index) => actors[index] === seat && each.startsWith("swap")) &&
        t("Went under"),
    ];
    if (!action) return { marks, said: null };
    return {
      marks,
      said: { action, words: bidInBrief(action, seat === dealer), isSpent: action === "pass" },
    };
  },

  dealLine: ({ up_card }, facts, nameCard) =>
    t("Hand {number}. Dealer: {name}. The up-card is the {card}.", { ...facts, card: nameCard(up_card) }),

  prompt({ phase, legal, dealer, turn, trump, up_card, history }, nameCard) {
    const card = nameCard(up_card);
    if (phase === "give") return t("Give your partner a card");
    if (phase === "discard") {
      const [verb, gift] = history[history.length - 1].split(" ");
      if (verb !== "give" || !gift) return t("Discard a card");
      return t("You were given the {card}: discard one", { card: nameCard(gift) });
    }
    if (phase === "blind") return t("The Benny is up: name trump without looking");
    if (phase === "order" && trump) {
      return legal.length > 1 ? t("Pick up the Benny, alone or not") : t("Pick up the Benny");
    }
    if (legal.includes("redeal")) return t("A farmer's hand: you may ask for a redeal");
    if (!legal.some((action) => /^(order|call|defend)/.test(action))) {
      return legal.length > 1
        ? t("Your turn: go under, or pass")
        : t("Your turn: with these cards you must pass");
    }
    if (phase === "defend") return t("Your turn: defend alone for 4 points, or pass");
    if (phase === "call") {
      return legal.includes("pass") ? t("Your turn: name trump, or pass") : t("You are stuck: name trump");
    }
    if (!legal.includes("order")) return t("Your turn: go alone on the {card}, or pass", { card });
    return dealer === turn
      ? t("Your turn: pick up the {card}, or pass", { card })
      : t("Your turn: order up the {card}, or pass", { card });
  },

  outcomeWords(result, facts) {
    const { name, tricks, whose } = facts;
    const [made, euchred] = {
      us: [t("We made it"), t("We're euchred")],
      them: [t("They made it"), t("Euchred them!")],
      named: [t("{name} made it", { name }), t("Euchred!")],
    }[whose];
    const taken = result.alone
      ? t("{tricks} tricks, alone", { tricks })
      : tn("{count} trick", "{count} tricks", tricks);
    const [title, brief] = {
      march: [t("A march!"), t("march")],
      lone_march: [t("A lone march!"), t("lone march")],
      euchre: [euchred, t("euchred")],
    }[String(result.outcome)] ?? [made, taken];
    return { title, brief, story: story(result, facts) };
  },
};

/**
 * @param {Result} result
 * @param {Parameters<Family["outcomeWords"]>[1]} facts
 */
function story({ trump, alone }, { name, tricks, inTeams, defender }) {
  const facts = { name, tricks, suit: suitName(trump ?? "") };
  if (defender) {
    return t("{name} went alone in {suit} and took {tricks} of 5 tricks. {defender} defended alone.", {
      ...facts,
      defender,
    });
  }
  if (alone) return t("{name} went alone in {suit} and took {tricks} of 5 tricks.", facts);
  if (!inTeams) return t("{name} chose {suit} and took {tricks} of 5 tricks.", facts);
  return trump === "n"
    ? t("{name} called no trump. The makers took {tricks} of 5 tricks.", facts)
    : t("{name} made {suit} trump. The makers took {tricks} of 5 tricks.", facts);
}

/**
 * A seat's latest word in this round, until its next turn to bid, or the first card. It names no cards.
 * @param {Position} position
 * @param {number} seat
 */
function lastBid({ history, actors, turn, trump, up_card_fate, dealer, sitting_out }, seat) {
  if (sitting_out.includes(seat) || history.some((action) => action.startsWith("play"))) return null;
  if (turn === seat && !trump && actors[actors.length - 1] !== seat) return null;
  const dealersPass = history.findIndex((action, index) => action === "pass" && actors[index] === dealer);
  // In round two, a pass from round one would read as this round's.
  const from = up_card_fate === "turned_down" ? Math.min(dealersPass + 1, history.length - 1) : 0;
  const bid = history
    .filter((action, index) => index >= from && actors[index] === seat && !/^(discard|give)/.test(action))
    .pop();
  return bid?.startsWith("swap") ? "swap" : (bid ?? null);
}
