// Links and codes, as other people get them.

import { base, lanUrl } from "./page.js";
import { t } from "./words.js";

/** Whether no other device can follow this link. @param {string} link */
export const isOnlyHere = (link) =>
  /^(localhost|.*\.localhost|127\..*|\[::1?\]|0\.0\.0\.0)$/.test(new URL(link).hostname);

/** Whether only the devices on one network can. @param {string} link */
const isOnlyNearby = (link) =>
  /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[f[cde].*|[^.:]+|.*\.(local|lan|home\.arpa))$/.test(
    new URL(link).hostname,
  );

/**
 * The link that reaches the most people. `note` says who they are, unless it is anyone.
 * @param {string} link
 */
export function reachOf(link) {
  const isHere = isOnlyHere(link);
  if (!isHere && !isOnlyNearby(link)) return { link, note: "" };
  const path = link.slice(new URL(link).origin.length + base.length);
  return {
    link: isHere && lanUrl ? lanUrl + path : link,
    note:
      isHere && !lanUrl
        ? t("Only this computer can open this link.")
        : t("Only people on your network can open this link."),
  };
}

/** "ABCD-2345". @param {string} code */
export const spelledOut = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;
