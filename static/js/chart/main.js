// The bidding chart, for one round, seat and up-card at a time. The address holds which.

import { analysisUrl } from "../shared/analysis_link.js";
import { get } from "../shared/api.js";
import { byId, formById, h, render, set } from "../shared/dom.js";
import { choiceLabel } from "../shared/positions.js";
import { signed } from "../shared/scores.js";
import { t } from "../shared/words.js";

/**
 * A row of `GET /api/chart`.
 * @typedef {object} Row
 * @property {string} trumps
 * @property {string} aces
 * @property {import("../shared/analysis_link.js").BotRequest} example
 * @property {string} best
 * @property {"pass" | "bid" | "alone"} bid
 * @property {number} gain
 * @property {number} error
 * @property {number} exceptions
 * @property {boolean} mixed
 */

const form = formById("where");
const NAMES = ["round", "seat", "up"];
const field = (/** @type {string} */ name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));
const query = () => new URLSearchParams(NAMES.map((name) => [name, field(name).value])).toString();

async function show() {
  const asked = query();
  history.replaceState(null, "", `?${asked}`);
  const isNext = field("round").value === "2";
  try {
    /** @type {{rows: Row[]}} */
    const { rows } = await get(`/api/chart?${asked}`);
    if (asked !== query()) return;
    const holdings = [...new Set(rows.map(({ trumps }) => trumps))].map((trumps) =>
      h(
        "li",
        { key: trumps },
        h("h2", {}, trumps),
        rows.filter((row) => row.trumps === trumps).map((row) => cell(row, isNext)),
      ),
    );
    render(byId("kinds"), holdings);
  } catch (error) {
    render(byId("kinds"), h("li", { class: "note fault" }, /** @type {Error} */ (error).message));
  }
  byId("about-first").hidden = isNext;
  byId("about-next").hidden = !isNext;
}

/**
 * @param {Row} row
 * @param {boolean} isNext
 */
function cell({ aces, example, best, bid, gain, error, exceptions, mixed }, isNext) {
  const ofNext = { pass: t("Not next"), bid: t("Call next"), alone: t("Call next alone") };
  return h(
    "a",
    { href: analysisUrl(example), "data-advice": bid, "data-unsure": mixed },
    aces && h("span", {}, aces),
    h("b", {}, isNext ? ofNext[bid] : choiceLabel(best, example.seat === example.dealer)),
    h("span", {}, `${signed(gain, 2)} ± ${error.toFixed(2)}`),
    mixed && h("span", {}, t("Mixed: wrong for {percent}%", { percent: Math.round(100 * exceptions) })),
  );
}

for (const [name, value] of new URLSearchParams(`round=1&seat=1&up=Q&${location.search.slice(1)}`)) {
  if (NAMES.includes(name)) field(name).value = value;
}
form.onchange = show;
set(byId("print"), { disabled: false, onclick: () => print() });
show();
