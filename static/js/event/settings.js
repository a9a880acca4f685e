// The form of templates/event/settings.html. An empty field is the plain choice: no limit, no fee, all evenings.

import { fillForm, readForm } from "../shared/forms.js";

/** @import { Settings } from "./types.js" */

const COUNTS = /** @type {const} */ (["minutes", "best", "loner_share", "low_share"]);

/**
 * @param {HTMLFormElement} form
 * @param {Settings} settings
 */
export function showSettings(form, settings) {
  fillForm(form, {
    ...Object.fromEntries(COUNTS.map((name) => [name, settings[name] || ""])),
    count_loners: settings.count_loners,
    bye: settings.bye === "mean" ? "" : settings.bye,
    fee: settings.fee ? (settings.fee / 100).toFixed(2) : "",
    split: settings.split.join(", "),
  });
}

/** @param {HTMLFormElement} form */
export function readSettings(form) {
  const typed = readForm(form);
  return {
    ...Object.fromEntries(COUNTS.map((name) => [name, Number(typed[name])])),
    count_loners: typed.count_loners,
    bye: typed.bye === "" ? "mean" : Number(typed.bye),
    fee: Math.round(typed.fee * 100),
    split: typed.split.match(/\d+/g)?.map(Number) ?? [],
  };
}
