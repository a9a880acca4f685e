// The offer of a recovery key is made once.

import { byId } from "../shared/dom.js";
import { amend } from "../shared/memory.js";
import { followPlayer } from "../shared/player_settings.js";

byId("decline-key").onclick = () => {
  byId("key-offer").hidden = true;
  amend("key_offer", { declined: true });
  followPlayer();
};
