// At the end of a game: luck against play, and the best and the costliest choice. Loaded when first needed.

import { actionLabel } from "../../board/cards/names.js";
import { byId, h, render, set } from "../../shared/dom.js";
import { base } from "../../shared/page.js";
import { readReview } from "../../shared/review_stream.js";
import { signed } from "../../shared/scores.js";
import { t } from "../../shared/words.js";

/** @import { Review } from "../../game/types.js" */

let asking = new AbortController();

/** The tiles keep their size while the review is made, so that no button moves. @param {string} game */
export async function showHighlights(game) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const note = render(byId("highlights-note"), t("The coach is going through the game…"));
  set(byId("highlights"), { "data-ready": false });
  try {
    const review = await readReview(`/api/games/${game}/review`, () => {}, { signal });
    render(byId("luck-of-deal"), signed(review.split.deal, 1));
    render(byId("luck-of-play"), signed(review.split.play, 1));
    set(byId("luck"), { href: `${base}/games/${game}` });
    drawChoice(game, review, "best", t("None stood out"));
    drawChoice(game, review, "costliest", t("No mistakes"));
    set(byId("highlights"), { "data-ready": true });
  } catch (error) {
    if (!signal.aborted) render(note, /** @type {Error} */ (error).message);
  }
}

/**
 * @param {string} game
 * @param {Review} review
 * @param {"best" | "costliest"} which
 * @param {string} none
 */
function drawChoice(game, review, which, none) {
  const place = review.highlights[which];
  const choice = review.decisions.find(({ hand, index }) => hand === place?.hand && index === place.index);
  set(byId(`${which}-choice`), {
    href: choice && `${base}/games/${game}#${choice.hand}.${choice.index + 1}`,
  });
  if (!choice) return render(byId(`${which}-words`), none);
  // A review does not say who dealt, and so whether it was ordered or picked up.
  const what = { order: t("Make trump"), "order alone": t("Go alone") }[choice.action];
  return render(
    byId(`${which}-words`),
    h("b", {}, what ?? actionLabel(choice.action, false)),
    h("small", {}, t("Hand {number}", { number: choice.hand })),
  );
}
