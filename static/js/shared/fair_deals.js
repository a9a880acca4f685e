// Checks a finished game's deals against its secret, in the browser. docs/fair-deals.md gives the method.

import { ranksIn } from "../board/cards/names.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @typedef {{dealer: number, up_card?: string, kitty?: (string | null)[], cards: (string | null)[][], actions: string[]}} Deal */
/** @typedef {{rules: Record<string, unknown>, hands: Deal[], secret: string}} Revealed */

/** @type {(label: string, hex: string) => import("./dom.js").Child} */
const fact = (label, hex) => h("p", {}, h("small", {}, label), h("code", { class: "hex" }, hex));

/** @param {string} commitment */
const seal = (commitment) => [
  h("p", {}, t("Every deal of this game follows from one secret, chosen before the first bid.")),
  fact(t("The secret's hash"), commitment),
];

/**
 * What to show while the deals cannot be checked.
 * @param {string} commitment
 * @param {string | undefined} format the table's, or "watching"
 */
export function sealedDeals(commitment, format) {
  const when = {
    watching: t("The players can check the deals once the secret is shown. A watcher cannot."),
    daily: t("The secret is shown once this day has ended in every time zone, and this page will check it."),
    duplicate: t("The secret is shown once every table has finished the round, and this page will check it."),
  }[format ?? ""];
  return [
    seal(commitment),
    h("p", {}, when ?? t("The secret is shown when the game is over, and this page will check it.")),
  ];
}

/**
 * @param {string} commitment the hash that was shown before the first bid
 * @param {Revealed} game
 * @param {() => Promise<boolean>} askServer for plain HTTP, where browsers offer no cryptography
 */
export async function checkedDeals(commitment, game, askServer) {
  const holds = crypto.subtle ? await verify(commitment, game) : await askServer();
  const verdict = holds
    ? t("✓ Checked: the deals were fixed before play, so they cannot have followed the score.")
    : t("✗ The deals do not match the hash.");
  const overHttp = t(
    "Over plain HTTP the server did this check. To do it yourself, run euchre-web replay on the record.",
  );
  return [
    h("p", { class: "note", role: "status", "data-verified": String(holds) }, h("strong", {}, verdict)),
    seal(commitment),
    fact(t("The secret"), game.secret),
    h(
      "small",
      {},
      t("This does not prove how the server chose the secret, or that nobody looked at the cards."),
    ),
    !crypto.subtle && h("small", {}, overHttp),
  ];
}

/** Unshuffled. @param {Revealed["rules"]} rules */
function packOf(rules) {
  const ranks = ranksIn(rules).reverse();
  const pack = [..."schd"].flatMap((suit) => ranks.map((rank) => rank + suit));
  return [...pack, ...(rules.packs === 2 ? pack : []), ...(rules.joker ? ["Bn"] : [])];
}

/**
 * @param {string} commitment
 * @param {Revealed} game
 */
async function verify(commitment, { rules, hands, secret }) {
  const bytes = Uint8Array.from(secret.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if ([...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("") !== commitment) return false;
  const key = await crypto.subtle.importKey("raw", bytes, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const seats = Number(rules.players ?? 4);
  let dealer = await drawsFor(key, "dealer")(seats);
  for (const [index, deal] of hands.entries()) {
    const draw = drawsFor(key, `hand ${index + 1}`);
    const deck = packOf(rules);
    for (let last = deck.length - 1; last > 0; last--) {
      const pick = await draw(last + 1);
      [deck[last], deck[pick]] = [deck[pick], deck[last]];
    }
    if (deal.dealer !== dealer || !isDealtFrom(deck, deal, rules)) return false;
    if (!deal.actions.includes("redeal")) dealer = (dealer + 1) % seats;
  }
  return true;
}

/**
 * @param {CryptoKey} key
 * @param {string} purpose
 */
function drawsFor(key, purpose) {
  /** @type {number[]} */
  const bytes = [];
  let block = 0;
  return async (/** @type {number} */ bound) => {
    for (;;) {
      if (!bytes.length) {
        const message = new TextEncoder().encode(`${purpose}/${block++}`);
        bytes.push(...new Uint8Array(await crypto.subtle.sign("HMAC", key, message)));
      }
      const byte = bytes.shift() ?? 0;
      if (byte < 256 - (256 % bound)) return byte % bound;
    }
  };
}

/**
 * @param {string[]} deck
 * @param {Deal} deal
 * @param {Revealed["rules"]} rules
 */
function isDealtFrom(deck, { dealer, up_card, kitty = [], cards }, rules) {
  const [seats, isBid] = [cards.length, rules.game === "bid"];
  const size = isBid ? Math.floor(deck.length / seats) - Number(rules.kitty ?? false) : 5;
  // Whose turn it is to be dealt each card: one at a time in Bid Euchre, and in Euchre three and then two.
  const turnAt = (/** @type {number} */ place) =>
    isBid ? place % seats : Math.floor(place < seats * 3 ? place / 3 : (place - seats * 3) / 2);
  const [dealt, rest] = [deck.slice(0, seats * size), deck.slice(seats * size)];
  const matches = cards.every((held, seat) =>
    isAmong(
      held,
      dealt.filter((_, place) => (dealer + 1 + turnAt(place)) % seats === seat),
    ),
  );
  return matches && (isBid ? isAmong(kitty, rest) : up_card === rest[0]);
}

/**
 * Each copy of a card counts.
 * @param {(string | null)[]} cards null where the record names none
 * @param {string[]} due
 */
function isAmong(cards, due) {
  const count = (/** @type {(string | null)[]} */ pile, /** @type {string} */ card) =>
    pile.filter((each) => each === card).length;
  return cards.every((card) => card === null || count(cards, card) <= count(due, card));
}
