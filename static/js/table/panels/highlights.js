// At the end of a game: luck against play, and the best and the costliest choice. Loaded when first needed.

import { actionLabel } from "../../board/cards/names.js";
import { byId, h, render } from "../../shared/dom.js";
import { highlights } from "../../shared/highlights.js";
import { base } from "../../shared/page.js";
import { readReview } from "../../shared/review_stream.js";
import { t } from "../../shared/words.js";

/** @import { Decision } from "../../game/types.js" */

let asking = new AbortController();

/** A review does not say who dealt, and so whether it was ordered or picked up. @param {Decision} choice */
const wordsFor = ({ action }) =>
  ({ order: t("Make trump"), "order alone": t("Go alone") })[action] ?? actionLabel(action, false);

/** @param {string} game */
export async function showHighlights(game) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const say = (/** @type {string} */ note) =>
    render(byId("highlights"), h("p", { id: "highlights-note" }, note));
  /** @param {Decision} [choice] */
  const linkTo = (choice) => ({
    href: `${base}/games/${game}${choice ? `#${choice.hand}.${choice.index + 1}` : ""}`,
  });
  say(t("The coach is going through the game…"));
  await readReview(`/api/games/${game}/review`, () => {}, { signal }).then(
    (review) => render(byId("highlights"), highlights(review, linkTo, wordsFor)),
    (error) => signal.aborted || say(error.message),
  );
}
