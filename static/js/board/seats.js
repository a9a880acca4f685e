// A player at the board: who they are, what they hold, and what they have just said.

import { h, unseen } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { cardBack, cardFace, suitTile } from "./cards/face.js";
import { familyOf } from "./families.js";
import { cardsSeen, fanned, isMarked } from "./hand.js";
import { faceArt, nameTag, placeOf, teamOf } from "./players.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Scene } from "./types.js" */

/**
 * A page may render its own things into `.speech` and `.badge`.
 * @param {Scene} scene
 * @param {number} seat
 * @param {boolean} [ids]
 */
export function seatAt(scene, seat, ids) {
  const { position, players, bottom } = scene;
  const { name, face, absent, notes = [] } = players[seat];
  const [place, team] = [placeOf(scene, seat), teamOf(scene, position.sides[seat])];
  const [held, tricks] = [position.card_counts[seat], position.tricks_won[seat]];
  const shown = seat === bottom ? [] : cardsSeen(scene, seat);
  const { said, marks } = familyOf(position).atSeat(position, seat);
  const rests = position.sitting_out.includes(seat);
  const role =
    seat === bottom || scene.us === null ? "" : team === "us" ? t("Your partner.") : t("An opponent.");
  const portrait = part(
    "portrait",
    part(
      "backs",
      !shown && Array.from({ length: held }, (_, index) => cardBack({ style: fanned(index, held) })),
    ),
    part("avatar", faceArt(face)),
    position.dealer === seat && chip("dealer", t("Dealer"), [...t("Dealer")][0]),
    position.maker === seat && position.trump && chip("maker", t("Maker"), suitTile(position.trump)),
    tricks > 0 && h("span", { "data-chip": "tricks", "aria-hidden": "true" }, tricks),
    part("badge"),
  );
  const who = part(
    "who",
    portrait,
    part(
      "about",
      nameTag(name),
      unseen(`${role} ${t("Cards: {held}. Tricks: {tricks}.", { held, tricks })}`),
    ),
    part(
      "words",
      part(
        "marks",
        marks.map(markOf),
        rests && h("span", { "data-rests": true }, t("Sitting out")),
        notes.map(markOf),
      ),
      said &&
        h(
          "span",
          { class: "bubble daylight", "data-kind": said.action, "data-spent": said.isSpent },
          said.words,
        ),
    ),
    part("speech"),
  );
  const cards = shown?.map((card) =>
    cardFace(card, position.rank_order, { "data-hinted": isMarked(scene.ringed, card) }),
  );
  const gone = shown && seat !== bottom ? position.hand_size - shown.length : 0;
  const gaps = Array.from({ length: gone }, () => h("span"));
  const attributes = {
    key: place,
    id: ids && `seat-${place}`,
    class: "seat",
    "data-place": place,
    style: { "--place": place },
    "data-team": team,
    "data-on-turn": position.turn === seat,
    "data-resting": rests || absent,
  };
  return h("div", attributes, who, part("held", cards, gaps));
}

/** @type {(name: string, ...children: Child[]) => Child} */
const part = (name, ...children) => h("div", { class: name }, ...children);

/** @param {Child} words */
const markOf = (words) => words && h("span", {}, words);

/** @type {(kind: string, label: string, sign: Child) => Child} */
const chip = (kind, label, sign) =>
  h("span", { "data-chip": kind, role: "img", "aria-label": label, title: label }, sign);
