// Prints the client's messages as JSON, for the language files. Faults go to stderr, and make it fail.
import { extract } from "./extract.js";
import { sources } from "./syntax.js";

const found = new Map();
const faults = [];

for (const [file, source] of sources()) {
  const extracted = extract(file, source);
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
