// The forms for a group's name, its call and its house rules.

import { formById } from "../shared/dom.js";
import { fillForm, readForm } from "../shared/forms.js";
import { readGameOptions, showGameOptions } from "../shared/game_options.js";

const [about, rules] = [formById("about"), formById("house-rules")];
rules.onchange = () => showGameOptions(rules, readGameOptions(rules));

/** @param {{title?: string, call_url?: string | null, rules: Record<string, unknown>}} group */
export function showAbout(group) {
  fillForm(about, { ...readForm(about), ...group });
  showGameOptions(rules, { level: "club", rules: group.rules });
}

export const readAbout = () => ({ ...readForm(about), rules: readGameOptions(rules).rules });
