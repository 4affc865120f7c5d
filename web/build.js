// Builds the client into dist/. The same sources always give the same bytes.
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = dirname(fileURLToPath(import.meta.url));
const entry = "src/main.tsx";

const options = {
  absWorkingDir: root,
  entryPoints: [entry, "src/assets/icon.svg"],
  outdir: "dist/assets",
  publicPath: "/assets",
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".png": "file", ".svg": "copy", ".baize": "text" },
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
  target: ["es2022", "chrome111", "firefox121", "safari16.4"],
  // Hashes cover paths, which must not depend on where node_modules really is.
  preserveSymlinks: true,
  metafile: true,
  write: false,
  logLevel: "warning",
};

/**
 * esbuild makes a chunk for each set of pages that share some code: dozens, too small to compress well.
 * This has every page import all that lies under the front page and a table, which is then one chunk.
 */
function oneCommonChunk({ inputs }) {
  const importsOf = (path, kind) => inputs[path].imports.filter((one) => one.kind === kind && one.path in inputs);
  const reached = new Set([entry, "src/pages/home/index.tsx", "src/pages/table/index.tsx"]);
  for (const path of reached) for (const one of importsOf(path, "import-statement")) reached.add(one.path);
  const common = [...reached].filter((path) => /^src\/(?!pages)\w+\/.*\.tsx?$/.test(path));
  const imports = common.map((path) => `\nimport ${JSON.stringify(join(root, path))};`).join("");
  const pages = Object.keys(inputs).flatMap((path) => importsOf(path, "dynamic-import").map((one) => one.path));
  const entries = [entry, ...pages].map((path) => join(root, path));
  const load = async ({ path }) =>
    entries.includes(path) ? { contents: (await readFile(path, "utf8")) + imports, loader: "default" } : undefined;
  return { name: "one common chunk", setup: ({ onLoad }) => onLoad({ filter: /\.tsx?$/ }, load) };
}

const mainOf = ({ metafile }) => Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === entry);
const plain = await build(options);
const merged = await build({ ...options, plugins: [oneCommonChunk(plain.metafile)] });
const outputs = Object.entries(merged.metafile.outputs);
const [script, main] = mainOf(merged);
// The entry's sheet holds the styles of every page. The plain build's has them in the order of the sources.
const sheet = mainOf(plain)[1].cssBundle;
const files = [
  ...merged.outputFiles.filter(({ path }) => !path.endsWith(".css")),
  ...plain.outputFiles.filter(({ path }) => path === join(root, sheet)),
];
const named = (pattern) => outputs.find(([path]) => pattern.test(path))[0];
const url = (path) => path.replace(/^dist/, "");

const head = [
  `<link rel="icon" href="${url(named(/\/icon-\w+\.svg$/))}">`,
  `<link rel="stylesheet" href="${url(sheet)}">`,
  ...outputs
    .filter(([path]) => path.endsWith(".woff2"))
    .map(([path]) => `<link rel="preload" as="font" crossorigin href="${url(path)}">`),
  `<script type="module" src="${url(script)}"></script>`,
  ...main.imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`),
];

await rm(join(root, "dist"), { recursive: true, force: true });
await mkdir(join(root, "dist/assets"), { recursive: true });
for (const { path, contents } of files) await writeFile(path, contents);
const page = await readFile(join(root, "index.html"), "utf8");
await writeFile(join(root, "dist/index.html"), page.replace("<!-- assets -->", head.join("\n    ")));

// What makes Baize an app on a phone. Browsers know these by their addresses, so their names have no hash.
await build({ absWorkingDir: root, entryPoints: ["app/worker.ts"], outdir: "dist", bundle: true, minify: true });
for (const name of ["manifest.webmanifest", "icon-192.png", "icon-512.png"]) {
  await copyFile(join(root, "app", name), join(root, "dist", name));
}
