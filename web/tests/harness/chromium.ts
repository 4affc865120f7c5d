import { existsSync } from "node:fs";
import { onPath } from "./programs";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const usualPlaces = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export const unwantedFeatures = [
  // Every window loads these two pages for its address bar, which costs about a second of CPU in each test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // Chromium reads only the last such list, so this repeats Playwright's own.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "TcpPortRandomizationWin",
  "ThirdPartyStoragePartitioning",
];

export function findChromium(): string {
  const named = process.env.CHROMIUM;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM is set to ${named}, which does not exist.`);
  const found = named || onPath(...names) || usualPlaces.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium or Chrome. Install it (Debian: `sudo apt-get install chromium`; " +
      "macOS: `brew install --cask google-chrome`), or set CHROMIUM to the path of its executable.",
  );
}
