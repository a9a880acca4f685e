// The features that a script uses, and which of the oldest browsers lack them.
// It goes by names, not types. So it misses a new method that shares its name with an old one; tsc's `lib` has those.

import { parse } from "acorn";
import { byName, lacking, lackingAll, mdn } from "./support.js";

const { builtins, classes, regular_expressions: patterns } = mdn.javascript;
const GLOBALS = { ...mdn.api.Window, ...mdn.api, ...builtins };
const MEMBERS = byName(builtins, 3, byName(mdn.api, 2));
/** Each has a stand-in, or is tested for before it is used. */
const OPTIONAL = new Set(["showModal", "HTMLDialogElement", "share", "wakeLock"]);

/** A name that only one browser has is more likely a field of our own. */
const isWidespread = ({ __compat }) =>
  ["chrome", "safari"].every((name) => [__compat?.support[name]].flat()[0]?.version_added);

const nodesOf = (text) => [
  ...below(parse(text, { ecmaVersion: 2022, sourceType: "module", locations: true })),
];

/** The names that a file's types or classes declare, which are ours wherever they are used. */
export function fieldsIn(path, text) {
  if (path.endsWith(".d.ts")) return text.match(/\w+(?=\??:)/g);
  const members = path.endsWith(".js") ? nodesOf(text).filter(({ type }) => type.endsWith("Definition")) : [];
  return members.map(({ key }) => key.name);
}

/** @returns {[line: number, name: string, browsers: string[]][]} */
export function inScript(text, fields) {
  const nodes = nodesOf(text);
  const locals = new Set(nodes.map((node) => (node.id ?? node.local)?.name));
  const ours = new Set([...fields, ...nodes.map((node) => node.key?.name)]);
  return nodes
    .flatMap((node) => featuresOf(node, locals, ours).map((each) => [node.loc.start.line, ...each]))
    .filter(([, name, browsers]) => browsers.length && !OPTIONAL.has(name));
}

function featuresOf(node, locals, ours) {
  const global = (name) => (locals.has(name) || !Object.hasOwn(GLOBALS, name) ? undefined : GLOBALS[name]);
  if (node.type === "StaticBlock") return [["static {}", lacking(classes.static.initialization_blocks)]];
  if (node.regex && /\(\?<[=!]/.test(node.regex.pattern))
    return [["lookbehind", lacking(patterns.lookbehind_assertion)]];
  if (node.callee?.name) return [[node.callee.name, lacking(global(node.callee.name))]];
  if (node.type !== "MemberExpression" || node.computed || node.object.property?.name === "dataset")
    return [];
  const [owner, name] = [global(node.object.name), node.property.name];
  const exact = owner?.[`${name}_static`] ?? owner?.[name];
  if (exact) return [[`${node.object.name}.${name}`, lacking(exact)]];
  const features = ours.has(name) ? [] : (MEMBERS.get(name) ?? []);
  return features.some(isWidespread) ? [[name, lackingAll(features)]] : [];
}

function* below(node) {
  yield node;
  for (const child of Object.values(node).flat()) if (child?.type) yield* below(child);
}
