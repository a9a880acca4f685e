// What the review leads with: luck against play, and the best and the costliest choice.

import { byId, fill, h, redraw, set } from "../shared/dom.js";
import { signed } from "../shared/scores.js";
import { t } from "../shared/words.js";
import { actionWords } from "./actions.js";
import { visit } from "./summary.js";
import { viewing } from "./viewing.js";

/** @import { Review } from "./types.js" */

byId("luck").onclick = () => {
  byId("split-title").scrollIntoView({ block: "start" });
  byId("split-title").focus({ preventScroll: true });
};

/** The tiles are there while the review is made, so that the board does not move when it comes. */
export function drawHighlights() {
  const { review, seat } = viewing;
  set(byId("luck"), { disabled: !review });
  const { deal = 0, play = 0 } = review?.split ?? {};
  fill(byId("luck-of-deal"), review ? signed(deal, 1) : "…");
  fill(byId("luck-of-play"), review ? signed(play, 1) : "…");
  drawChoice("best", review, seat, t("None stood out"));
  drawChoice("costliest", review, seat, t("No mistakes"));
}

/**
 * @param {"best" | "costliest"} which
 * @param {Review | null} review
 * @param {number} seat
 * @param {string} none
 */
function drawChoice(which, review, seat, none) {
  const place = review?.highlights[which];
  const decision = review?.decisions.find(({ hand, index }) => hand === place?.hand && index === place.index);
  const onclick = () => {
    if (decision) visit(decision, "start");
    byId("moment").focus({ preventScroll: true });
  };
  set(byId(`${which}-choice`), { disabled: !decision, onclick });
  redraw(byId(`${which}-words`), [Boolean(review), seat], () => {
    if (!decision) return [review ? none : "…"];
    const { hand: number, action } = decision;
    const what = actionWords(viewing.replay.hands[number - 1], { seat, action });
    return [h("b", {}, what), h("small", {}, t("Hand {number}", { number }))];
  });
}
