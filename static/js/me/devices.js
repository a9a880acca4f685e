// The browsers that are this player, each of which can be signed out.

import { get, goTo, onPress, send } from "../shared/api.js";
import { closeDialogs, openDialog } from "../shared/dialogs.js";
import { all, byId, h, render } from "../shared/dom.js";
import { data } from "../shared/page.js";
import { forgetSettings } from "../shared/player_settings.js";
import { dateAndTime, t } from "../shared/words.js";

/** @typedef {{id: string, label: string, last_seen: number, this: boolean}} Device */

/** @param {Device} device */
const about = (device) =>
  h(
    "span",
    {},
    h("bdi", { translate: "no" }, device.label || t("A browser")),
    h(
      "small",
      {},
      device.this ? t("This device") : t("Last used {time}", { time: dateAndTime(device.last_seen) }),
    ),
  );

/** @param {Device[]} devices */
function draw(devices) {
  const row = (/** @type {Device} */ device) =>
    h(
      "li",
      { key: device.id },
      about(device),
      h("button", { class: "button quiet", onclick: () => askToEnd(device) }, t("Sign out")),
    );
  render(byId("devices"), devices.map(row));
  for (const warning of all("#end-last")) warning.hidden = devices.length > 1;
}

/** @param {Device} device */
function askToEnd(device) {
  render(byId("end-which"), about(device));
  onPress(byId("end"), async () => {
    await send("DELETE", `/api/me/devices/${device.id}`);
    if (device.this) {
      forgetSettings();
      return goTo("/");
    }
    draw((await get("/api/me/devices")).devices);
    closeDialogs();
  });
  openDialog("end-dialog");
}

draw(data.devices);
