// The replay viewer and the review.

import { goToTable } from "../event/go_to_table.js";
import { get } from "../shared/api.js";
import { byId, render, set } from "../shared/dom.js";
import { watchEvent } from "../shared/event_watch.js";
import { data } from "../shared/page.js";
import { leadOf, scoreFor } from "../shared/scores.js";
import { dateAndTime, listOf, t } from "../shared/words.js";
import { aimDownloads } from "./downloads.js";
import { drawGraph } from "./graph.js";
import { drawMoment } from "./moment.js";
import { drawMoves } from "./moves.js";
import { startNavigation } from "./navigation.js";
import { startReview } from "./review.js";
import { isOwn, isUpload, pathOf } from "./source.js";
import { drawSummary } from "./summary.js";
import { startTools } from "./tools.js";
import { startUpload } from "./upload.js";
import { load, onChange, ourSide, teamName, viewing } from "./viewing.js";
import { drawAsking } from "./why.js";

/** @import { Replay } from "./types.js" */

for (const draw of [drawMoment, drawAsking, drawMoves, drawGraph, drawSummary, aimDownloads]) onChange(draw);

/** @param {Replay} replay */
function open(replay) {
  load(replay);
  drawHead(replay);
  startTools(replay);
  aimDownloads();
  byId("loading").hidden = true;
  byId("game").hidden = false;
  byId("no-hands").hidden = replay.hands.length > 0;
  byId("viewer").hidden = !replay.hands.length;
  if (!replay.hands.length) return;
  startNavigation();
  startReview();
  // A link to a choice is followed for the coach's words, which on a phone lie below the cards.
  if (viewing.step) byId("moment").scrollIntoView({ block: "nearest" });
}

/** @param {Replay} replay */
function drawHead(replay) {
  const { title, description, date, started_at, score } = replay;
  const theirs = [...score.keys()].filter((side) => side !== ourSide()).map(teamName);
  const teams = t("{ours} against {theirs}", { ours: teamName(ourSide()), theirs: listOf(theirs) });
  const facts = [title && outcome(replay), teams, started_at ? dateAndTime(started_at) : dayOf(date)];
  render(byId("game-title"), title || outcome(replay));
  render(byId("game-players"), facts.filter(Boolean).join(" · "));
  set(render(byId("description"), description), { hidden: !description });
}

/** A file's date is free text, often an ISO timestamp. @param {string} date */
const dayOf = (date) => date.replace(/^(\d{4}-\d\d-\d\d)T.*/, "$1");

/** @param {Replay} replay */
function outcome({ score, over, winner }) {
  const ours = { score: scoreFor(score, ourSide()) };
  if (!over) return t("Unfinished at {score}", ours);
  if (winner === null)
    return isOwn && leadOf(score, ourSide()) ? t("You lost {score}", ours) : t("A draw, {score}", ours);
  if (!isOwn) return t("{team} won {score}", { team: teamName(winner), score: scoreFor(score, winner) });
  return winner === ourSide() ? t("You won {score}", ours) : t("You lost {score}", ours);
}

// Reading a review in the break must not cost anyone their next round.
if (data.contest?.startsWith("events/")) {
  const watch = watchEvent(`${data.contest.split("/")[1]}/round`, (event) =>
    event.status === "finished" ? watch.stop() : goToTable(event, true),
  );
}

if (isUpload) startUpload(open);
else {
  get(pathOf("replay")).then(open, (error) => {
    render(byId("loading"), error.message);
    set(byId("load-again"), { hidden: false, onclick: () => location.reload() });
  });
}
