// Firefox and WebKit as Debian packages them, which Playwright cannot drive.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { launch } from "puppeteer-core";
import { onPath } from "./programs";

/** As little of a browser as it takes to play. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page. Its argument and its result go as JSON. */
  run<A, R>(script: (argument: A) => R, argument: A): Promise<Awaited<R>>;
  click(x: number, y: number): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  quit(): Promise<void>;
}

interface Engine {
  /** The Debian packages that it needs, if they are not installed. */
  missing?: string;
  /** Loopback, under a name that this browser does not trust, as it does not trust a LAN address. */
  host: string;
  open(): Promise<Tab>;
}

const firefox = onPath("firefox-esr", "firefox");

export const engines: Record<string, Engine> = {
  Firefox: { missing: firefox ? undefined : "firefox-esr", host: "baize.test", open: openFirefox },
  WebKit: {
    missing: onPath("WebKitWebDriver") && onPath("Xvfb") ? undefined : "webkit2gtk-driver and xvfb",
    host: "[::ffff:7f00:1]",
    open: openWebKit,
  },
};

const noBackgroundTraffic = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
};

async function openFirefox(): Promise<Tab> {
  const browser = await launch({
    browser: "firefox",
    executablePath: firefox,
    timeout: 120_000,
    defaultViewport: { width: 360, height: 640 },
    // Without this, a released Firefox ignores the preference that keeps it from fetching remote settings.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: { ...noBackgroundTraffic, "network.dns.localDomains": "baize.test" },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (script, argument) => page.evaluate(`(${script})(${JSON.stringify(argument)})`) as never,
    click: (x, y) => page.mouse.click(x, y),
    screenshot: async () => Buffer.from(await page.screenshot()),
    quit: () => browser.close(),
  };
}

async function openWebKit(): Promise<Tab> {
  const home = mkdtempSync(join(tmpdir(), "baize-webkit-"));
  const started: ChildProcess[] = [];
  async function stop() {
    for (const child of started.reverse()) if (child.kill()) await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  try {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
    started.push(screen);
    const [display] = await once(screen.stdout, "data");
    const port = await freePort();
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(display).trim()}`, NO_AT_BRIDGE: "1" };
    started.push(spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" }));
    return await driveWebKit(`http://127.0.0.1:${port}`, stop);
  } catch (error) {
    await stop();
    throw error;
  }
}

async function driveWebKit(driver: string, stop: () => Promise<void>): Promise<Tab> {
  async function ask(method: string, path: string, body?: unknown) {
    const response = await fetch(driver + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => ask("GET", "/status")).toPass({ timeout: 60_000 });
  const session = `/session/${(await ask("POST", "/session", { capabilities: {} })).sessionId}`;
  await ask("POST", `${session}/window/rect`, { width: 450, height: 760 });
  return {
    goto: (url) => ask("POST", `${session}/url`, { url }),
    run: (script, argument) =>
      ask("POST", `${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument] }),
    click(x, y) {
      const actions = [
        { type: "pointerMove", x, y, duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return ask("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => Buffer.from(await ask("GET", `${session}/screenshot`), "base64"),
    quit: () => ask("DELETE", session).finally(stop),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
