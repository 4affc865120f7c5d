import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A real `baize serve` on a free loopback port, with a database of its own. */
export class Server {
  url = "";
  /** All that it has printed. */
  output = "";
  private process?: ChildProcess;
  private readonly folder = mkdtempSync(join(tmpdir(), "baize-test-"));

  constructor(private readonly args: string[] = []) {}

  /** Starts it; after `kill`, on the same port and database. */
  async start(): Promise<void> {
    const addr = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const args = [
      "serve",
      "--addr",
      addr,
      "--db",
      join(this.folder, "baize.db"),
      "--limit-scale",
      "1000",
      ...this.args,
    ];
    const child = spawn(process.env.BAIZE_BIN ?? "baize", args, { stdio: ["ignore", "pipe", "pipe"] });
    const from = this.output.length;
    this.process = child;
    this.url = await new Promise((resolve, reject) => {
      const read = (chunk: Buffer) => {
        this.output += chunk;
        const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(this.output.slice(from));
        if (address) resolve(address[0]);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject);
      child.on("close", () => reject(new Error(`baize serve stopped:\n${this.output}`)));
    });
  }

  /** Ends it as a power cut would, with no chance to tidy up. */
  async kill(): Promise<void> {
    const child = this.process;
    if (!child?.pid || child.exitCode !== null || child.signalCode !== null) return;
    child.kill("SIGKILL");
    await once(child, "exit");
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
