// With real cards, a guest finds their name, and the page then shows where they sit. It joins nobody.

import { byId, h, render } from "../shared/dom.js";
import { amend, recall } from "../shared/memory.js";
import { byName, whoIs } from "./people.js";
import { redraw } from "./requests.js";

/** @import { EventReport } from "./types.js" */

const SEASONS_KEPT = 10;
/** @type {Record<string, number>} People keep their numbers through a season, which goes by its first event. */
const found = recall("found", {});

/** @param {EventReport} event */
const seasonOf = ({ earlier_weeks, id }) => earlier_weeks[0] ?? id;

/** @param {EventReport} event */
export const withFound = (event) => (event.me ? event : { ...event, found: found[seasonOf(event)] });

/** @param {EventReport} event */
export function drawFinder(event) {
  byId("finder").hidden = event.cards !== "real" || event.me !== null;
  if (byId("finder").hidden) return;
  const options = byName(event.people.filter(({ listed }) => listed)).map(({ number }) =>
    h("option", { key: number, value: number, selected: number === event.found }, whoIs(event, number).name),
  );
  const field = /** @type {HTMLSelectElement} */ (
    render(byId("my-name"), h("option", { value: 0 }, "…"), options)
  );
  field.onchange = () => {
    found[seasonOf(event)] = Number(field.value);
    amend("found", found, SEASONS_KEPT);
    redraw();
  };
}
