// A few lines to paste in a chat. They name no card, no trump and no hand's points.

import { copyFrom } from "../shared/clipboard.js";
import { byId, render, set } from "../shared/dom.js";
import { data } from "../shared/page.js";
import { reachOf } from "../shared/reach.js";
import { signed } from "../shared/scores.js";
import { t, tn } from "../shared/words.js";
import { againstClub } from "./hands.js";

/** @import { Day } from "./types.js" */

const SQUARES = ["⬛", "🟨", "🟩"];
const field = /** @type {HTMLTextAreaElement} */ (byId("lines"));

byId("copy-lines").onclick = () => copyFrom(field, t("Copied."));
// Closing the share sheet counts as a failure.
set(byId("share-lines"), { hidden: !navigator.share }).onclick = () =>
  navigator.share({ text: field.value }).catch(() => {});

/** @param {Day} day */
export function drawShareText({ hands, you, club, date, today, players, streak }) {
  byId("boast").hidden = !hands;
  if (!hands || !you) return;
  const facts = [
    t("{points} against the Club bot", { points: signed(you.margin - (club ?? 0)) }),
    players > 1 && you.rank && t("Rank {rank} of {count}", { rank: you.rank, count: players }),
    streak > 1 && date === today && `${streak} ${tn("day in a row", "days in a row", streak)}`,
  ];
  const { link, note } = reachOf(data.url);
  render(byId("lines-reach"), note).hidden = !note;
  field.value = [
    t("Euchre daily deals, {date}", { date }),
    hands.map((hand) => SQUARES[againstClub(hand) + 1]).join(""),
    facts.filter(Boolean).join(" · "),
    link,
  ].join("\n");
}
