// Fails if a stylesheet or script needs more than the oldest browsers have.
//     node scripts/check_browsers.js [FOLDER]

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fieldsIn, inScript } from "./browsers/scripts.js";
import { inStyles } from "./browsers/styles.js";

const folder = process.argv[2] ?? "static";
const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const read = (path) => readFileSync(path, "utf8");
const fields = paths.filter(extname).flatMap((path) => fieldsIn(path, read(path)));
for (const path of paths.sort()) {
  const check = { ".css": inStyles, ".js": inScript }[extname(path)];
  for (const [line, feature, browsers] of check?.(read(path), fields) ?? []) {
    console.log(`${path}:${line}: ${feature} is missing in ${browsers.join(", ")}`);
    process.exitCode = 1;
  }
}
