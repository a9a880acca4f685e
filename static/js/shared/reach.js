// Invitations, as other people get them.

/** Whether no other device can follow this link. @param {string} link */
export const isOnlyHere = (link) =>
  /^(localhost|.*\.localhost|127\..*|\[::1?\]|0\.0\.0\.0)$/.test(new URL(link).hostname);

/** "ABCD-2345". @param {string} code */
export const spelledOut = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;
