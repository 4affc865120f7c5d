// The client's source, for the tools that read it.
import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { parse } from "@babel/parser";

/** Each file that is written by hand, as its path in the repository and its text. */
export function sources() {
  const src = new URL("../src/", import.meta.url);
  return readdirSync(src, { recursive: true })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /(?<!\.d|\.gen)\.tsx?$/.test(path))
    .sort()
    .map((path) => [`web/src/${path}`, readFileSync(new URL(path, src), "utf8")]);
}

export function parseFile(file, source) {
  return parse(source, { sourceType: "module", plugins: file.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] });
}

export function childrenOf(node) {
  return Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");
}
