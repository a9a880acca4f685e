import { goTo, onPress, post } from "../shared/api.js";
import "../board/cards/element.js";
import { byId, formById } from "../shared/dom.js";
import { lastGameOptions, showGameOptions, takeGameOptions } from "../shared/game_options.js";
import "./daily.js";
import "./tables.js";

if (location.hash === "#first-hand") location.replace(byId("first-hand").getAttribute("href") ?? "");

const form = formById("game-options");
const showLast = () => showGameOptions(form, lastGameOptions());
showLast();
addEventListener("settings", showLast);
form.onchange = () => showGameOptions(form, takeGameOptions(form));

/** @param {boolean} start */
async function openTable(start) {
  const table = await post("/api/tables", { ...takeGameOptions(form), start });
  await goTo(`/tables/${table.id}`);
}

onPress(byId("play-now"), () => openTable(true));
onPress(byId("play-with-friends"), () => openTable(false));
