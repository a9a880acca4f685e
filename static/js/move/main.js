// The page that a "move to another device" link opens.

import { goTo, onPress, request } from "../shared/api.js";
import "../board/cards/element.js";
import { all } from "../shared/dom.js";
import { data } from "../shared/page.js";

for (const button of all("#accept")) {
  onPress(button, async () => {
    await request(`/api/move/${data.code}`, { method: "POST" });
    await goTo("/history");
  });
}
