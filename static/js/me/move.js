// The link that brings a player to another device.

import { onPress, post } from "../shared/api.js";
import { openDialog } from "../shared/dialogs.js";
import { byId, h, render } from "../shared/dom.js";
import { showLink } from "../shared/link_field.js";
import { tn } from "../shared/words.js";

const QUIET_ZONE = 4;

onPress(byId("open-move"), async () => {
  const { url, seconds, qr } = await post("/api/me/move");
  showLink("move-link", url);
  render(
    byId("move-life"),
    tn(
      "Scan or open this on your other device. It works once, for {count} minute.",
      "Scan or open this on your other device. It works once, for {count} minutes.",
      Math.ceil(seconds / 60),
    ),
  );
  render(byId("move-qr"), qrCode(qr));
  openDialog("move-dialog");
});

/** @param {string[]} rows in which 1 is dark */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x},${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return h("svg", { viewBox, "shape-rendering": "crispEdges" }, h("path", { d: squares.join("") }));
}
