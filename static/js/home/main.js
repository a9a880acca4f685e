import { goTo, onPress, post } from "../shared/api.js";
import "../board/cards/element.js";
import { all, byId, fill, formById } from "../shared/dom.js";
import { lastGameOptions, showGameOptions, takeGameOptions } from "../shared/game_options.js";
import { dateAndTime } from "../shared/words.js";

const form = formById("game-options");
showGameOptions(form, lastGameOptions());
form.onchange = () => showGameOptions(form, takeGameOptions(form));

/** @param {boolean} start */
async function openTable(start) {
  const table = await post("/api/tables", { ...takeGameOptions(form), start });
  await goTo(`/tables/${table.id}`);
}

onPress(byId("play-now"), () => openTable(true));
onPress(byId("play-with-friends"), () => openTable(false));

for (const time of all("time[data-at]")) fill(time, dateAndTime(Number(time.dataset.at)));
