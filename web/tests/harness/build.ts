import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Builds the binary under test, with seeded deals and web/dist as it stands, unless BAIZE_BIN names one. */
export default function build() {
  if (process.env.BAIZE_BIN) return;
  const folder = mkdtempSync(join(tmpdir(), "baize-bin-"));
  process.env.BAIZE_BIN = join(folder, process.platform === "win32" ? "baize.exe" : "baize");
  execFileSync("go", ["build", "-tags", "seeded", "-o", process.env.BAIZE_BIN, "./cmd/baize"], {
    cwd: fileURLToPath(new URL("../../..", import.meta.url)),
    stdio: "inherit",
  });
  return () => rmSync(folder, { recursive: true, force: true });
}
