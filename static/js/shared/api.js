// Requests to our own server.

import { set } from "./dom.js";
import { base } from "./page.js";
import { toast } from "./toast.js";
import { t } from "./words.js";

/**
 * Throws an error whose message can be shown. If the server refused, its `cause` is the code, and it has the
 * refusal's other fields.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function request(path, options) {
  const unreachable = t("The server cannot be reached. Check your connection, and try again.");
  const response = await fetch(base + path, options).catch(() => {
    throw new Error(unreachable);
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  throw Object.assign(new Error(unreachable, { cause: refusal?.code }), refusal);
}

/** @param {string} path */
export async function get(path) {
  return (await request(path)).json();
}

/**
 * @param {"POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {object} [body]
 */
export const send = (method, path, body) =>
  request(path, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

/** For a route that replies with JSON. @param {string} path */
export const post = async (path, body = {}) => (await send("POST", path, body)).json();

/**
 * A button's `onclick`. It ignores further taps while its work runs, and a failure is shown.
 * @param {() => unknown} work
 */
export const busyWhile = (work) => async (/** @type {Event} */ event) => {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  event.preventDefault();
  if (button.getAttribute("aria-disabled") === "true") return;
  set(button, { "aria-disabled": "true" });
  try {
    await work();
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  } finally {
    set(button, { "aria-disabled": null });
  }
};

/**
 * Wakes a button of the template, which is disabled until its script has come.
 * @param {HTMLElement} button
 * @param {() => unknown} work
 */
export function onPress(button, work) {
  set(button, { disabled: false, onclick: busyWhile(work) });
}

/** Resolves late, so that a button stays asleep while the next page loads. @param {string} path */
export function goTo(path) {
  location.assign(base + path);
  return new Promise((resolve) => setTimeout(resolve, 5000));
}
