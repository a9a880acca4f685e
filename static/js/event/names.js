// Adding a pasted list of names. What the server makes of it is shown before it counts.

import { onPress, post } from "../shared/api.js";
import { all, byId, h, render, set } from "../shared/dom.js";
import { data } from "../shared/page.js";
import { listOf, t, tn } from "../shared/words.js";
import { changeAndClose } from "./requests.js";

/** @typedef {{number: number, name: string, was: "new" | "away" | "here", is_double: boolean, partner: number | null}} Arrival */
/** @typedef {{people: Arrival[], skipped: string[], joins_cells: boolean | null}} Preview */

const TYPING_MS = 250;
const NOTHING = { people: [], skipped: [], joins_cells: null };
const KNOWN = { new: "", away: t("Known, and now here"), here: t("Here already") };
const field = /** @type {HTMLTextAreaElement} */ (byId("names"));
const joinCells = /** @type {HTMLInputElement} */ (all("#join-cells input")[0]);
/** @type {{text: string, join_cells?: boolean}} */
let wish = { text: "" };
let typing = 0;

field.oninput = () => ask({ text: field.value, join_cells: field.value ? wish.join_cells : undefined });
joinCells.onchange = () => ask({ text: field.value, join_cells: joinCells.checked });
onPress(byId("add-people"), async () => {
  await changeAndClose({ type: "add_people", ...wish });
  field.value = "";
  wish = { text: "" };
  draw(NOTHING);
});
draw(NOTHING);

/** @param {typeof wish} latest */
function ask(latest) {
  wish = latest;
  set(byId("add-people"), { disabled: true });
  clearTimeout(typing);
  typing = setTimeout(
    () =>
      post(`/api/events/${data.id}/names`, latest).then(
        (preview) => latest === wish && draw(preview),
        (error) => latest === wish && draw(NOTHING, error.message),
      ),
    TYPING_MS,
  );
}

/** @param {Preview} preview */
function draw({ people, skipped, joins_cells }, fault = "") {
  const coming = people.filter(({ was }) => was !== "here").length;
  const doubles = [...new Set(people.filter((each) => each.is_double).map(({ name }) => name))];
  const note =
    fault ||
    (doubles.length > 0 &&
      t("Listed more than once: {names}. Each counts as a person, so delete one or add an initial.", {
        names: listOf(doubles),
      }));
  render(byId("names-note"), note).hidden = !note;
  byId("join-cells").hidden = joins_cells === null;
  joinCells.checked = Boolean(joins_cells);
  const label = coming ? tn("Add {count} person", "Add {count} people", coming) : t("Add names");
  set(render(byId("add-people"), label), { disabled: !people.length });
  /** @param {Arrival} person */
  const line = ({ name, was, is_double, partner }) => {
    const other = people.find(({ number }) => number === partner);
    const notes = [other && t("Partner: {name}", { name: other.name }), KNOWN[was]]
      .filter(Boolean)
      .join(" · ");
    return h(
      "li",
      {},
      h(is_double ? "mark" : "span", {}, h("bdi", {}, name)),
      notes && h("small", {}, notes),
    );
  };
  render(byId("understood"), people.map(line));
  render(byId("skipped"), skipped.length > 0 && t("Left out: {texts}", { texts: skipped.join(" · ") }));
}
