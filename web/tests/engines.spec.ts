import { writeFile } from "node:fs/promises";
import type { NewTable } from "../src/api/wire.gen";
import { expect, test } from "./harness";
import { engines, type Tab } from "./harness/engines";

// Small hands and a turn limit keep a game of any deal short.
const games: Record<string, Record<string, string>> = {
  "force-majeure": { hand: "5", "turn-limit": "6" },
  nockwood: { "turn-limit": "6" },
  nomino: { table: "7x5", "turn-limit": "6" },
  focus: { "turn-limit": "6" },
};

const call = ".focus:has(.top .card):has(.advice) .focus-call[aria-disabled=false]";

/** What a newcomer would press next, most pressing first. */
const controls = [
  ".outcome h2",
  ".prompt.mine .button.primary",
  ".spot.target",
  ".nomino:has(.hand-card[aria-pressed=true]) .nomino-cell.target:not(.stock)",
  ".hand-card.playable[aria-pressed=false]",
  call,
  ".focus-flip[aria-disabled=false]",
];

/** Waits until the first of `selectors` that is in the page can be pressed, and presses it. Returns that selector. */
async function press(tab: Tab, selectors: string[]): Promise<string> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; ) {
    const found = await tab.run(async (all) => {
      await new Promise(requestAnimationFrame);
      const selector = all.find((one) => document.querySelector(one));
      for (const control of selector ? document.querySelectorAll(selector) : []) {
        const { left, top, width, height } = control.getBoundingClientRect();
        // In a fanned hand only a card's left is sure to show.
        const [x, y] = [Math.round(left + width * 0.3), Math.round(top + height * 0.3)];
        if (control.contains(document.elementFromPoint(x, y))) return { selector, x, y };
      }
      return null;
    }, selectors);
    if (!found?.selector) continue;
    // Focus! counts no call from someone who has not taken a moment to look.
    if (found.selector === call) await tab.run(() => new Promise((looked) => setTimeout(looked, 300)), null);
    await tab.click(found.x, found.y);
    return found.selector;
  }
  throw new Error(`Nothing could be pressed in:\n${await textOf(tab, "body")}`);
}

function textOf(tab: Tab, selector: string): Promise<string> {
  return tab.run((one) => document.querySelector(one)?.textContent ?? "", selector);
}

/** Deals a game against a bot, for whoever this browser already is. */
function deal(tab: Tab, game: string): Promise<string> {
  const table: NewTable = {
    setup: { game, players: 2, options: games[game], settings: { pace: "instant", openMillis: 200 } },
    seats: [{ name: "Ada" }, { bot: "random" }],
    start: true,
  };
  return tab.run(async (body) => {
    const token = JSON.parse(localStorage.getItem("baize.token") ?? "null");
    const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
    const response = await fetch("/api/v1/tables", { method: "POST", headers, body });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()).id;
  }, JSON.stringify(table));
}

function underlineOf(selector: string): string {
  const { textDecorationLine, textDecorationStyle } = getComputedStyle(
    document.querySelector(selector) ?? document.body,
  );
  return `${textDecorationLine} ${textDecorationStyle}`;
}

function collectFaults(): void {
  const note = (fault: unknown) => {
    document.body.dataset.faults = `${document.body.dataset.faults ?? ""}${fault}\n`;
  };
  // One without an error only says that a resize was put off to the next frame.
  addEventListener("error", ({ error }) => error && note(error));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
}

for (const [name, engine] of Object.entries(engines)) {
  test(`${name} plays a game of each kind from an insecure origin @slow`, async ({ server }, info) => {
    if (engine.missing && process.env.CI) throw new Error(`CI must install ${engine.missing}.`);
    if (engine.missing) console.log(`Skipping ${name}: it needs Debian's ${engine.missing}.`);
    test.skip(engine.missing !== undefined);
    test.slow();
    const origin = server.url.replace("127.0.0.1", engine.host);
    const tab = await engine.open();
    try {
      await tab.goto(`${origin}/rules/force-majeure`);
      expect(await tab.run(() => isSecureContext, null)).toBe(false);
      await expect.poll(() => tab.run(underlineOf, ".term")).toBe("underline dotted");
      await press(tab, [".page-head button"]);
      await press(tab, [".hand-card"]);

      for (const game of Object.keys(games)) {
        await tab.goto(`${origin}/t/${await deal(tab, game)}`);
        await tab.run(collectFaults, null);
        await press(tab, controls);
        await writeFile(info.outputPath(`${game}.png`), await tab.screenshot());
        while ((await press(tab, controls)) !== controls[0]);
        expect(await textOf(tab, ".table-side [aria-label=Moves]")).toMatch(
          /You (played|swapped|placed|laid|drew|called)/,
        );
        expect(await tab.run(() => document.body.dataset.faults ?? "", null)).toBe("");
        expect(await tab.run(() => document.documentElement.scrollWidth - innerWidth, null)).toBeLessThanOrEqual(0);
      }
    } finally {
      await tab.quit();
    }
  });
}
