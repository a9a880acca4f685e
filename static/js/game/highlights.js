// What the review leads with: luck against play, and the best and the costliest choice.

import { byId, h, render, set } from "../shared/dom.js";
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
  render(byId("luck-of-deal"), review ? signed(deal, 1) : "…");
  render(byId("luck-of-play"), review ? signed(play, 1) : "…");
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
  const words = decision && [
    h("b", {}, actionWords(viewing.replay.hands[decision.hand - 1], { seat, action: decision.action })),
    h("small", {}, t("Hand {number}", { number: decision.hand })),
  ];
  render(byId(`${which}-words`), words ?? (review ? none : "…"));
}
