// The page that a "move to another device" link opens.

import { goTo, onPress, request } from "../api.js";
import "../cards/element.js";
import { all } from "../dom.js";
import { data } from "../page.js";

for (const button of all("#accept")) {
  onPress(button, async () => {
    await request(`/api/move/${data.code}`, { method: "POST" });
    await goTo("/history");
  });
}
