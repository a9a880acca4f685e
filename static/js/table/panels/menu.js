// The menu: preferences, downloads and leaving.

import { goTo, onPress, request } from "../../shared/api.js";
import { byId, formById } from "../../shared/dom.js";
import { fillForm, readForm } from "../../shared/forms.js";
import { data } from "../../shared/page.js";
import { prefer, preferences } from "../../shared/preferences.js";
import { cutPausesShort } from "../pace.js";

const LEAVING_MS = 8000;

const form = formById("preferences");
let isLeaving = false;

fillForm(form, preferences);
addEventListener("preferences", () => fillForm(form, preferences));
form.onchange = ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  prefer({ [name]: readForm(form)[name] });
  if (name === "speed") cutPausesShort();
};

// A plain request, which either succeeds or says that it has not, whatever the socket is doing.
onPress(byId("leave"), async () => {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), LEAVING_MS);
  isLeaving = true;
  await request(`/api/tables/${data.table_id}/seat`, { method: "DELETE", signal: patience.signal });
  await goTo("/");
});

/** A reload says why the seat is gone. */
export const onUnseated = () => (isLeaving ? goTo("/") : location.reload());
