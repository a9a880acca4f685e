// The menu: preferences and downloads.

import { download, onPress } from "../../shared/api.js";
import { byId, formById } from "../../shared/dom.js";
import { fillForm, readForm } from "../../shared/forms.js";
import { data } from "../../shared/page.js";
import { prefer, preferences } from "../../shared/preferences.js";
import { cutPausesShort } from "../pace.js";

/** @param {() => void} onChange */
export function setUpMenu(onChange) {
  const form = formById("preferences");
  fillForm(form, preferences);
  form.onchange = () => {
    prefer(readForm(form));
    cutPausesShort();
    onChange();
  };
  onPress(byId("download-record"), () => download(`/api/tables/${data.table_id}/record`));
  onPress(byId("download-egn"), () => download(`/api/tables/${data.table_id}/record?format=egn`));
}
