// A player's key, devices and data.

import { goTo, onPress, send } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { forgetSettings } from "../shared/player_settings.js";
import "./devices.js";
import "./key.js";
import "./move.js";

onPress(byId("delete"), async () => {
  await send("DELETE", "/api/me");
  forgetSettings();
  await goTo("/history");
});
