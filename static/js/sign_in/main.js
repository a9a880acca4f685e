// Signing in, by a recovery key or by a link from another device.

import "../board/cards/element.js";
import { goTo, onPress, send } from "../shared/api.js";
import { closeDialogs, openDialog } from "../shared/dialogs.js";
import { all, byId, formById, render, set } from "../shared/dom.js";
import { readForm } from "../shared/forms.js";
import { data } from "../shared/page.js";
import { followPlayer, forgetSettings } from "../shared/player_settings.js";
import { tn } from "../shared/words.js";

const form = formById("sign-in");

/** @param {boolean} [merge] */
async function signIn(merge) {
  const [path, way] = data.code
    ? [`/api/move/${data.code}`, {}]
    : ["/api/me/sign-in", { key: readForm(form).key }];
  const refusal = await send("POST", path, { ...way, merge }).then(
    () => null,
    (error) => error,
  );
  if (refusal?.cause === "has_games") return askToMerge(refusal.games);
  closeDialogs();
  render(byId("sign-in-fault"), refusal?.message).hidden = !refusal;
  if (refusal) return;
  if (merge === false) forgetSettings();
  await followPlayer({ isNewHere: true });
  await goTo("/history");
}

/** @param {number} games */
function askToMerge(games) {
  render(
    byId("merge-games"),
    tn("This browser has {count} game of its own.", "This browser has {count} games of its own.", games),
  );
  openDialog("merge-dialog");
}

// A real submission is what tells a password manager that its key was used.
form.onsubmit = (event) => {
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  set(form, { "aria-busy": "true" });
  signIn().finally(() => set(form, { "aria-busy": null }));
};
form.onchange = () => {
  for (const key of all("#key")) set(key, { type: readForm(form).visible ? "text" : "password" });
};
for (const button of all("#accept")) set(button, { disabled: false });
onPress(byId("merge"), () => signIn(true));
onPress(byId("keep-apart"), () => signIn(false));
