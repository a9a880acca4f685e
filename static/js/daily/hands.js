// Each hand beside what the Club bot and other people made of the same cards.

import { byId, h, icon, render, unseen } from "../shared/dom.js";
import { base } from "../shared/page.js";
import { at } from "../shared/plot.js";
import { signed } from "../shared/scores.js";
import { t } from "../shared/words.js";

/** @import { DailyHand, Day } from "./types.js" */

const MARGINS = [-4, -2, -1, 1, 2, 4];

/** 1, 0 or −1: better than the Club bot, level, or worse. @param {DailyHand} hand */
export const againstClub = ({ you, club }) => Math.sign(you - club);

/** @param {Day} day */
export function drawHands({ hands, you }) {
  byId("by-hand").hidden = !hands;
  render(
    byId("hands"),
    hands?.map((hand) => row(hand, `${base}/games/${you?.game_id}`)),
  );
}

/**
 * @param {DailyHand} hand
 * @param {string} review
 */
function row(hand, review) {
  /** @type {(label: string, figure: string, mark?: number) => import("../shared/dom.js").Child} */
  const cell = (label, figure, mark) =>
    h("span", { "data-mark": mark }, h("small", {}, label), h("b", {}, figure));
  const tallies = Object.entries(hand.others);
  const count = tallies.reduce((sum, [, people]) => sum + people, 0);
  const total = tallies.reduce((sum, [margin, people]) => sum + Number(margin) * people, 0);
  const link = h(
    "a",
    { href: `${review}#${hand.number}.0` },
    h("strong", {}, t("Hand {number}", { number: hand.number })),
    cell(t("You"), signed(hand.you), againstClub(hand)),
    cell(t("Club"), signed(hand.club)),
    count > 0 && cell(t("Others"), signed(total / count, 1)),
    count > 0 && spread(hand),
    icon("next"),
  );
  return h("li", {}, link);
}

/** A bar for each margin, from worst to best, with one's own picked out. @param {DailyHand} hand */
function spread({ others, you }) {
  const most = Math.max(...Object.values(others));
  const bars = MARGINS.map((margin) =>
    h("i", { "data-yours": margin === you, style: { height: at((others[margin] ?? 0) / most) } }),
  );
  const told = MARGINS.filter((margin) => others[margin]).map(
    (margin) => `${others[margin]} × ${signed(margin)}`,
  );
  return h("span", { class: "spread-bars", title: told.join(", ") }, bars, unseen(told.join(", ")));
}
