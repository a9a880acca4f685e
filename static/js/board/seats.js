// A player at the board: who they are, what they hold, and what they have just said.

import { all, h, redraw, set, unseen } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { cardBack, cardFace, suitTile } from "./cards/face.js";
import { actionLabel } from "./cards/names.js";
import { cardsSeen, isMarked } from "./hand.js";
import { faceArt, teamOf } from "./players.js";
import { lastBid } from "./sentences.js";

/** @import { Scene } from "./types.js" */

/** A page may put what the player says in `.speech`. @param {string} place */
export function emptySeat(place) {
  const part = (/** @type {string} */ name) => h("div", { class: name });
  const portrait = h("div", { class: "portrait" }, ...["backs", "avatar", "chips"].map(part));
  const who = h("div", { class: "who" }, portrait, ...["about", "marks", "said", "speech"].map(part));
  return h("div", { class: "seat", "data-place": place, hidden: true }, who, part("held"));
}

/**
 * @param {HTMLElement} element
 * @param {Scene} scene
 * @param {number} seat
 */
export function drawSeat(element, scene, seat) {
  const { position, players, bottom } = scene;
  const { name, face, absent } = players[seat];
  const team = teamOf(scene, position.sides[seat]);
  set(element, {
    "data-team": team,
    "data-on-turn": position.turn === seat,
    "data-resting": position.sitting_out.includes(seat) || absent,
  });
  const part = (/** @type {string} */ which) => all(`.${which}`, element)[0];
  const [held, tricks] = [position.card_counts[seat], position.tricks_won[seat]];
  const shown = seat === bottom ? [] : cardsSeen(scene, seat);
  const [deals, makes] = [position.dealer === seat, position.maker === seat && position.trump];
  const [marks, said] = [marksOf(scene, seat), lastBid(position, seat)];
  const role =
    seat === bottom || scene.us === null ? "" : team === "us" ? t("Your partner.") : t("An opponent.");
  redraw(part("backs"), [held, !shown], () => (shown ? [] : fan(held)));
  redraw(part("avatar"), face, () => [faceArt(face)]);
  redraw(part("chips"), [deals, makes, tricks], () => [
    deals && chip("dealer", t("Dealer"), [...t("Dealer")][0]),
    makes && chip("maker", t("Maker"), suitTile(makes)),
    tricks > 0 && h("span", { "data-chip": "tricks", "aria-hidden": "true" }, tricks),
  ]);
  redraw(part("about"), [name, role, held, tricks], () => [
    h("bdi", { class: "name" }, name),
    unseen(`${role} ${t("Cards: {held}. Tricks: {tricks}.", { held, tricks })}`),
  ]);
  redraw(part("marks"), marks, () => marks.map((mark) => h("span", {}, mark)));
  redraw(part("said"), said, () => [
    said && h("span", { class: "bubble", "data-kind": said }, actionLabel(said, deals)),
  ]);
  redraw(part("held"), [shown, position.trump, shown?.length && scene.ringed], () =>
    (shown ?? []).map((card) =>
      set(cardFace(card, position.rank_order), { "data-hinted": isMarked(scene.ringed, card) }),
    ),
  );
}

/**
 * @param {string} kind
 * @param {string} label
 * @param {Node | string} sign
 */
const chip = (kind, label, sign) =>
  h("span", { "data-chip": kind, role: "img", "aria-label": label, title: label }, sign);

/** @param {number} count */
function fan(count) {
  return Array.from({ length: count }, (_, index) => {
    const back = cardBack();
    back.style.setProperty("--spread", String(index - (count - 1) / 2));
    return back;
  });
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function marksOf({ position, players }, seat) {
  const { maker, alone, lone_defender, sitting_out, history, actors } = position;
  const wentUnder = history.some((action, index) => actors[index] === seat && action.startsWith("swap"));
  return [
    maker === seat && alone && t("Alone"),
    lone_defender === seat && t("Defends alone"),
    sitting_out.includes(seat) && t("Sitting out"),
    wentUnder && t("Went under"),
    ...(players[seat].notes ?? []),
  ].filter(Boolean);
}
