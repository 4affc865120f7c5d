// Prints the client's messages as JSON, for the language files. Faults go to stderr, and make it fail.
import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { extract } from "./extract.js";

const src = new URL("../src/", import.meta.url);
const paths = readdirSync(src, { recursive: true }).map((path) => path.replaceAll(sep, "/"));
const found = new Map();
const faults = [];

for (const path of paths.filter((path) => /(?<!\.d|\.gen)\.tsx?$/.test(path)).sort()) {
  const file = `web/src/${path}`;
  const extracted = extract(file, readFileSync(new URL(path, src), "utf8"));
  faults.push(...extracted.faults);
  for (const { id, context, note } of extracted.messages) {
    const key = `${context ?? ""}\u0004${id}`;
    const entry = found.get(key) ?? { id, context, note, files: [] };
    if (note && !entry.note?.includes(note)) entry.note = entry.note ? `${entry.note} ${note}` : note;
    if (!entry.files.includes(file)) entry.files.push(file);
    found.set(key, entry);
  }
}

if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exitCode = 1;
} else {
  const sorted = [...found.keys()].sort().map((key) => found.get(key));
  console.log(JSON.stringify(sorted, null, 1));
}
