// The review as a whole: accuracy, the choices worth a look, and luck against play.

import { byId, formById, h, render, set, unseen } from "../shared/dom.js";
import { readForm } from "../shared/forms.js";
import { highlights } from "../shared/highlights.js";
import { at } from "../shared/plot.js";
import { scoreFor, signed } from "../shared/scores.js";
import { t, tParts } from "../shared/words.js";
import { isOwn } from "./source.js";
import { lossOf, sign, VERDICT_NAMES } from "./verdicts.js";
import { actionWords, change, ourSide, show, viewing } from "./viewing.js";

/** @import { Decision, Review, Verdict } from "./types.js" */

const filter = formById("choices-filter");
filter.onchange = drawSummary;

export function drawSummary() {
  const { review } = viewing;
  render(
    byId("highlights"),
    highlights(review, linkTo, (choice) => wordsOf(choice, choice.action)),
  );
  if (!review) return;
  drawAccuracy(review);
  render(byId("verdicts"), [
    verdictButton(review, "inaccuracy", t("Inaccuracies")),
    verdictButton(review, "mistake", t("Mistakes")),
    verdictButton(review, "blunder", t("Blunders")),
  ]);
  drawChoices(review, readForm(filter).all);
  render(byId("split"), splitRows(review));
  const { score } = viewing.replay;
  const margin = { score: scoreFor(score, ourSide()), points: signed(review.margin, 0) };
  render(byId("split-margin"), t("The score is {score}. Where that margin of {points} came from:", margin));
  byId("split-method").hidden = !review.breakdown;
  const { hinted } = review;
  const count = (/** @type {string} */ why) => review.skipped.filter((each) => each.why === why).length;
  const ungraded = [
    hinted && t("Left out of the accuracy, because of a hint: {count}.", { count: hinted }),
    count("covered") && t("Not graded, because a bot made them: {count}.", { count: count("covered") }),
    count("redone") &&
      t("Not graded, because they were made again after an undo: {count}.", { count: count("redone") }),
    count("unknown_cards") &&
      t("Not graded, because cards are unknown: {count}.", { count: count("unknown_cards") }),
  ];
  render(byId("ungraded"), ungraded.filter(Boolean).join(" "));
}

/** @param {Decision} [choice] */
const linkTo = (choice) => ({
  href: choice ? `#${choice.hand}.${choice.index + 1}` : "#split-title",
  onclick(/** @type {Event} */ event) {
    event.preventDefault();
    if (choice) visit(choice, "start");
    else byId("split-title").scrollIntoView({ block: "start" });
    byId(choice ? "moment" : "split-title").focus({ preventScroll: true });
  },
});

/** @type {(choice: Decision, action: string) => import("../shared/dom.js").Child} */
const wordsOf = ({ hand }, action) =>
  actionWords(viewing.replay.hands[hand - 1], { seat: viewing.seat, action });

/** Without a figure, it says why. @param {Review} review */
function drawAccuracy({ accuracy, hinted }) {
  const why = hinted ? t("No accuracy: played with hints") : t("No accuracy: no choice mattered");
  set(render(byId("accuracy"), Math.round(accuracy ?? 0)), { hidden: accuracy === null });
  render(byId("accuracy-label"), accuracy === null ? why : t("Accuracy"));
}

/**
 * @param {Decision} decision
 * @param {ScrollLogicalPosition} [block]
 */
function visit({ hand, index }, block = "nearest") {
  if (viewing.seenBy !== null && viewing.seenBy !== viewing.seat) change({ seenBy: viewing.seat });
  show(hand, index + 1);
  byId("board").scrollIntoView({ block });
}

/**
 * Goes to the next choice with this grade, and round again.
 * @param {Review} review
 * @param {Verdict} verdict
 * @param {string} label
 */
function verdictButton({ decisions }, verdict, label) {
  const such = decisions.filter((each) => each.verdict === verdict);
  const isAhead = (/** @type {Decision} */ { hand, index }) =>
    (hand - viewing.number || index + 1 - viewing.step) > 0;
  return h(
    "button",
    {
      class: "figure",
      "data-repeats": true,
      disabled: !such.length,
      onclick: () => visit(such.find(isAhead) ?? such[0]),
    },
    h("small", {}, label),
    h("b", {}, sign(verdict), such.length),
    such.length > 0 && unseen(t("Go to the next one")),
  );
}

/**
 * @param {Review} review
 * @param {boolean} everyOne
 */
function drawChoices({ decisions, verdicts }, everyOne) {
  const flagged = decisions.filter(({ verdict }) => verdict !== "good").sort((a, b) => b.loss - a.loss);
  const listed = everyOne ? decisions : flagged;
  const tally = t("Good choices: {good} of {count}.", { good: verdicts.good, count: decisions.length });
  const note = flagged.length ? tally : `${tally} ${t("The coach found nothing to improve.")}`;
  render(byId("choices-note"), decisions.length ? note : t("There was no choice to grade."));
  render(byId("choices"), listed.map(choiceRow));
}

/** @param {Decision} decision */
function choiceRow(decision) {
  const { hand: number, index, action, best, verdict } = decision;
  const isGood = verdict === "good";
  const parts = { what: wordsOf(decision, action), best: wordsOf(decision, best) };
  const onclick = () => {
    visit(decision);
    byId("moment").focus({ preventScroll: true });
  };
  const button = h(
    "button",
    { onclick, "aria-current": number === viewing.number && index + 1 === viewing.step && "step" },
    sign(verdict),
    h(
      "span",
      {},
      h("small", {}, `${t("Hand {number}", { number })} · ${VERDICT_NAMES[verdict]}`),
      isGood ? parts.what : tParts("{what}. Better: {best}", parts),
    ),
    !isGood && h("b", {}, `−${lossOf(decision)}`),
  );
  return h("li", { key: `${number} ${index}` }, button);
}

/** @param {Review} review */
function splitRows({ split, breakdown }) {
  const { names, seat, replay } = viewing;
  const choices = isOwn ? t("Your choices") : t("{name}'s choices", { name: names[seat] });
  const partners = replay.sides.filter((side) => side === ourSide()).length - 1;
  /** @type {[number, string][]} A review that an earlier release stored has only the split. */
  const rows = breakdown
    ? [
        [breakdown.cards, t("The cards dealt")],
        [breakdown.hidden, t("How the hidden cards lay")],
        [breakdown.you, choices],
        [breakdown.partner, partners > 1 ? t("Partners' choices") : t("Partner's choices")],
        [breakdown.opponents, names.length > 2 ? t("Opponents' choices") : t("Opponent's choices")],
      ]
    : [
        [split.deal, t("Luck of the deal")],
        [split.play, choices],
        [split.others, t("Everything else")],
      ];
  if (breakdown && !partners) rows.splice(3, 1);
  if (split.start) rows.unshift([split.start, t("Starting score")]);
  const scale = Math.max(2, ...rows.map(([points]) => Math.abs(points)));
  return rows.map(([points, label]) => {
    const bar = h("span", {
      "data-tone": points < 0 ? "them" : "us",
      style: { width: at(Math.abs(points) / scale / 2) },
    });
    const value = h("b", {}, signed(points, 1));
    return h("li", {}, h("span", {}, label), value, h("div", { class: "balance" }, bar));
  });
}
