// The features that a stylesheet uses, and which of the oldest browsers lack them.

import { find, parse, walk } from "css-tree";
import { byName, lacking, lackingAll, mdn } from "./support.js";

/** A browser that ignores these loses only polish. Dialogs have a stand-in. */
const OPTIONAL = new Set([
  ...["accent-color", "font-variant-emoji", "forced-color-adjust", "overscroll-behavior", "text-wrap"],
  ...["scrollbar-width", "scrollbar-color", "text-size-adjust", "cursor", "forced-colors"],
  ...["focus-visible", "backdrop"],
  // For paper, where the browser's own dialog has the margins and the orientation.
  ...["@page", "size", "print-color-adjust", "break-after"],
]);
const UNITS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^[dls]v/,
  lh: /^r?lh$/,
};
const FUNCTIONS = byName(mdn.css.types, 2);
const { properties, selectors, "at-rules": atRules, types } = mdn.css;

/** @returns {[line: number, name: string, browsers: string[]][]} */
export function inStyles(text) {
  const found = [];
  const note = (node, name, browsers) =>
    browsers.length > 0 &&
    !OPTIONAL.has(name) &&
    !name.startsWith("-") &&
    found.push([node.loc.start.line, name, browsers]);
  const sheet = parse(text, { positions: true, parseCustomProperty: true });
  walk(sheet, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Atrule") note(node, `@${node.name}`, lacking(atRules[node.name]));
    if (node.type === "Feature") note(node, node.name, lacking(atRules.media[node.name]));
    if (node.type === "FeatureRange") note(node, "a range", lacking(atRules.media.range_syntax));
    if (node.type === "Rule" && this.rule) note(node, "nesting", lacking(selectors.nesting));
    if (node.type.startsWith("Pseudo")) note(node, node.name, lacking(selectors[node.name]));
    if (node.type === "Declaration" && !OPTIONAL.has(node.property)) {
      for (const [name, browsers] of inDeclaration(node, this.block.children.toArray()))
        note(node, name, browsers);
    }
  });
  return found;
}

function inDeclaration(declaration, block) {
  const { property, value } = declaration;
  const prefixes = ["-webkit-", "-moz-"].filter((each) => block.some((d) => d.property === each + property));
  const found = [[property, lacking(properties[property], prefixes)]];
  // A value with var() is found to be invalid too late to fall back on an earlier one.
  const isLate = property.startsWith("--") || find(value, (node) => node.name === "var");
  if (!isLate && block.find((each) => each.property === property) !== declaration) return found;
  walk(value, ({ type, name, unit }) => {
    if (type === "Identifier")
      found.push([`${property}: ${name}`, lacking(properties[property]?.[name], prefixes)]);
    if (type === "Function") found.push([`${name}()`, lackingAll(FUNCTIONS.get(name))]);
    const kind = type === "Dimension" && Object.keys(UNITS).find((each) => UNITS[each].test(unit));
    if (kind) found.push([unit, lacking(types.length[kind])]);
  });
  return found;
}
