// Moving through the game by buttons, keys and the address, which keeps the place.

import { byId, h, render, set } from "../shared/dom.js";
import { scoreFor } from "../shared/scores.js";
import { t } from "../shared/words.js";
import { isOwn, kept } from "./source.js";
import { change, onChange, ourSide, show, thisHand, viewing } from "./viewing.js";

// Browsers refuse to rewrite the address many times a second.
const ADDRESS_DELAY_MS = 350;

const handPicker = /** @type {HTMLSelectElement} */ (byId("pick-hand"));
const viewPicker = /** @type {HTMLSelectElement} */ (byId("pick-view"));
let addressTimer = 0;

/** @type {Record<string, () => void>} */
const STEPPERS = {
  "previous-hand": () => show(viewing.step ? viewing.number : viewing.number - 1, 0),
  "previous-move": () => {
    const { number, step } = viewing;
    if (step || number === 1) show(number, step - 1);
    else show(number - 1, Infinity);
  },
  "next-move": () => {
    if (viewing.step < thisHand().moves.length) show(viewing.number, viewing.step + 1);
    else STEPPERS["next-hand"]();
  },
  "next-hand": () => {
    const { number, replay } = viewing;
    show(number + 1, number < replay.hands.length ? 0 : Infinity);
  },
};

export function startNavigation() {
  for (const [id, step] of Object.entries(STEPPERS)) byId(id).onclick = step;
  handPicker.onchange = () => show(handPicker.selectedIndex + 1, 0);
  viewPicker.onchange = () => change({ seenBy: viewPicker.value ? Number(viewPicker.value) : null });
  render(viewPicker, h("option", { value: "" }, t("All face up")), viewing.names.map(viewOption));
  addEventListener("keydown", onKey);
  addEventListener("hashchange", followAddress);
  // The place must be in the address before a change of language reloads the page.
  addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && keepPlace(), true);
  onChange(draw);
  followAddress();
}

export function keepPlace() {
  clearTimeout(addressTimer);
  const { number, step, seenBy } = viewing;
  history.replaceState(Object.assign(kept, { seenBy }), "", `#${number}.${step}`);
}

/** For a page that is about to show another game. */
export function forgetPlace() {
  clearTimeout(addressTimer);
}

function followAddress() {
  const [number, step] = location.hash.match(/\d+/g) ?? [];
  show(Number(number ?? 1), Number(step ?? 0));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const direction = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
  const isTaken = event.target instanceof Element && event.target.closest("dialog, select, #graph-slider");
  if (!direction || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  STEPPERS[`${direction}-${event.shiftKey ? "hand" : "move"}`]();
}

/**
 * @param {string} name
 * @param {number} seat
 */
function viewOption(name, seat) {
  const label = isOwn && seat === viewing.seat ? t("As you saw it") : t("As {name} saw it", { name });
  return h("option", { value: seat }, label);
}

function draw() {
  const { replay, number, step, seenBy } = viewing;
  const { hands } = replay;
  render(
    handPicker,
    hands.map(({ frames: [{ score }] }, index) =>
      h("option", {}, `${t("Hand {number}", { number: index + 1 })} · ${scoreFor(score, ourSide())}`),
    ),
  );
  viewPicker.value = String(seenBy ?? "");
  handPicker.selectedIndex = number - 1;
  const atEnd = { previous: number === 1 && !step, next: !hands[number] && step === thisHand().moves.length };
  for (const id of Object.keys(STEPPERS)) {
    set(byId(id), { "aria-disabled": String(id.startsWith("next") ? atEnd.next : atEnd.previous) });
  }
  clearTimeout(addressTimer);
  addressTimer = setTimeout(keepPlace, ADDRESS_DELAY_MS);
}
