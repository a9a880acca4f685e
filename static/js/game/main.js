// The replay viewer and the review.

import { request } from "../shared/api.js";
import { byId, fill, set } from "../shared/dom.js";
import "../shared/preferences.js";
import { dateAndTime, t } from "../shared/words.js";
import { bySide } from "../table/seating.js";
import { drawGraph } from "./graph.js";
import { drawMoment } from "./moment.js";
import { drawMoves } from "./moves.js";
import { startNavigation } from "./navigation.js";
import { startReview } from "./review.js";
import { about, isOwn, isUpload } from "./source.js";
import { drawSummary } from "./summary.js";
import { startTools } from "./tools.js";
import { startUpload } from "./upload.js";
import { load, onChange, teamName, viewing } from "./viewing.js";

/** @import { Replay } from "./types.js" */

for (const draw of [drawMoment, drawMoves, drawGraph, drawSummary]) onChange(draw);

async function open() {
  /** @type {Replay} */
  const replay = await (await request(...about("replay"))).json();
  load(replay);
  drawHead(replay);
  startTools(replay);
  byId("loading").hidden = true;
  byId("game").hidden = false;
  byId("no-hands").hidden = replay.hands.length > 0;
  byId("viewer").hidden = !replay.hands.length;
  if (!replay.hands.length) return;
  startNavigation();
  startReview();
}

/** @param {Replay} replay */
function drawHead(replay) {
  const { title, description, date, started_at, seat } = replay;
  const teams = t("{ours} against {theirs}", { ours: teamName(seat % 2), theirs: teamName(1 - (seat % 2)) });
  const facts = [title && outcome(replay), teams, started_at ? dateAndTime(started_at) : dayOf(date)];
  fill(byId("game-title"), title || outcome(replay));
  fill(byId("game-players"), facts.filter(Boolean).join(" · "));
  set(fill(byId("description"), description), { hidden: !description });
}

/** A file's date is free text, often an ISO timestamp. @param {string} date */
const dayOf = (date) => date.replace(/^(\d{4}-\d\d-\d\d)T.*/, "$1");

/** @param {Replay} replay */
function outcome({ score, winner }) {
  const { us, them } = bySide(viewing, score);
  if (winner === null) return t("Unfinished at {score}", { score: `${us}–${them}` });
  const winners = { team: teamName(winner), score: `${score[winner]}–${score[1 - winner]}` };
  if (!isOwn) return t("{team} won {score}", winners);
  return us > them ? t("You won {score}", winners) : t("You lost {score}", { score: `${us}–${them}` });
}

if (isUpload) startUpload(open);
else open().catch((error) => fill(byId("loading"), error.message));
