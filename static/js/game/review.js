// Asks for a review, and shows its progress.

import { request } from "../shared/api.js";
import { all, byId, fill, h, set } from "../shared/dom.js";
import { readReview } from "../shared/review_stream.js";
import { t, tn } from "../shared/words.js";
import { isUpload, keep, kept, pathOf, withFile } from "./source.js";
import { change, isOver, viewing } from "./viewing.js";

const progress = byId("review-progress");
const retry = byId("review-retry");
let running = new AbortController();

retry.onclick = () => {
  byId("next-move").focus({ preventScroll: true });
  review(viewing.seat);
};

export function startReview() {
  if (isUpload) offerSeats();
  else if (isOver()) review(viewing.seat);
  else say(t("The review comes when the game is over. Until then, only finished hands are shown."));
}

function offerSeats() {
  /** @type {(name: string, seat: number) => HTMLElement} */
  const button = (name, seat) =>
    h(
      "button",
      { class: "button", "aria-pressed": "false", onclick: () => review(seat) },
      h("bdi", {}, name),
    );
  byId("pick-seat").append(...viewing.names.map(button));
  if (kept.seat !== undefined) review(kept.seat);
  else say(t("Choose a player, and the coach will grade each of their choices."));
}

/** @param {string} text */
function say(text) {
  if (byId("review-status").textContent !== text) fill(byId("review-status"), text);
}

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
  for (const [each, button] of all("#pick-seat button").entries()) {
    set(button, { "aria-pressed": String(each === seat) });
  }
  keep({ seat });
  viewing.seat = seat;
  setReview(null);
  sayWait(0);
  set(progress, { value: false, hidden: false });
  retry.hidden = true;
  byId("highlights").hidden = false;
  set(byId("review"), { "data-asked": true });
  try {
    const response = await request(pathOf("review", { seat }), { ...withFile(), signal });
    const made = await readReview(response, ({ ahead = 0, done, total }) => {
      sayWait(ahead);
      set(progress, { max: total, value: !ahead && done });
    });
    setReview(made);
    say(t("The review is ready."));
  } catch (error) {
    if (signal.aborted) return;
    say(/** @type {Error} */ (error).message);
    retry.hidden = false;
  }
  progress.hidden = true;
}
