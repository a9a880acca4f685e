// Links and codes, as other people get them.

import { base, lanUrl } from "./page.js";
import { t } from "./words.js";

/** Whether no other device can follow this link. @param {string} link */
export const isOnlyHere = (link) =>
  /^(localhost|.*\.localhost|127\..*|\[::1?\]|0\.0\.0\.0)$/.test(new URL(link).hostname);

/**
 * The link that reaches the most people, and who they are. `note` is empty unless it was a loopback link.
 * @param {string} link
 */
export function reachOf(link) {
  if (!isOnlyHere(link)) return { link, note: "" };
  if (lanUrl) {
    const path = link.slice(new URL(link).origin.length + base.length);
    return { link: lanUrl + path, note: t("Only people on your network can open this link.") };
  }
  const note = t(
    "Only this computer can open this link. For friends to open it, start the server with --host 0.0.0.0, or set EUCHRE_PUBLIC_URL.",
  );
  return { link, note };
}

/** "ABCD-2345". @param {string} code */
export const spelledOut = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;
