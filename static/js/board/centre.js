// The middle of the board and its corners: the trick, trump, and each side's tricks.

import { h, unseen } from "../shared/dom.js";
import { plain } from "../shared/scores.js";
import { t } from "../shared/words.js";
import { cardFace, suitTile } from "./cards/face.js";
import { cardName, suitName } from "./cards/names.js";
import { familyOf } from "./families.js";
import { nameTag, placeOf, sideName, sidesOf, sideTotal, teamOf } from "./players.js";
import { scoreLine } from "./sentences.js";

/** @import { Attributes, Child } from "../shared/dom.js" */
/** @import { Scene } from "./types.js" */

// More than these cannot be counted at a glance, and have no room.
const MOST_PIPS = 5;

/** @param {Scene} scene */
export function trick(scene) {
  const { trick, winning, rank_order } = scene.position;
  return trick.map(([seat, card], index) => {
    const attributes = {
      key: `${seat} ${card}`,
      class: seat === winning && trick.length > 1 ? "card winning" : "card",
      "data-place": placeOf(scene, seat),
      style: { "--place": placeOf(scene, seat) },
      "aria-label": t("{name}: {what}", { name: scene.players[seat].name, what: cardName(card, rank_order) }),
    };
    return cardFace(card, rank_order, attributes, index === 0 && h("span", { class: "led" }, t("Led")));
  });
}

/**
 * @param {Scene} scene
 * @returns {[Attributes, ...Child[]]}
 */
export function contract(scene) {
  const { position, players } = scene;
  const { suit, seat = null, title, note } = familyOf(position).contract(position);
  return [
    { "data-team": seat !== null && teamOf(scene, position.sides[seat]) },
    suit && suitTile(suit),
    title && h("strong", {}, title, suit && unseen(` ${suitName(suit)}`)),
    title && seat !== null && nameTag(players[seat].name),
    note && h("p", {}, note),
  ];
}

/** @param {Scene} scene */
export function tally(scene) {
  const { position, score } = scene;
  if (!position.trump && !score) return null;
  const makers = position.sides[position.maker ?? 0];
  const rowOf = (/** @type {number} */ side) => ({
    team: teamOf(scene, side),
    name: sideName(scene, side),
    tricks: sideTotal(scene, position.tricks_won, side),
    needed: familyOf(position).tricksNeeded(position, side === makers),
    points: score && plain(score[side]),
  });
  let rows = sidesOf(scene).map(rowOf);
  if (rows.length > 2 && !score) {
    // Among three, the two defenders' tricks count together.
    const [row, played] = [rowOf(makers), position.tricks_won.reduce((sum, won) => sum + won)];
    const team = row.team === "us" ? "them" : "us";
    rows = [row, { ...row, team, name: t("Defenders"), tricks: played - row.tricks }];
  }
  const asPips = position.hand_size <= MOST_PIPS;
  return [
    score && unseen(scoreLine(scene, score)),
    rows.map(({ team, name, tricks, needed, points }) =>
      h(
        "p",
        { "data-team": team },
        nameTag(name),
        points && h("b", { "aria-hidden": "true" }, points),
        position.trump && trickCount(tricks, needed, asPips),
      ),
    ),
  ];
}

/**
 * @param {number} tricks
 * @param {number} needed
 * @param {boolean} asPips
 */
function trickCount(tricks, needed, asPips) {
  const pips = Array.from({ length: Math.max(tricks, needed) }, (_, index) =>
    h("i", { "data-won": index < tricks, "data-spare": index >= needed }),
  );
  return h(
    "span",
    { class: "pips", role: "img", "aria-label": t("Tricks: {tricks} of {needed}", { tricks, needed }) },
    asPips ? pips : `${tricks}/${needed}`,
  );
}
