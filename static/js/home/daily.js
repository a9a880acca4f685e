// How today's deals stand. Which day it is depends on the browser's time zone.

import { get } from "../shared/api.js";
import { byId, render } from "../shared/dom.js";
import { isPlayer } from "../shared/page.js";
import { t, tn } from "../shared/words.js";

const zone = new URLSearchParams({ time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
const line = byId("daily-progress");

// A newcomer has nothing to be told, and if the request fails the line that is there is still true.
if (isPlayer) {
  get(`/api/daily?${zone}`).then(({ you, streak }) => {
    const begun = you?.finished ? t("Played: see your rank") : t("Finish your game");
    const run = streak > 1 && ` · ${streak} ${tn("day in a row", "days in a row", streak)}`;
    render(line, you ? begun : t("Eight hands, the same for everyone"), run);
  }, console.warn);
}
