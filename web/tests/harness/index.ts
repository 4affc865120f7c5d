import AxeBuilder from "@axe-core/playwright";
import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { Server } from "./server";

export { expect };

/** For `test.use(phone)` or `visitor(phone)`. */
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const landscape = { ...phone, viewport: { width: 740, height: 360 } };
/** The smallest screen that is designed for, upright and on its side. */
export const smallPhone = { ...phone, viewport: { width: 360, height: 640 } };
export const smallLandscape = { ...phone, viewport: { width: 640, height: 360 } };
export const desktop = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };
export const sizes = { phone, desktop };

/** A title with "@slow" is left to `make test-slow`: a long test, or the same one again at another size or setting. */
export const slowIf = (slow: boolean) => (slow ? " @slow" : "");

interface Fixtures {
  /** More flags for `baize serve`. */
  serverArgs: string[];
  /** This test's own server, which `page.goto("/")` reaches. */
  server: Server;
  /** Opens a page in another browser, with storage of its own. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** Uncaught errors and breaches of the content security policy. Any fails the test. */
  faults: string[];
}

export const test = base.extend<Fixtures>({
  serverArgs: [[], { option: true }],
  server: async ({ serverArgs }, use) => {
    const server = new Server(serverArgs);
    await server.start();
    await use(server);
    await server.dispose();
  },
  baseURL: ({ server }, use) => use(server.url),
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      watch(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  visitor: async ({ browser, baseURL, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, reducedMotion: "reduce", ...options });
      contexts.push(context);
      watch(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

function watch(context: BrowserContext, faults: string[]): void {
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
}

/** Fails on any serious or critical violation that axe finds on the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(grave.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`))).toEqual(
    [],
  );
}

/** Fails if the page is wider than its window. */
export async function expectNoOverflow(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/** Fails if a control in sight is smaller than a fingertip. Links inside a sentence are exempt. */
export async function expectTouchable(page: Page): Promise<void> {
  const small = await page.locator("button, a, select, input, summary").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility() && getComputedStyle(control).display !== "inline")
      .filter((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.5;
      })
      .map((control) => control.outerHTML.slice(0, 120)),
  );
  expect(small).toEqual([]);
}

/** All three of the above. */
export async function expectFit(page: Page): Promise<void> {
  await expectNoOverflow(page);
  await expectTouchable(page);
  await expectAccessible(page);
}
