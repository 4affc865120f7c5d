import type { Page } from "@playwright/test";
import {
  desktop,
  expect,
  expectAccessible,
  expectNoOverflow,
  phone,
  smallLandscape,
  smallPhone,
  test,
} from "./harness";
import { tapLink } from "./harness/link";
import { button, join, openTable } from "./harness/table";

const brisk = { openMillis: 200 };
const harmonies = ["low", "mid", "high"];
const twoPeople = [{ name: "Ada" }, { name: "Ben" }];

/** What a player sees: the name of the match on show, from 0 to 2, if there is one. */
function matchOn(page: Page): Promise<number | undefined> {
  return page.locator(".focus-pair").evaluate((pair) => {
    const [below, top] = [...pair.querySelectorAll<HTMLElement>(".card")].map((card) => card.dataset.card ?? "");
    if (!below || !top) return undefined;
    const harmony = (card: string) => "LMH".indexOf(card.charAt(0));
    const key = (card: string) => (harmony(card) + 1 + (Number(card.charAt(2)) % 2)) % 3;
    const [asked, shown] = pair.matches(".staggered") ? [key(below), harmony(top)] : [harmony(below), key(top)];
    return asked === shown ? asked : undefined;
  });
}

const solidsOf = (page: Page, seat: number) => page.locator(`.focus-player[data-seat="${seat}"] .card`);
const solid = (page: Page, seat: number, name: number) =>
  solidsOf(page, seat).and(page.locator(`[data-card="${"LMH"[name]}S"]`));
const callButton = (page: Page, name: number) => page.locator(`[data-move="call ${harmonies[name]}"]`);
const myFlip = (page: Page) => page.locator('.focus-flip[aria-disabled="false"]');
const isOver = (page: Page) => page.locator(".outcome").isVisible();

/** Takes as long as a quick person over the card: a press any sooner is meant for the card before. */
function react(page: Page): Promise<unknown> {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => setTimeout(done, 170)))),
  );
}

/** Flips or deals, and waits until the next step is on this page. */
async function flip(page: Page, press = () => page.keyboard.press("f")): Promise<void> {
  await myFlip(page).waitFor();
  const before = await page.locator(".focus-pair .top").elementHandle();
  const dealing = (await myFlip(page).textContent())?.startsWith("Deal");
  await press();
  await page.waitForFunction(
    ([side, dealing]) =>
      document.querySelector(".outcome") || !side?.isConnected || (dealing && !side.querySelector(".card")),
    [before, dealing] as const,
  );
}

/** Plays for one seat, calling whenever the flip is this screen's, until the game is over. */
async function playOut(page: Page, seat: number, call: (name: number) => Promise<void>, press?: () => Promise<void>) {
  for (;;) {
    await myFlip(page).or(page.locator(".outcome")).waitFor();
    if (await isOver(page)) return;
    const name = await matchOn(page);
    if (name !== undefined && (await solid(page, seat, name).count()) === 0) {
      await react(page);
      await call(name);
      await page.locator(".focus-player.won").waitFor();
      if ((await page.locator(".focus-player.won .card").count()) === 3) return page.locator(".outcome").waitFor();
    }
    await flip(page, press);
  }
}

test.describe("on a phone", () => {
  test.use(phone);

  test("a whole game against a bot, by touch @slow", async ({ page }) => {
    await openTable(page, { game: "focus", seats: [{ name: "Ada" }, { bot: "random" }], settings: brisk });
    await expect(callButton(page, 1)).toContainText("Pink");
    await button(page, "Call by Harmony").tap();
    await expect(callButton(page, 1).locator("strong")).toHaveText("MID");
    await expectNoOverflow(page);
    await expectAccessible(page);
    const tapFlip = () => page.locator(".focus-flip").tap({ force: true });
    await playOut(page, 1, (name) => callButton(page, name).tap({ force: true }), tapFlip);
    await expect(page.locator(".outcome")).toContainText(/all three Solids/i);
    await expect(page.locator(".focus-line")).toContainText(/Right: the Harmony below and the Key on top were both/);
  });
});

test("two people at one keyboard play a match to its end, with Stagger by round @slow", async ({ page }) => {
  await openTable(page, {
    game: "focus",
    seats: twoPeople,
    options: { stagger: "round" },
    settings: { ...brisk, goal: 2 },
  });
  await expect(page.getByRole("group", { name: "Calls for Ben" }).getByRole("button")).toHaveCount(3);
  await expectAccessible(page);
  const asBen = (name: number) => page.keyboard.press("890".charAt(name));

  await expect(page.locator(".focus-direction")).toHaveText(/^Plain matching.*Stagger next game/);
  await playOut(page, 2, asBen);
  await expect(page.locator(".outcome h2")).toHaveText("Ben won");
  await button(page, "Next game").press("Enter");

  await expect(page.locator(".focus-direction strong")).toHaveText("Stagger");
  await playOut(page, 2, asBen);
  await expect(page.locator(".outcome h2")).toHaveText("Ben won the match");
  await expect(page.locator(".focus-line")).toContainText("the Key below and the Harmony on top");
});

test("two browsers race for one call, and the loser is told at no cost", async ({ page, visitor }) => {
  const other = await visitor(phone);
  await join(other, await openTable(page, { game: "focus", seats: [{ name: "Ada" }, {}], settings: brisk }), "Ben");
  const pages = [page, other];
  let name: number | undefined;
  while (name === undefined) {
    await page.locator(".focus-flip").waitFor();
    const due = (await myFlip(page).count()) ? page : other;
    await flip(due);
    const shown = (await due.locator(".focus-direction").textContent()) ?? "";
    await expect((due === page ? other : page).locator(".focus-direction")).toHaveText(shown);
    name = await matchOn(due);
  }
  const key = String(name + 1);
  await Promise.all(pages.map((each) => react(each).then(() => each.keyboard.press(key))));

  const winner = Number(await page.locator(".focus-player.won").getAttribute("data-seat"));
  for (const [i, each] of pages.entries()) {
    await expect(solid(each, winner, name)).toBeVisible();
    await expect(solidsOf(each, 3 - winner)).toHaveCount(0);
    await expect(each.locator(".focus-line.right")).toBeVisible();
    await expect(each.locator(".focus-note")).toHaveText(i + 1 === winner ? "" : /^Too late/);
  }
});

test("a call is timed from the paint, is explained, and cannot be mashed in @slow", async ({ page }) => {
  await page.setViewportSize(desktop.viewport);
  const calls: { reaction: number }[] = [];
  page.on("websocket", (socket) =>
    socket.on(
      "framesent",
      ({ payload }) => String(payload).includes("call ") && calls.push(JSON.parse(String(payload))),
    ),
  );
  await openTable(page, { game: "focus", seats: twoPeople, options: { lockout: "2" }, settings: brisk });
  await myFlip(page).waitFor();
  // Ben's key goes down before the card is painted, and then ten times a second.
  await page.locator(".focus-pair").evaluate((pair) => {
    const observer = new MutationObserver(() => {
      if (!pair.querySelector(".card")) return;
      observer.disconnect();
      const press = (value: number) =>
        dispatchEvent(Object.defineProperty(new KeyboardEvent("keydown", { key: "8" }), "timeStamp", { value }));
      const start = performance.now();
      press(start);
      requestAnimationFrame(() => setTimeout(() => Array.from({ length: 30 }, (_, i) => press(start + 100 * i))));
    });
    observer.observe(pair, { childList: true, subtree: true });
  });
  const asked = Date.now();
  await flip(page, () => page.keyboard.press("Space"));
  await react(page);
  await expect(page.getByRole("group", { name: "Calls for Ben" }).getByRole("status")).toContainText(
    /Not counted|Too late/,
  );

  await page.keyboard.press("2");
  await expect(page.locator(".focus-line.wrong")).toContainText("Ada called Pink. Wrong: the first card of a pile");
  await expect(page.getByRole("group", { name: "Calls for Ada" })).toContainText("Locked out for 2 flips.");
  expect(calls).toMatchObject([{ seat: 1, move: "call mid", step: 1 }]);
  expect(calls[0]?.reaction).toBeGreaterThanOrEqual(150);
  expect(calls[0]?.reaction).toBeLessThanOrEqual(Date.now() - asked);
  await expectAccessible(page);
});

/** The words in the controls that are cut short, off the screen, or under something else. */
function unreadable(page: Page): Promise<string[]> {
  const words = page.locator(".focus-controls").locator(".plate-name, .plate-facts, .focus-call strong, .focus-note");
  return words.evaluateAll((all) =>
    all
      .filter((element) => {
        const { left, right, top, height } = element.getBoundingClientRect();
        const inSight = (x: number) => element.contains(document.elementFromPoint(x, top + height / 2));
        return element.scrollWidth > element.clientWidth || !inSight(left + 2) || !inSight(right - 2);
      })
      .map((element) => element.textContent),
  );
}

test("each call on a card is told with its own cost, and one small phone shows it all", async ({ visitor }) => {
  const page = await visitor(smallPhone);
  const seats = [...twoPeople, { name: "Cleo" }, { name: "Dev" }];
  await openTable(page, { game: "focus", seats, options: { lockout: "1" }, settings: { ...brisk, goal: 2 } });
  const lines = page.locator(".focus-line");
  let name: number | undefined;
  while (name === undefined) {
    await flip(page);
    name = await matchOn(page);
  }
  await react(page);
  await page.keyboard.press("123".charAt((name + 1) % 3));
  await expect(lines).toHaveCount(1);
  await page.keyboard.press("890".charAt(name));
  await expect(lines).toHaveText([
    /^Ada called \w+\. Wrong name: [^.]+\. Locked out\.$/,
    /^Ben called \w+: right\. Ben took/,
  ]);
  await expect(lines).toHaveClass([/wrong/, /right/]);
  expect(await unreadable(page)).toEqual([]);
  await page.setViewportSize(smallLandscape.viewport);
  await expect.poll(() => unreadable(page)).toEqual([]);
});

test("a new deal clears the last verdict, and the keys work on a Greek layout @slow", async ({ page }) => {
  const link = await tapLink(page);
  await openTable(page, { game: "focus", seats: twoPeople, settings: brisk });
  const phi = () => page.evaluate(() => void dispatchEvent(new KeyboardEvent("keydown", { key: "φ", code: "KeyF" })));
  do await flip(page, phi);
  while (!link.legal().includes("deal"));
  await react(page);
  await page.keyboard.press("1");
  await expect(page.locator(".focus-line")).toHaveCount(1);
  await flip(page);
  await expect(page.locator(".focus-line")).toHaveCount(0);
});
