import type { Locator, Page } from "@playwright/test";
import type { ClientMessage } from "../../src/api/wire.gen";
import { tapLink } from "./link";

/** The page's own clock, which a test can stop, so that a busy machine does not draw a double tap out into two. */
interface Thumb {
  stoppedAt?: number;
  ahead: number;
  clicks: number;
}

declare const thumb: Thumb;

function isAsked({ type }: ClientMessage): boolean {
  return !["hello", "pong", "probe"].includes(type);
}

/** A hurried player on a slow link. Set it up before the page opens. */
export async function hurry(page: Page) {
  await page.addInitScript(() => {
    const state: Thumb = { ahead: 0, clicks: 0 };
    const now = performance.now.bind(performance);
    performance.now = () => (state.stoppedAt ?? now()) + state.ahead;
    addEventListener("click", () => state.clicks++, { capture: true });
    Object.assign(window, { thumb: state });
  });
  const link = await tapLink(page);
  const requests: string[] = [];
  let slow: Promise<void> | undefined;
  await page.route("**/api/v1/**", async (route) => {
    const request = route.request();
    if (request.method() !== "GET" && !request.url().endsWith("/device")) {
      requests.push(`${request.method()} ${new URL(request.url()).pathname.replace("/api/v1", "")}`);
      await slow;
    }
    await route.continue();
  });

  const stopClock = () =>
    page.evaluate(() => {
      thumb.stoppedAt = performance.now() - thumb.ahead;
    });
  const pass = (millis: number) =>
    page.evaluate(async (by) => {
      thumb.ahead += by;
      await new Promise(requestAnimationFrame);
    }, millis);

  /**
   * Taps a control twice, as slowly as a double tap can be, and returns all that the page asked of the server.
   * With `answered`, the answer takes two seconds, and there is a tap while it is awaited and one as it shows.
   */
  async function doubleTap(control: Locator, answered?: () => Promise<unknown>): Promise<string[]> {
    await control.tap({ trial: true, position: { x: 15, y: 20 } });
    const { x, y } = await control.evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      // In a fanned hand only a card's left is sure to show.
      return { x: left + (element.matches(".hand-card") ? 20 : width / 2), y: top + height / 2 };
    });
    async function tap(astray: number) {
      const before = await page.evaluate(() => thumb.clicks);
      await page.touchscreen.tap(x + astray, y + astray);
      await page.waitForFunction((clicks) => thumb.clicks > clicks, before);
      await pass(0);
    }
    const from = { messages: link.sent.length, requests: requests.length };
    let release = () => {};
    if (answered) {
      link.hold(isAsked);
      slow = new Promise((resolve) => {
        release = resolve;
      });
    }
    await stopClock();
    await tap(0);
    await pass(540);
    await tap(5);
    if (answered) {
      await pass(700);
      await tap(-5);
      await pass(760);
      link.release();
      release();
      await answered();
      await pass(0);
      await pass(200);
      await tap(0);
    }
    await page.evaluate(() => {
      thumb.stoppedAt = undefined;
    });
    await pass(600);
    const messages = link.sent.slice(from.messages).filter(isAsked);
    return [
      ...requests.slice(from.requests),
      ...messages.map((sent) => (sent.type === "move" ? sent.move : sent.type)),
    ];
  }
  return { link, doubleTap, stopClock };
}
