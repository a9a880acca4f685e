// Making an event.

import { goTo, onPress, post } from "../shared/api.js";
import { all, byId, formById, set } from "../shared/dom.js";
import { fillForm, readForm } from "../shared/forms.js";
import { readGameOptions, showGameOptions } from "../shared/game_options.js";
import { recall, remember } from "../shared/memory.js";
import { data } from "../shared/page.js";
import { readSettings, showSettings } from "./settings.js";

const USUAL = {
  cards: "screen",
  movement: "mixer",
  rounds: 4,
  hands: 8,
  playing: true,
  break_seconds: 30,
  clock: 0,
};
const [plan, rulesForm, settings] = ["plan", "event-rules", "event-settings"].map(formById);

function chosenRules() {
  const { players: _seats, target: _target, hands: _hands, ...rules } = readGameOptions(rulesForm).rules;
  return rules;
}

function draw() {
  const values = readForm(plan);
  for (const help of all("[data-movement]")) help.hidden = help.dataset.movement !== values.movement;
  for (const part of all("[data-cards]")) part.hidden = part.dataset.cards !== values.cards;
  // With real cards, people find their tables by their names.
  set(all("[name=name]", plan)[0], { required: values.cards === "real" && values.playing });
  showGameOptions(rulesForm, { level: "club", rules: chosenRules() });
  remember("event", { values, rules: chosenRules() }, "sessionStorage");
}

const kept = recall("event", { values: {}, rules: {} }, "sessionStorage");
fillForm(plan, {
  ...readForm(plan),
  ...USUAL,
  ...kept.values,
  ...(data.group && { title: data.group.title }),
});
showGameOptions(rulesForm, { level: "club", rules: data.group?.rules ?? kept.rules });
showSettings(settings, data.settings);
draw();
addEventListener("change", draw);

onPress(byId("create"), async () => {
  if (!(plan.reportValidity() && settings.reportValidity())) return;
  const values = readForm(plan);
  const numbers = ["rounds", "hands", "break_seconds", "clock"].map((name) => [name, Number(values[name])]);
  const event = await post("/api/events", {
    ...values,
    ...Object.fromEntries(numbers),
    ...readSettings(settings),
    ...(values.cards === "real" ? { duplicate: false, clock: 0 } : { minutes: 0 }),
    rules: chosenRules(),
    group: data.group?.id,
  });
  await goTo(`/events/${event.id}`);
});
