// Checks a finished game's deals against its secret, in the browser. docs/fair-deals.md gives the method.

import { fill, h } from "./dom.js";
import { t } from "./words.js";

/** @typedef {{dealer: number, up_card: string, cards: (string | null)[][]}} Deal */
/** @typedef {{hands: Deal[], proof: {commitment: string, secret: string}}} FinishedRecord */

const DECK = [..."schd"].flatMap((suit) => [..."9TJQKA"].map((rank) => rank + suit));

/**
 * @param {HTMLElement} container
 * @param {string} commitment the hash that was shown before the first bid
 * @param {FinishedRecord | null} record null while the game goes on
 * @param {() => Promise<boolean>} askServer for plain HTTP, where browsers offer no cryptography
 */
export async function showFairDeals(container, commitment, record, askServer) {
  /** @type {(label: string, hex: string) => HTMLElement} */
  const fact = (label, hex) => h("p", {}, h("small", {}, label), h("code", { class: "hex" }, hex));
  const facts = [
    h("p", {}, t("Every deal of this game follows from one secret, chosen before the first bid.")),
    fact(t("The secret's hash"), commitment),
  ];
  if (!record) {
    fill(
      container,
      ...facts,
      h("p", {}, t("The secret is shown when the game is over, and this page will check it.")),
    );
    return;
  }
  const holds = crypto.subtle ? await verify(commitment, record) : await askServer();
  const verdict = holds
    ? t("✓ Checked: the deals were fixed before play, so they cannot have followed the score.")
    : t("✗ The deals do not match the hash.");
  fill(
    container,
    h("p", { class: "note", role: "status", "data-verified": String(holds) }, h("strong", {}, verdict)),
    ...facts,
    fact(t("The secret"), record.proof.secret),
    h(
      "small",
      {},
      t("This does not prove how the server chose the secret, or that nobody looked at the cards."),
    ),
    !crypto.subtle &&
      h(
        "small",
        {},
        t(
          "Over plain HTTP the server did this check. To do it yourself, run euchre-web replay on the record.",
        ),
      ),
  );
}

/**
 * @param {string} commitment
 * @param {FinishedRecord} record
 */
async function verify(commitment, { hands, proof }) {
  const secret = Uint8Array.from(proof.secret.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", secret));
  if ([...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("") !== commitment) return false;
  const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  const firstDealer = await drawsFor(key, "dealer")(4);
  for (const [index, deal] of hands.entries()) {
    const draw = drawsFor(key, `hand ${index + 1}`);
    const deck = [...DECK];
    for (let last = deck.length - 1; last > 0; last--) {
      const pick = await draw(last + 1);
      [deck[last], deck[pick]] = [deck[pick], deck[last]];
    }
    if (deal.dealer !== (firstDealer + index) % 4 || !isDealtFrom(deck, deal)) return false;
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
 */
function isDealtFrom(deck, { dealer, up_card, cards }) {
  const matches = cards.every((held, seat) => {
    const turn = (seat - dealer + 3) % 4;
    const due = [...deck.slice(turn * 3, turn * 3 + 3), ...deck.slice(12 + turn * 2, 14 + turn * 2)];
    return held.every((card) => card === null || due.includes(card));
  });
  return matches && up_card === deck[20];
}
