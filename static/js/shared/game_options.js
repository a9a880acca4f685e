// The form for the opponents' level and the house rules, and the list of the rules that are on.

import { all, fill } from "./dom.js";
import { fillForm, readForm } from "./forms.js";
import { recall, remember } from "./memory.js";
import { t, tn } from "./words.js";

/** @typedef {{level: string, rules: Record<string, number | boolean>}} GameOptions */

/** @type {Record<string, number | boolean>} Every other rule is off. */
const STANDARD = { target: 10, stick_the_dealer: true };

/** @returns {GameOptions} */
export function lastGameOptions() {
  return recall("game", { level: "club", rules: {} });
}

/**
 * @param {HTMLFormElement} form
 * @param {GameOptions} options
 */
export function showGameOptions(form, { level, rules }) {
  fillForm(form, { level, ...STANDARD, ...rules });
  const count = Object.keys(rules).length;
  fill(
    all(".rules-count", form)[0],
    count ? tn("{count} change", "{count} changes", count) : t("Standard game"),
  );
}

/**
 * Also remembers them for the next game.
 * @param {HTMLFormElement} form
 * @returns {GameOptions}
 */
export function takeGameOptions(form) {
  const options = readGameOptions(form);
  remember("game", options);
  return options;
}

/**
 * @param {HTMLFormElement} form
 * @returns {GameOptions}
 */
export function readGameOptions(form) {
  const { level, target, ...switches } = readForm(form);
  const chosen = Object.entries({ ...switches, target: Number(target ?? STANDARD.target) });
  const rules = Object.fromEntries(chosen.filter(([name, value]) => value !== (STANDARD[name] ?? false)));
  return { level, rules };
}

/**
 * @param {HTMLElement} list
 * @param {GameOptions["rules"]} rules
 */
export function showRules(list, rules) {
  /** @type {GameOptions["rules"]} */
  const on = { ...STANDARD, ...rules, dealer_may_pass: rules.stick_the_dealer === false };
  for (const item of all("[data-rule]", list)) item.hidden = !on[item.dataset.rule ?? ""];
  fill(all("[data-rule=target]", list)[0], t("Game ends at {points}", { points: Number(on.target) }));
}
