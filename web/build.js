// Builds the client into dist/. The same sources always give the same bytes.
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = dirname(fileURLToPath(import.meta.url));
const entry = "src/main.tsx";

const { metafile, outputFiles } = await build({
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
});

const outputs = Object.entries(metafile.outputs);
const [script, main] = outputs.find(([, output]) => output.entryPoint === entry);
const named = (pattern) => outputs.find(([path]) => pattern.test(path))[0];
const url = (path) => path.replace(/^dist/, "");

const head = [
  `<link rel="icon" href="${url(named(/\/icon-\w+\.svg$/))}">`,
  `<link rel="stylesheet" href="${url(main.cssBundle)}">`,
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
for (const { path, contents } of outputFiles) {
  // The entry's sheet already holds the styles of every page.
  const repeated = path.endsWith(".css") && relative(path, join(root, main.cssBundle)) !== "";
  if (!repeated) await writeFile(path, contents);
}
const page = await readFile(join(root, "index.html"), "utf8");
await writeFile(join(root, "dist/index.html"), page.replace("<!-- assets -->", head.join("\n    ")));

// What makes Baize an app on a phone. Browsers know these by their addresses, so their names have no hash.
await build({ absWorkingDir: root, entryPoints: ["app/worker.ts"], outdir: "dist", bundle: true, minify: true });
for (const name of ["manifest.webmanifest", "icon-192.png", "icon-512.png"]) {
  await copyFile(join(root, "app", name), join(root, "dist", name));
}
