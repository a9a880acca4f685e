// A code that leads to an event, as a QR code and as letters.

import { byId, fill, set } from "../shared/dom.js";
import { base, data } from "../shared/page.js";
import { isOnlyHere, spelledOut } from "../shared/reach.js";
import { t } from "../shared/words.js";

/**
 * @param {string} part the start of its elements' ids
 * @param {string} link
 * @returns {string} the link that other devices can reach
 */
export function drawInvitation(part, link) {
  const code = link.slice(link.lastIndexOf("/") + 1);
  const onlyHere = isOnlyHere(link);
  set(byId(`${part}-qr`), { src: `${base}/join/${code}/qr.svg${onlyHere ? "?lan=true" : ""}` });
  fill(byId(`${part}-code`), spelledOut(code));
  const advice = t(
    "Other devices cannot reach a localhost link. Start the server with --host 0.0.0.0, or set EUCHRE_PUBLIC_URL.",
  );
  fill(byId(`${part}-warning`), advice).hidden = !onlyHere || Boolean(data.lan_url);
  return onlyHere && data.lan_url ? `${data.lan_url}/join/${code}` : link;
}
