// The page of rules of this table's game: shown in a dialog, and the source of the glossary.

import "../../board/cards/element.js";
import { request } from "../../shared/api.js";
import { openDialog } from "../../shared/dialogs.js";
import { all, byId, render } from "../../shared/dom.js";

/** @typedef {{term: string, meaning: string, forms: string[]}} Entry */

/** @type {Map<string, {page: Document, rules: HTMLElement}>} By game. */
const fetched = new Map();

/** @param {string} game */
async function rulesOf(game) {
  const known = fetched.get(game);
  if (known) return known;
  const page = new DOMParser().parseFromString(
    await (await request(`/rules?game=${game}`)).text(),
    "text/html",
  );
  const found = { page, rules: all("#rules", page)[0] };
  fetched.set(game, found);
  return found;
}

/** @param {string} game */
export async function showRules(game) {
  const { page, rules } = await rulesOf(game);
  document.head.append(...all("link[href$='/rules.css']", page));
  render(byId("rules-page"), rules);
  openDialog("rules-dialog");
}

/**
 * @param {string} game
 * @returns {Promise<Entry[]>}
 */
export async function glossaryOf(game) {
  return all("[data-forms]", (await rulesOf(game)).rules).map(({ children: [term, meaning], dataset }) => ({
    term: term.textContent ?? "",
    meaning: meaning.textContent ?? "",
    forms: (dataset.forms ?? "").toLowerCase().split("|"),
  }));
}
