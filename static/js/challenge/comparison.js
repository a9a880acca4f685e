// Both games side by side, and on the board the first choice of each hand at which they parted.

import "../board/bid/family.js";
import { Board } from "../board/board.js";
import { actionLabel } from "../board/cards/names.js";
import { isCardMove } from "../board/hand.js";
import { botFace, botName, personFace } from "../board/players.js";
import { resultWords } from "../board/sentences.js";
import { byId, h, render, set } from "../shared/dom.js";
import { base } from "../shared/page.js";
import { leadOf, signed } from "../shared/scores.js";
import { t } from "../shared/words.js";

/** @import { Challenge, ComparedHand, Comparison } from "./types.js" */

const board = new Board(byId("board"), { spellBids: true });

/**
 * @param {Challenge} challenge
 * @param {Comparison} comparison
 */
export const namesOf = ({ own }, { names }) =>
  names.map((name, each) => (each === (own ? 0 : 1) ? t("You") : (name ?? t("Your friend"))));

/** @param {Challenge} challenge */
function companyOf({ sides, seat, face, own }) {
  const you = { name: t("You"), face: personFace(own ? { face } : { number: 2 }) };
  const players = sides.map((_, each) =>
    each === seat ? you : { name: botName(each), face: botFace(each) },
  );
  return { position: { sides }, players, bottom: seat };
}

/** The address keeps the hand that is on the board. @param {Challenge} challenge */
export function drawComparison(challenge) {
  const { comparison } = challenge;
  byId("comparison").hidden = !comparison;
  if (!comparison) return;
  const names = namesOf(challenge, comparison);
  const review = `${base}/games/${comparison.games.find(Boolean)}`;
  const partings = comparison.hands.filter(({ parted }) => parted);
  const shown = partings.find(({ number }) => location.hash === `#${number}`) ?? partings[0];

  /** @param {ComparedHand} hand */
  function show({ number }) {
    history.replaceState(null, "", `#${number}`);
    drawComparison(challenge);
  }

  /** @param {ComparedHand} hand */
  function row(hand) {
    const onclick = () => {
      show(hand);
      byId("parting").scrollIntoView({ block: "nearest" });
      byId("parting-title").focus({ preventScroll: true });
    };
    const label = h("strong", {}, hand.number, hand.parted && h("small", {}, t("Parted")));
    const attributes = hand.parted ? { onclick, "aria-current": hand === shown && "true" } : {};
    return h("li", {}, h(hand.parted ? "button" : "div", attributes, label, outcomes(challenge, hand)));
  }

  const heads = h(
    "div",
    {},
    h("span", {}, t("Hand")),
    names.map((name) => h("bdi", {}, name)),
  );
  render(byId("hands"), h("li", {}, heads), comparison.hands.map(row));
  set(byId("review-link"), { href: review });
  const note = t(
    "Choose a hand where you parted to see it on the board. At another score, a bot may choose differently too.",
  );
  render(byId("hands-note"), shown ? note : t("You never chose differently."));
  byId("parting").hidden = !shown;
  if (!shown?.parted) return;

  const { position, actions, index } = shown.parted;
  const bids = actions.filter((action) => !isCardMove(action));
  board.show({ ...companyOf(challenge), position, moves: bids, ringed: actions });
  render(byId("parting-title"), t("Where you parted in hand {number}", { number: shown.number }));
  const choices = actions.map((action, each) =>
    h(
      "p",
      {},
      h("small", {}, h("bdi", {}, names[each])),
      h("b", {}, actionLabel(action, position.dealer === challenge.seat)),
    ),
  );
  render(byId("choices"), choices);
  set(byId("ask-coach"), { href: `${review}#${shown.number}.${index + 1}` });
  for (const [id, step] of Object.entries({ "previous-parting": -1, "next-parting": 1 })) {
    const near = partings[partings.indexOf(shown) + step];
    set(byId(id), { "aria-disabled": String(!near), onclick: () => near && show(near) });
  }
}

/**
 * @param {Challenge} challenge
 * @param {ComparedHand} hand
 */
function outcomes(challenge, { results }) {
  const margins = results.map((result) => result && leadOf(result.points, challenge.side));
  return results.map((result, each) => {
    const [margin, other] = [margins[each], margins[1 - each]];
    if (!result || margin === null) return h("span", {}, h("small", {}, t("Game over")));
    const { title } = resultWords(companyOf(challenge), result);
    const mark = other !== null && margin > other && 1;
    return h("span", { "data-mark": mark }, h("b", {}, signed(margin)), h("small", {}, title));
  });
}
