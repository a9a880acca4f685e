// What a review leads with: luck against play, and the best and the costliest choice.

import { h } from "./dom.js";
import { signed } from "./scores.js";
import { t } from "./words.js";

/** @import { Decision, Review } from "../game/types.js" */
/** @import { Attributes, Child } from "./dom.js" */

/**
 * Three tiles. They are there while the review is made, so that nothing moves when it comes.
 * @param {Review | null} review
 * @param {(choice?: Decision) => Attributes} linkTo a choice, or else the whole review
 * @param {(choice: Decision) => Child} wordsFor
 */
export function highlights(review, linkTo, wordsFor) {
  /** @type {(id: string, link: Attributes | null | undefined, ...children: Child[]) => Child} */
  const tile = (id, link, ...children) =>
    h("a", { id, class: "panel", role: "link", "aria-disabled": String(!link), ...link }, children);
  const { split, breakdown } = review ?? {};
  const points = breakdown ? { deal: breakdown.cards + breakdown.hidden, play: breakdown.you } : split;
  /** @type {(part: "deal" | "play", label: string) => Child} */
  const share = (part, label) =>
    h(
      "span",
      {},
      h("small", {}, label),
      h("b", { id: `luck-of-${part}` }, points ? signed(points[part], 1) : "…"),
    );
  /** @type {(which: "best" | "costliest", label: string, none: string) => Child} */
  const choiceTile = (which, label, none) => {
    const place = review?.highlights[which];
    const choice = review?.decisions.find(({ hand, index }) => hand === place?.hand && index === place.index);
    const words = choice && [
      h("b", {}, wordsFor(choice)),
      h("small", {}, t("Hand {number}", { number: choice.hand })),
    ];
    const body = h("span", { id: `${which}-words` }, words ?? (review ? none : "…"));
    return tile(`${which}-choice`, choice && linkTo(choice), h("small", {}, label), body);
  };
  return [
    tile("luck", review && linkTo(), share("deal", t("Luck")), share("play", t("Choices"))),
    choiceTile("best", t("Best choice"), t("None stood out")),
    choiceTile("costliest", t("Costliest"), t("No mistakes")),
  ];
}
