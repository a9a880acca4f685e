// Asks for a review, and shows its progress.

import { byId, h, render, set } from "../shared/dom.js";
import { readReview } from "../shared/review_stream.js";
import { t, tn } from "../shared/words.js";
import { isUpload, keep, kept, pathOf } from "./source.js";
import { change, isOver, viewing } from "./viewing.js";

const progress = byId("review-progress");
const retry = byId("review-retry");
let running = new AbortController();

retry.onclick = () => review(viewing.seat);

export function startReview() {
  if (isUpload) offerSeats();
  else if (isOver()) review(viewing.seat);
  else say(t("The review comes when the game is over. Until then, only finished hands are shown."));
}

function offerSeats() {
  drawSeats();
  if (kept.seat !== undefined) review(kept.seat);
  else say(t("Choose a player, and the coach will grade each of their choices."));
}

/** @param {number} [chosen] */
function drawSeats(chosen) {
  const buttons = viewing.names.map((name, seat) =>
    h(
      "button",
      { class: "button", "aria-pressed": String(seat === chosen), onclick: () => review(seat) },
      h("bdi", {}, name),
    ),
  );
  render(byId("pick-seat"), h("span", { id: "pick-seat-title" }, t("Review the play of")), buttons);
}

/** @param {string} text */
const say = (text) => render(byId("review-status"), text);

/** @param {number} ahead the reviews that come before this one */
function sayWait(ahead) {
  if (!ahead) say(t("The coach is going through the game…"));
  else
    say(
      tn(
        "Waiting for the coach: {count} review is ahead of yours.",
        "Waiting for the coach: {count} reviews are ahead of yours.",
        ahead,
      ),
    );
}

/** @param {import("./types.js").Review | null} made */
function setReview(made) {
  byId("review-made").hidden = byId("summary").hidden = byId("download-review").hidden = !made;
  byId("review-waiting").classList.toggle("unseen", Boolean(made));
  change({ review: made });
}

/** @param {number} seat */
async function review(seat) {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  if (isUpload) drawSeats(seat);
  keep({ seat });
  viewing.seat = seat;
  setReview(null);
  sayWait(0);
  progress.removeAttribute("value");
  progress.hidden = false;
  retry.hidden = true;
  byId("highlights").hidden = false;
  set(byId("review"), { "data-asked": true });
  try {
    const made = await readReview(
      pathOf("review", { seat }),
      ({ ahead = 0, done, total }) => {
        sayWait(ahead);
        if (ahead) progress.removeAttribute("value");
        else set(progress, { max: total, value: done });
      },
      { signal, file: kept.upload?.bytes },
    );
    setReview(made);
    say(t("The review is ready."));
  } catch (error) {
    if (signal.aborted) return;
    say(/** @type {Error} */ (error).message);
    retry.hidden = false;
  }
  progress.hidden = true;
}
