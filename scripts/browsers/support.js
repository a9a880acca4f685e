// What the oldest browsers can do, by MDN's data.

import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** static/js/shared/before_paint.js tells anything older so, and docs/reviewing.md names these. */
const OLDEST = { safari_ios: 15, safari: 15, chrome: 104, chrome_android: 104, firefox: 102 };

/** The oldest browsers that lack a feature, given the prefixes that it is also written with. */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support ?? {};
  const version = (text) => Number.parseFloat(String(text).replace("≤", ""));
  const works = (browser) => (entry) =>
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || prefixes.includes(entry.prefix)) &&
    version(entry.version_added) <= OLDEST[browser] &&
    !(version(entry.version_removed) <= OLDEST[browser] && !entry.partial_implementation);
  return Object.keys(OLDEST).filter((name) => name in support && ![support[name]].flat().some(works(name)));
}

/** Every feature below `tree`, by name. Several may share one. */
export function byName(tree, depth, found = new Map()) {
  for (const [key, feature] of Object.entries(tree)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName(feature, depth - 1, found);
  }
  return found;
}

/** A name passes if any feature of that name does. */
export function lackingAll(features = []) {
  return features.map((feature) => lacking(feature)).sort((a, b) => a.length - b.length)[0] ?? [];
}
