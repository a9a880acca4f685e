// What this browser remembers. Storage may be blocked or full; the page then simply forgets.

/** @typedef {"localStorage" | "sessionStorage"} Store The second is this tab's alone. */

/**
 * @template {object} Values
 * @param {string} key
 * @param {Values} defaults
 * @param {Store} [store]
 * @returns {Values}
 */
export function recall(key, defaults, store = "localStorage") {
  try {
    return { ...defaults, ...JSON.parse(window[store].getItem(`euchre.${key}`) ?? "{}") };
  } catch {
    return { ...defaults };
  }
}

/**
 * @param {string} key
 * @param {object} values
 * @param {Store} [store]
 */
export function remember(key, values, store = "localStorage") {
  try {
    window[store].setItem(`euchre.${key}`, JSON.stringify(values));
  } catch {
    // Kept for this page only.
  }
  dispatchEvent(new Event("remembered"));
}

/**
 * Changes some values, and keeps the others as any tab last stored them.
 * @param {string} key
 * @param {object} changes
 * @param {number} [most] how many values to keep; the oldest go
 */
export function amend(key, changes, most = Number.POSITIVE_INFINITY) {
  remember(key, Object.fromEntries(Object.entries({ ...recall(key, {}), ...changes }).slice(-most)));
}
