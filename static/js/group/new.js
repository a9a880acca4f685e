// Making a group.

import { goTo, onPress, post } from "../shared/api.js";
import { all, byId, formById, set } from "../shared/dom.js";
import { lastGameOptions } from "../shared/game_options.js";
import { readAbout, showAbout } from "./about.js";

showAbout({ rules: lastGameOptions().rules });
set(all("[name=name]")[0], { required: true });

onPress(byId("create"), async () => {
  if (!formById("about").reportValidity()) return;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const group = await post("/api/groups", { ...readAbout(), time_zone: timeZone });
  await goTo(`/groups/${group.id}#invite`);
});
