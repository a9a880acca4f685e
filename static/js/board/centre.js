// The middle of the board and its corners: the kitty, the trick, trump, and tricks toward three.

import { all, h, redraw, set, unseen } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { cardBack, cardFace, suitTile } from "./cards/face.js";
import { cardLabel, cardName, suitName } from "./cards/names.js";
import { placeOf, sideName, sidesOf, sideTotal, teamOf } from "./players.js";
import { scoreLine } from "./sentences.js";

/** @import { Scene } from "./types.js" */

const TRICKS_NEEDED = 3;

/**
 * @param {HTMLElement} kitty
 * @param {Scene} scene
 */
export function drawKitty(kitty, { position: { number, phase, trump, up_card, up_card_fate } }) {
  const isUp = up_card_fate === "up";
  const cleared = ["play", "over"].includes(phase) && !(isUp && trump);
  redraw(kitty, [number, up_card, isUp, cleared], () =>
    cleared ? [] : [cardBack(), isUp && cardFace(up_card)],
  );
}

/**
 * Cards already there are left alone, since they may still be in flight.
 * @param {HTMLElement} container
 * @param {Scene} scene
 */
export function drawTrick(container, scene) {
  const { trick, winning, rank_order, trump } = scene.position;
  const keys = trick.map(([seat, card], index) => `${placeOf(scene, seat)} ${card} ${index} ${trump}`);
  const old = all(":scope > *", container);
  for (const element of old) if (!keys.includes(element.dataset.key ?? "")) element.remove();
  for (const [index, [seat, card]] of trick.entries()) {
    let element = old.find(({ dataset }) => dataset.key === keys[index]);
    if (!element) {
      element = container.appendChild(cardFace(card, rank_order));
      if (index === 0) element.append(h("span", { class: "led" }, t("Led")));
    }
    set(element, {
      "data-key": keys[index],
      "data-place": placeOf(scene, seat),
      "aria-label": t("{name}: {what}", { name: scene.players[seat].name, what: cardName(card, rank_order) }),
    }).classList.toggle("winning", seat === winning && trick.length > 1);
  }
}

/**
 * @param {HTMLElement} contract
 * @param {Scene} scene
 */
export function drawContract(contract, scene) {
  const { trump, maker, up_card, up_card_fate, sides, held } = scene.position;
  const name = maker === null ? "" : scene.players[maker].name;
  const card = cardLabel(up_card);
  let fate = up_card_fate === "turned_down" && (!trump || held) && t("{card} turned down", { card });
  if (up_card_fate === "taken" && held) fate = t("{card} taken", { card });
  set(contract, { "data-team": maker !== null && teamOf(scene, sides[maker]) });
  redraw(contract, [trump, name, fate], () => [
    trump && suitTile(trump),
    trump &&
      h(
        "span",
        {},
        trump === "n"
          ? h("strong", {}, t("No trump"))
          : h("strong", {}, t("Trump"), unseen(` ${suitName(trump)}`)),
        h("bdi", {}, name),
      ),
    fate && h("p", {}, fate),
  ]);
}

/**
 * @param {HTMLElement} tally
 * @param {Scene} scene
 */
export function drawTally(tally, scene) {
  const { position, score } = scene;
  const bySide = sidesOf(scene).map((side) => ({
    team: teamOf(scene, side),
    name: sideName(scene, side),
    tricks: position.trump ? sideTotal(scene, position.tricks_won, side) : null,
    points: score?.[side],
  }));
  // Among three, the two defenders' tricks count together.
  const makers = bySide[sidesOf(scene).indexOf(position.sides[position.maker ?? 0])];
  const defenders = {
    team: makers.team === "us" ? "them" : "us",
    name: t("Defenders"),
    tricks: position.tricks_won.reduce((sum, won) => sum + won) - (makers.tricks ?? 0),
    points: undefined,
  };
  const rows = bySide.length > 2 && position.trump && !score ? [makers, defenders] : bySide;
  redraw(tally, rows, () => {
    if (!position.trump && !score) return [];
    const drawn = rows.map(({ team, name, tricks, points }) =>
      h(
        "p",
        { "data-team": team },
        h("bdi", {}, name),
        score && h("b", { "aria-hidden": "true" }, points),
        tricks !== null && pips(tricks),
      ),
    );
    return [score && unseen(scoreLine(scene, score)), ...drawn];
  });
}

/** @param {number} tricks */
function pips(tricks) {
  const slots = Array.from({ length: Math.max(tricks, TRICKS_NEEDED) }, (_, index) =>
    h("i", { "data-won": index < tricks }),
  );
  const label = t("Tricks: {tricks} of {needed}", { tricks, needed: TRICKS_NEEDED });
  return h("span", { class: "pips", role: "img", "aria-label": label }, ...slots);
}
