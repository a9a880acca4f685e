// A refusal. A refused download ends here too, so there must be a way back.

import "../board/cards/element.js";
import { byId, set } from "../shared/dom.js";

set(byId("go-back"), { hidden: history.length < 2, onclick: () => history.back() });
