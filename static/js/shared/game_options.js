// The form for the opponents' level and the rules, and the list of the rules that are on.

import { all, render, set } from "./dom.js";
import { fillForm, readForm } from "./forms.js";
import { recall, remember } from "./memory.js";
import { listOf, t, tn } from "./words.js";

/** @typedef {Record<string, any>} Rules Only what differs from the standard game. */
/** @typedef {{level: string, rules: Rules}} GameOptions */

/** @type {{defaults: Rules, presets: Record<string, Rules>, refused: string[][]}} The engine's own. */
const { defaults, presets, refused } = JSON.parse(all("[data-book]")[0].dataset.book ?? "");

// Before any page's own handler reads the form.
addEventListener("change", applyPreset, true);

/** @param {Event} event */
function applyPreset({ target }) {
  const { name, value, form } = /** @type {HTMLInputElement} */ (target);
  if (!form || !["preset", "british_target"].includes(name)) return;
  const rules = name === "preset" ? presets[value] : { ...presets.british, target: Number(value) };
  showGameOptions(form, { level: readForm(form).level, rules });
}

/** @returns {GameOptions} */
export function lastGameOptions() {
  return recall("game", { level: "club", rules: {} });
}

/** A preset that has a target of its own is still itself with another. @param {Rules} rules */
function presetOf(rules) {
  return Object.keys(presets).find((name) =>
    Object.keys(defaults).every(
      (key) => rules[key] === presets[name][key] || (key === "target" && key in presets[name]),
    ),
  );
}

/** @param {Rules} rules */
const changesIn = (rules) =>
  Object.fromEntries(Object.entries(rules).filter(([name, value]) => value !== defaults[name]));

/**
 * @param {HTMLFormElement} form
 * @param {GameOptions} options
 */
export function showGameOptions(form, { level, rules }) {
  const [values, changes] = [{ ...defaults, ...rules }, changesIn(rules)];
  const preset = presetOf(changes);
  fillForm(form, { level, preset, british_target: values.target, ...values });
  for (const select of form.querySelectorAll("select")) select.value = JSON.stringify(values[select.name]);
  // A program may have set a target that has no button.
  form.dataset.shownTarget = values.target;
  for (const part of all("[data-preset]", form)) part.hidden = part.dataset.preset !== preset;
  for (const field of all("[data-field]", form)) lockIfRefused(form, field, changes);
  const count = Object.keys(changes).length;
  render(
    all(".rules-count", form)[0],
    count ? tn("{count} change", "{count} changes", count) : t("Standard game"),
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} field
 * @param {Rules} changes
 */
function lockIfRefused(form, field, changes) {
  const name = field.dataset.field ?? "";
  const obstacles = refused
    .flatMap((pair) => (pair.includes(name) && !(name in changes) ? pair : []))
    .filter((other) => other in changes)
    .map((other) => all(`[data-field=${other}]`, form)[0].dataset.label ?? "");
  const isLocked = obstacles.length > 0;
  for (const control of all("input, select", field)) set(control, { disabled: isLocked });
  render(all(".refusal", field)[0], isLocked && t("Ruled out by: {rules}", { rules: listOf(obstacles) }));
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
  const values = readForm(form);
  for (const { name, value } of form.querySelectorAll("select")) values[name] = JSON.parse(value);
  values.target = Number(values.target ?? form.dataset.shownTarget);
  const rules = Object.fromEntries(Object.keys(defaults).map((name) => [name, values[name]]));
  return { level: values.level, rules: changesIn(rules) };
}

/**
 * It takes the names of values from the page's form.
 * @param {HTMLElement} list
 * @param {Rules} rules
 */
export function showRules(list, rules) {
  for (const item of all("[data-rule]", list)) {
    const { rule = "", when } = item.dataset;
    const value = JSON.stringify(rules[rule] ?? defaults[rule]);
    if (when) item.hidden = value !== when;
    else if (rule === "target") {
      render(item, t("Game ends at {points}", { points: value })).hidden = "hands" in rules;
    } else {
      item.hidden = !(rule in rules);
      render(all("b", item)[0], all(`select[name=${rule}] [value='${value}']`)[0].textContent);
    }
  }
}
