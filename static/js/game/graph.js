// The team's chance of winning through the game. An unseen slider lies over it, for every way of pointing.

import { byId, h, render, set } from "../shared/dom.js";
import { at, band, curve, dot, rule } from "../shared/plot.js";
import { t } from "../shared/words.js";
import { isOwn } from "./source.js";
import { show, viewing } from "./viewing.js";

/** @import { Review } from "./types.js" */

const LABEL_EMS = 1.6;
const SNAP_PIXELS = 9;
const RADII = { good: 0, inaccuracy: 4.5, mistake: 6, blunder: 7.5 };

const slider = /** @type {HTMLInputElement} */ (byId("graph-slider"));
let isPointing = false;

/**
 * Moments are counted through the whole game.
 * @param {number} number the hand
 * @param {number} step
 */
const momentOf = (number, step) =>
  viewing.replay.hands.slice(0, number - 1).reduce((sum, { frames }) => sum + frames.length, step);

const lastMoment = () => Math.max(1, momentOf(viewing.replay.hands.length + 1, -1));

/** @param {Review} review */
const flaggedIn = ({ decisions }) => decisions.filter(({ verdict }) => verdict !== "good");

/**
 * The coach has a figure only at the seat's own choices and between hands.
 * @param {Review} review
 * @param {number} number
 * @param {number} step
 */
const chanceAt = ({ graph }, number, step) =>
  graph.filter((point) => point.hand === number && point.step <= step).pop()?.chance ?? 0;

slider.onpointerdown = slider.onkeydown = (/** @type {Event} */ event) => {
  isPointing = event.type === "pointerdown";
};

slider.oninput = () => {
  const moment = slider.valueAsNumber;
  // A finger cannot pick one move among hundreds, so it lands on a flagged choice that is near.
  const away = (/** @type {{hand: number, index: number}} */ { hand, index }) =>
    Math.abs(momentOf(hand, index + 1) - moment);
  const [nearest] =
    isPointing && viewing.review ? flaggedIn(viewing.review).sort((a, b) => away(a) - away(b)) : [];
  if (nearest && (away(nearest) / lastMoment()) * slider.clientWidth <= SNAP_PIXELS) {
    return show(nearest.hand, nearest.index + 1);
  }
  const number = viewing.replay.hands.filter((_, index) => momentOf(index + 1, 0) <= moment).length;
  show(number, moment - momentOf(number, 0));
};

export function drawGraph() {
  const { review, number, step } = viewing;
  if (!review) return;
  const moment = momentOf(number, step);
  const chance = `${Math.round(chanceAt(review, number, step) * 100)}%`;
  render(byId("graph-picture"), picture(review, at(moment / lastMoment())));
  set(slider, { max: lastMoment(), "aria-valuetext": `${t("Hand {number}", { number })}, ${chance}` });
  slider.valueAsNumber = moment;
  render(byId("chance"), chance);
  const hasPartner = viewing.replay.sides.length > viewing.replay.score.length;
  const ofTeam = isOwn ? t("Our chance to win") : t("Team's chance to win");
  render(byId("chance-label"), hasPartner ? ofTeam : t("Chance to win"));
}

/**
 * @param {Review} review
 * @param {string} cursor how far across
 */
function picture(review, cursor) {
  const { hands } = viewing.replay;
  /** @type {(number: number, step: number) => number} */
  const across = (number, step) => momentOf(number, step) / lastMoment();
  const points = review.graph.map(({ hand, step, chance }) => ({ x: across(hand, step), y: chance }));
  const room = byId("graph").clientWidth / Number.parseFloat(getComputedStyle(slider).fontSize) / LABEL_EMS;
  const every = Math.ceil(hands.length / Math.max(room, 1));
  const columns = hands.flatMap(({ frames }, index) => {
    const [from, to] = [across(index + 1, 0), Math.min(1, across(index + 1, frames.length))];
    return [
      index % 2 === 0 && h("rect", { class: "stripe", x: at(from), width: at(to - from), height: "100%" }),
      (index + 1) % every === 0 && h("text", { x: at((from + to) / 2), y: "100%", dy: "1.1em" }, index + 1),
    ];
  });
  const costliestLast = flaggedIn(review).sort((a, b) => a.loss - b.loss);
  const marks = costliestLast.map(({ hand, index, verdict }) =>
    dot(
      { x: across(hand, index + 1), y: chanceAt(review, hand, index + 1) },
      { r: RADII[verdict], "data-verdict": verdict },
    ),
  );
  return h(
    "svg",
    { class: "plot" },
    columns,
    rule(0.5),
    band(curve(points, 0.5), "us", 0.5, 1),
    band(curve(points, 0.5), "them", 0, 0.5),
    h("line", { class: "cursor", x1: cursor, x2: cursor, y1: 0, y2: "100%" }),
    marks,
  );
}
