// Making an event.

import { goTo, onPress, post } from "../shared/api.js";
import { all, byId, formById } from "../shared/dom.js";
import { fillForm, readForm } from "../shared/forms.js";
import { readGameOptions, showGameOptions } from "../shared/game_options.js";
import { recall, remember } from "../shared/memory.js";
import { data } from "../shared/page.js";

const USUAL = { movement: "mixer", rounds: 4, hands: 8, playing: true, break_seconds: 30, clock: 0 };
const [plan, rulesForm] = [formById("plan"), formById("event-rules")];

function chosenRules() {
  const { players: _seats, target: _target, hands: _hands, ...rules } = readGameOptions(rulesForm).rules;
  return rules;
}

function draw() {
  const values = readForm(plan);
  for (const help of all("[data-movement]")) help.hidden = help.dataset.movement !== values.movement;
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
draw();
addEventListener("change", draw);

onPress(byId("create"), async () => {
  if (!plan.reportValidity()) return;
  const values = readForm(plan);
  const numbers = ["rounds", "hands", "break_seconds", "clock"].map((name) => [name, Number(values[name])]);
  const event = await post("/api/events", {
    ...values,
    ...Object.fromEntries(numbers),
    rules: chosenRules(),
    group: data.group?.id,
  });
  await goTo(`/events/${event.id}`);
});
