// Choosing a file, and a game in it. Both stay in this tab's history, so that a reload finds them again.

import "../board/cards/element.js";
import { personName } from "../board/players.js";
import { request } from "../shared/api.js";
import { byId, h, render, set } from "../shared/dom.js";
import { data } from "../shared/page.js";
import { toast } from "../shared/toast.js";
import { t } from "../shared/words.js";
import { forgetPlace } from "./navigation.js";
import { keep, kept, pathOf, withFile } from "./source.js";

/** @import { Replay, Upload } from "./types.js" */

/** @param {(replay: Replay) => void} open */
export function startUpload(open) {
  const input = /** @type {HTMLInputElement} */ (byId("file"));
  const isOpen = () => byId("upload").hidden;
  let reading = new AbortController();

  /** The latest file wins. One that cannot be read leaves the open game as it is. @param {Blob} file */
  async function take(file, game = 0) {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    render(byId("loading"), h("p", { class: "note" }, t("Opening the game…")));
    try {
      const upload = { bytes: await bytesOf(file), game };
      const response = await request(pathOf("replay", {}, upload), { ...withFile(upload), signal });
      /** @type {Replay} */
      const replay = await response.json();
      if (isOpen()) return reopen(upload);
      keep({ upload });
      history.replaceState(kept, "", location.pathname + location.hash);
      byId("upload").hidden = true;
      offerGames(replay, upload);
      open(replay);
      byId("game-title").focus();
    } catch (error) {
      if (signal.aborted) return;
      const words = [t("This file cannot be opened."), /** @type {Error} */ (error).message];
      if (isOpen()) toast(words.join(" "));
      else render(byId("loading"), h("p", { class: "note fault" }, h("strong", {}, words[0]), words[1]));
    }
  }

  /** @param {File | undefined} file */
  function takeNew(file) {
    if (!isOpen()) keep({ seat: undefined, seenBy: null });
    if (file) take(file);
    input.value = "";
  }

  byId("upload").hidden = false;
  input.onchange = () => takeNew(input.files?.[0]);
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    takeNew(event.dataTransfer?.files[0]);
  };
  if (kept.upload) take(new Blob([kept.upload.bytes]), kept.upload.game);
}

/** @param {Blob} file */
function bytesOf(file) {
  if (file.size <= data.most_bytes) return file.arrayBuffer();
  const size = Number((data.most_bytes / 2 ** 20).toPrecision(2));
  throw new Error(t("The file is over the limit of {size} MB.", { size }));
}

/** Nothing of the last game survives a reload. @param {Upload} upload */
function reopen(upload) {
  forgetPlace();
  history.replaceState({ upload }, "", location.pathname);
  location.reload();
}

/**
 * @param {Replay} replay
 * @param {Upload} upload
 */
function offerGames({ games = [] }, upload) {
  const picker = /** @type {HTMLSelectElement} */ (byId("pick-game"));
  const options = games.map(({ names, score }, index) => {
    const who = names.map((name, seat) => personName({ name, number: seat + 1 })).join(", ");
    const which = t("Game {number} of {count}", { number: index + 1, count: games.length });
    return h("option", { selected: index === upload.game }, `${which} · ${score.join("–")} · ${who}`);
  });
  set(render(picker, options), { hidden: games.length < 2 });
  picker.onchange = () => reopen({ ...upload, game: picker.selectedIndex });
}
