// Making a recovery key, which is shown once.

import { onPress, post } from "../shared/api.js";
import { copyFrom } from "../shared/clipboard.js";
import { openDialog } from "../shared/dialogs.js";
import { all, byId, formById, set } from "../shared/dom.js";
import { t } from "../shared/words.js";

const form = formById("key-form");
const words = /** @type {HTMLTextAreaElement} */ (byId("key-words"));

onPress(byId("make-key"), async () => {
  /** @type {{key: string}} */
  const { key } = await post("/api/me/key");
  set(all("[name=key]", form)[0], { value: key });
  words.value = key.replaceAll("-", " ");
  openDialog("key-dialog");
});
byId("copy-key").onclick = () => copyFrom(words, t("Key copied."));

// A password manager offers to save once the form has been sent and has gone.
form.onsubmit = (event) => {
  event.preventDefault();
  location.reload();
};
byId("key-dialog").addEventListener("close", () => location.reload());

if (location.hash === "#new-key") {
  history.replaceState(null, "", location.pathname);
  for (const button of all("#make-key[data-first]")) button.click();
}
