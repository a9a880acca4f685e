// Choosing a file. It stays in this tab's history, so that a reload finds it again.

import "../board/cards/element.js";
import { byId, fill, h } from "../shared/dom.js";
import { data } from "../shared/page.js";
import { t } from "../shared/words.js";
import { useFile } from "./source.js";

/** @param {() => Promise<void>} open shows the file that is in use, or throws */
export function startUpload(open) {
  const input = /** @type {HTMLInputElement} */ (byId("file"));
  const status = byId("loading");
  let isBusy = false;

  /** @param {Blob | undefined} file */
  async function take(file) {
    if (!file || isBusy) return;
    isBusy = true;
    fill(status, h("p", { class: "note" }, t("Opening the game…")));
    try {
      if (file.size > data.most_bytes) {
        const size = Number((data.most_bytes / 2 ** 20).toPrecision(2));
        throw new Error(t("The file is over the limit of {size} MB.", { size }));
      }
      const bytes = await file.arrayBuffer();
      useFile(bytes);
      await open();
      history.replaceState({ bytes }, "", location.pathname + location.hash);
      byId("upload").hidden = true;
      byId("game-title").focus();
    } catch (error) {
      fill(status, fault(/** @type {Error} */ (error)));
      isBusy = false;
    }
    input.value = "";
  }

  byId("upload").hidden = false;
  input.onchange = () => take(input.files?.[0]);
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  };
  if (history.state?.bytes) take(new Blob([history.state.bytes]));
}

/** The reader's own messages are in English. @param {Error} error */
function fault({ message, cause }) {
  const detail = cause === "bad_message" ? h("code", { lang: "en" }, message) : h("span", {}, message);
  return h("p", { class: "note fault" }, h("strong", {}, t("This file cannot be opened.")), detail);
}
