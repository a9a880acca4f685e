// What every page does, whatever its own script.

import { all, set } from "./dom.js";
import "./focus.js";
import "./guard.js";
import { isPlayer } from "./page.js";
import { prefer, preferences } from "./preferences.js";

/** Takes out of the address what is meant for one request, or going back would choose that language again. */
function tidyAddress() {
  const address = new URL(location.href);
  for (const name of ["lang", "https"]) address.searchParams.delete(name);
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

/** A reload adds no step to go back through, and keeps the page's place and file. @param {MouseEvent} event */
function switchLanguage(event) {
  event.preventDefault();
  const address = new URL(location.href);
  address.searchParams.set("lang", /** @type {HTMLAnchorElement} */ (event.currentTarget).hreflang);
  history.replaceState(history.state, "", address);
  location.reload();
}

if (!window.HTMLDialogElement) import("./old_dialogs.js");
tidyAddress();
if (isPlayer) import("./player_settings.js").then(({ keepFollowing }) => keepFollowing());
for (const link of all("a.language")) link.onclick = switchLanguage;
for (const size of all(".text-size select")) {
  const show = () => set(size, { value: preferences.textSize });
  size.onchange = () => prefer({ textSize: Number(Reflect.get(size, "value")) });
  addEventListener("preferences", show);
  show();
}

// Going back can show a page as it was left: in the old language, with an old list of games, or mid-request.
addEventListener("pageshow", (event) => event.persisted && location.reload());
