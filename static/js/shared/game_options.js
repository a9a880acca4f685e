// The form for the opponents' level and the rules, and the list of the rules that are on.

import { all, h, render } from "./dom.js";
import { fillForm, readForm } from "./forms.js";
import { recall, remember } from "./memory.js";
import { listOf, t, tn } from "./words.js";

/** @typedef {Record<string, any>} Rules Only what differs from the usual game of its family. */
/** @typedef {{level: string, rules: Rules}} GameOptions */

/** The engine's rule book, with the words of templates/parts/game_options.html. */
const book = JSON.parse(all("[data-book]")[0].dataset.book ?? "");
/** @type {Record<string, number[]>} */
const TARGETS = { euchre: [5, 7, 10, 11, 15, 21], bid: [10, 21, 32, 42, 52, 100] };
const NOT_FOR_EVENTS = ["target", "players", "hands"];

// Before any page's own handler reads the form.
addEventListener("change", applyPreset, true);

/** @param {Event} event */
function applyPreset({ target }) {
  const { name, value, form } = /** @type {HTMLInputElement} */ (target);
  if (!form || !["preset", "british_target"].includes(name)) return;
  const rules = name === "preset" ? book.presets[value] : { ...book.presets.british, target: Number(value) };
  showGameOptions(form, { level: readForm(form).level, rules });
}

/** @returns {GameOptions} */
export function lastGameOptions() {
  return recall("game", { level: "club", rules: {} });
}

/** @param {Rules} rules */
const gameOf = (rules) => rules.game ?? "euchre";

/** Six players of Euchre have one pack to choose from. @param {Rules} rules */
const defaultsFor = (rules) => ({
  ...book.games[gameOf(rules)].defaults,
  ...(gameOf(rules) === "euchre" && rules.players === 6 && { deck: 32 }),
});

/** @param {Rules} rules */
function changesIn(rules) {
  const defaults = { game: "euchre", ...defaultsFor(rules) };
  return Object.fromEntries(Object.entries(rules).filter(([name, value]) => value !== defaults[name]));
}

/** A preset is still itself with another target. @param {Rules} rules */
const presetOf = (rules) =>
  Object.keys(book.presets).find((name) =>
    Object.keys({ ...rules, ...book.presets[name] }).every(
      (key) => key === "target" || rules[key] === book.presets[name][key],
    ),
  );

/** @type {(rules: Rules, name: string) => string} */
const labelOf = (rules, name) => book.words[gameOf(rules)].on[name]?.[0] ?? t("Points that win the game");

/**
 * The rules that stand in the way of this value.
 * @param {Rules} rules
 * @param {string} name
 * @param {unknown} value
 * @returns {string[]}
 */
function obstacles(rules, name, value) {
  const wish = changesIn({ ...rules, [name]: value });
  const { deck, packs, joker, players, kitty, min_bid } = { ...defaultsFor(wish), ...wish };
  /** @type {string[][]} */
  const clashes = book.games[gameOf(rules)].refused.filter(
    (/** @type {string[]} */ [one, other, ...only]) =>
      one in wish && other in wish && (!only.length || only.includes(wish[one])),
  );
  if (rules.game === "bid") {
    const tricks = Math.floor((deck * packs + joker) / players) - kitty;
    if (tricks < 5 || tricks > 12) clashes.push([name, name === "deck" ? "players" : "deck"]);
    else if (min_bid > tricks) clashes.push([name, name === "min_bid" ? "deck" : "min_bid"]);
  } else if (name === "deck" && players === 6 && deck < 32) clashes.push(["deck", "players"]);
  return clashes.flatMap(([one, other]) => (one === name ? [other] : other === name ? [one] : []));
}

/**
 * @param {string} name
 * @param {string} legend
 * @param {number[]} values
 * @param {number} chosen
 */
function targetChoice(name, legend, values, chosen, disabled = false) {
  const labels = values.map((value) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === chosen, disabled }),
      h("span", {}, value),
    ),
  );
  return h(
    "fieldset",
    { class: "choice", "data-not-for-events": true },
    h("legend", {}, legend),
    h("div", {}, labels),
  );
}

/**
 * @param {Rules} rules
 * @param {string} name
 */
function field(rules, name) {
  const game = gameOf(rules);
  const [usual, choices] = [defaultsFor(rules)[name], book.games[game].choices[name]];
  const chosen = rules[name] ?? usual;
  /** @type {any[]} */
  let values = choices ?? [false, true];
  // A program may have set a target that has no button.
  if (name === "target") values = [...new Set([...TARGETS[game], chosen])];
  else if (choices?.most) {
    const numbers = [...Array(choices.most + 1).keys()].slice(choices.least);
    values = usual === null ? [null, ...numbers] : numbers;
  }
  const barred = values.filter((value) => value !== chosen).map((value) => obstacles(rules, name, value));
  const disabled = barred.every((others) => others.length);
  const [label, help] = [labelOf(rules, name), book.words[game].on[name]?.[1]];
  const options = values.map((value) =>
    h(
      "option",
      {
        value: JSON.stringify(value),
        selected: value === chosen,
        disabled: obstacles(rules, name, value).length > 0,
      },
      book.values[value ?? name] ?? value,
    ),
  );
  const control = choices
    ? h("select", { name, disabled }, options)
    : h("input", { type: "checkbox", role: "switch", name, checked: chosen, disabled });
  const others = [...new Set(barred.flat())].map((other) => labelOf(rules, other));
  return h(
    "div",
    { key: `${game} ${name}`, "data-field": name, "data-not-for-events": NOT_FOR_EVENTS.includes(name) },
    name === "target"
      ? targetChoice(name, label, values, chosen, disabled)
      : h("label", { class: "switch" }, h("span", {}, label, h("small", {}, help)), control),
    disabled && h("small", { class: "refusal" }, t("Ruled out by: {rules}", { rules: listOf(others) })),
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {GameOptions} options
 */
export function showGameOptions(form, { level, rules: given }) {
  const rules = changesIn(given);
  const [game, preset] = [gameOf(rules), presetOf(rules)];
  fillForm(form, { level });
  form.dataset.game = game;
  form.preset.value = preset ?? `own ${game}`;
  render(
    all(".preset-notes", form)[0],
    preset && preset !== "standard" && h("small", {}, form.preset.selectedOptions[0]?.dataset.help),
    preset === "british" && targetChoice("british_target", t("Play to"), [11, 21], rules.target),
  );
  render(
    all(".house-rules", form)[0],
    ["target", ...Object.keys(book.words[game].on)].map((name) => field(rules, name)),
  );
  const from = book.presets[preset ?? ""] ?? { game: rules.game };
  const count = Object.keys({ ...rules, ...from }).filter((name) => rules[name] !== from[name]).length;
  render(all(".rules-count", form)[0], count > 0 && tn("{count} change", "{count} changes", count));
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
  const { game = "euchre" } = form.dataset;
  const values = readForm(form);
  for (const select of all(".house-rules select", form)) {
    const { name, value, disabled } = /** @type {HTMLSelectElement} */ (select);
    // A pack that the number of players has forced is no choice.
    if (!disabled || name !== "deck" || game === "bid") values[name] = JSON.parse(value);
  }
  if (game === "euchre" && values.players === 6) values.deck = 32;
  values.target &&= Number(values.target);
  const chosen = Object.keys(book.games[game].defaults).filter((name) => values[name] !== undefined);
  const rules = { game, ...Object.fromEntries(chosen.map((name) => [name, values[name]])) };
  return { level: values.level, rules: changesIn(rules) };
}

/**
 * @param {HTMLElement} list
 * @param {Rules} rules
 */
export function showRules(list, rules) {
  const { on, off } = book.words[gameOf(rules)];
  const points = rules.target ?? defaultsFor(rules).target;
  const items = Object.keys(on)
    .filter((name) => name in rules)
    .map((name) => {
      const value = rules[name];
      const [label, help] = (value === false ? off : on)[name];
      const named = typeof value !== "boolean" && [" · ", h("b", {}, book.values[value] ?? value)];
      return h("li", { "data-rule": name }, label, named, h("small", {}, help));
    });
  render(
    list,
    rules.game === "bid" && h("li", {}, t("Bid Euchre")),
    !rules.hands && h("li", { "data-rule": "target" }, t("Game ends at {points}", { points })),
    items,
  );
}
