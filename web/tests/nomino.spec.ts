import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import type { View } from "../src/api/nomino.gen";
import {
  desktop,
  expect,
  expectAccessible,
  expectNoOverflow,
  phone,
  sizes,
  slowIf,
  smallLandscape,
  test,
} from "./harness";
import { tapLink } from "./harness/link";
import { button, handCard, logOf, openTable, passDevice } from "./harness/table";

/** Seats the page last, so that it deals, against a bot that moves at once. */
async function deal(page: Page, options: Record<string, string>): Promise<void> {
  await openTable(page, { game: "nomino", options, seats: [{ bot: "easy" }, { name: "Dealer" }] });
  await expect(page.getByText("Choose where the stock")).toBeVisible();
}

const cell = (page: Page, name: string) => page.locator(`[data-drop="${name}"]`);
const boxOf = async (locator: Locator) => (await locator.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };

async function setTable(page: Page): Promise<void> {
  await button(page, /^Put it on/).click();
  await expect(page.getByText("starts the game")).toBeVisible();
  await button(page, /^Put it on/).click();
}

/** Waits until the player has something to do, and says what. */
async function nextTask(page: Page): Promise<"over" | "lay" | "draw"> {
  const task = await page.waitForFunction(() => {
    if (document.querySelector(".outcome")) return "over";
    if (document.querySelector(".hand-card.playable")) return "lay";
    return /Draw a card|Pass/.test(document.querySelector(".prompt-actions")?.textContent ?? "") && "draw";
  });
  return (await task.jsonValue()) || "over";
}

/** Does something, and waits for the server to answer it with another line in the log. */
async function move(page: Page, act: () => Promise<void>): Promise<void> {
  const lines = logOf(page).locator("li");
  const before = await lines.count();
  await act();
  await expect(lines.nth(before)).toBeAttached();
}

async function tabTo(page: Page, selector: string, key = "Tab"): Promise<void> {
  for (let presses = 0; presses < 40; presses++) {
    if (await page.evaluate((wanted) => document.activeElement?.matches(wanted), selector)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reached ${selector}`);
}

// The turn limit keeps an unlucky deal from making a test long.
const quick = { hand: "3", "turn-limit": "30", table: "9x6", obstacles: "b5,e1,f1,h2" };

for (const [name, size] of Object.entries(sizes)) {
  test.describe(name + slowIf(name === "desktop"), () => {
    test.use(size);

    test("a whole game of Nomino", async ({ page }) => {
      const press = (locator: Locator) => (size.hasTouch ? locator.tap() : locator.click());
      await deal(page, quick);
      await setTable(page);
      await nextTask(page);
      await expectAccessible(page);
      await expectNoOverflow(page);
      for (let task = await nextTask(page); task !== "over"; task = await nextTask(page)) {
        if (task === "draw") {
          await move(page, () => press(button(page, /^(Draw a card|Pass)$/)));
          continue;
        }
        // Only the left of a fanned card is sure to show.
        await page
          .locator(".hand-card.playable")
          .first()
          .click({ position: { x: 8, y: 30 } });
        const target = page.locator(".nomino-cell.target:not(.stock)").first();
        if (size.hasTouch) expect((await boxOf(target)).width).toBeGreaterThan(43.9);
        await move(page, () => press(target));
      }
      await expect(page.locator(".outcome")).toBeVisible();
    });
  });
}

test.describe("at a desk", () => {
  test.use(desktop);

  test("a whole game of Nomino by keyboard alone @slow", async ({ page }) => {
    await deal(page, quick);
    await tabTo(page, ".nomino-cell");
    await page.keyboard.press("ArrowDown");
    await move(page, () => page.keyboard.press("Enter"));
    await expect(page.getByText("starts the game")).toBeVisible();
    await page.keyboard.press("ArrowDown");
    await move(page, () => page.keyboard.press("Enter"));
    for (let task = await nextTask(page); task !== "over"; task = await nextTask(page)) {
      await page.keyboard.press("Escape");
      await expect(page.locator(".hand-card:focus")).toBeVisible();
      if (task === "draw") await tabTo(page, ".prompt-actions .primary", "Shift+Tab");
      else {
        await page.keyboard.press("Home");
        await tabTo(page, ".hand-card.playable", "ArrowRight");
        await page.keyboard.press("Enter");
        await page.keyboard.press("n");
        await expect(page.locator(".nomino-cell:focus")).toHaveAccessibleName(/fits here|you can take it/);
      }
      await move(page, () => page.keyboard.press("Enter"));
    }
  });

  test("the dealer chooses, and is told why a cell will not do", async ({ page }) => {
    await deal(page, quick);
    await expect(cell(page, "e1")).toHaveAccessibleName("e1, snack bowl");
    await cell(page, "e1").click();
    await expect(page.getByText("Something stands on e1")).toBeVisible();
    await cell(page, "i6").click();
    await expect(cell(page, "i6")).toHaveAccessibleName(/the stock, 48 cards/);
    await cell(page, "c3").click();
    await expect(cell(page, "c3").locator("[data-at]")).toBeVisible();
  });

  test("dead zones are shown on request @slow", async ({ page }) => {
    const link = await tapLink(page);
    const dead = () => (link.sights()[0]?.view as View | undefined)?.dead ?? [];
    // On a small table, the bots soon lay cards between which nothing fits.
    const seats = [{ name: "Ada" }, ...Array.from({ length: 3 }, () => ({ bot: "easy" }))];
    do {
      await openTable(page, { game: "nomino", options: { table: "4x4", hand: "10" }, seats });
      await nextTask(page);
      await button(page, "Players and invitation").click();
      await button(page, "Options for Ada").click();
      await button(page, "Let a bot play for now").click();
      await button(page, "Close").click();
      await expect(page.locator(".outcome")).toBeVisible();
    } while (dead().length === 0);
    await expect(page.locator(".nomino-cell.dead")).toHaveCount(0);
    await button(page, "Show dead zones").click();
    for (const name of dead()) await expect(cell(page, name)).toHaveAccessibleName(/dead zone/);
  });

  test("a Double Back opens the way for a turned Transition and a trio, and can be taken @slow", async ({ page }) => {
    const trioIn = ({ leads }: View) => leads.find(({ card, trio }) => card[1] === "T" && trio.length > 0);
    let view = {} as View;
    const lay = (card: string, name: string) =>
      move(page, async () => {
        await handCard(page, card).dragTo(cell(page, name), { sourcePosition: { x: 20, y: 20 } });
      });
    // The second hand is not seen in advance, so deal until it can take the Double Back.
    do {
      await openTable(page, {
        game: "nomino",
        options: { decks: "4", hand: "12" },
        seats: [{ name: "Ada" }, { name: "Ben" }],
        until(sight) {
          view = sight.view as View;
          return view.hand.includes("DB") && trioIn(view) !== undefined;
        },
      });
      await button(page, "Show my cards").click();
      await cell(page, "a1").click();
      await expect(page.getByText("starts the game")).toBeVisible();
      await cell(page, "g4").click();
      await button(page, "Show my cards").click();
      await lay("DB", "h4");

      await handCard(page, trioIn(view)?.card ?? "").click({ position: { x: 20, y: 20 } });
      await expect(page.locator(".prompt")).toContainText("could begin a trio");
      await button(page, "Turn it").click();
      await expect(cell(page, "i4")).toHaveAccessibleName(/turned fits here/);
      await move(page, () => cell(page, "i4").click());
      await expect(logOf(page)).toContainText("turned, on i4");
      await expect(page.locator(".prompt")).toContainText(/a trio with|the Scale with/);

      await button(page, "End turn").click();
      await passDevice(page);
      await expect(page.locator(".prompt.mine")).toBeVisible();
    } while (!(await button(page, "Take Double Back").isVisible()));
    await button(page, "Take Double Back").click();
    await page.locator(".nomino-cell.laid.target").first().click();
    await expect(logOf(page)).toContainText("took the Double Back");
  });

  test("the table pans and zooms by mouse and keys, and a drag is not a move @slow", async ({ page }) => {
    await deal(page, {});
    const middle = cell(page, "g4");
    const first = await boxOf(middle);
    await middle.hover();
    await page.mouse.wheel(0, -500);
    await expect.poll(async () => (await boxOf(middle)).width).toBeGreaterThan(first.width * 2);

    const zoomed = await boxOf(middle);
    await page.mouse.down();
    await page.mouse.move(first.x + first.width / 2 - 100, first.y + first.height / 2, { steps: 2 });
    await page.mouse.up();
    expect((await boxOf(middle)).x).toBeCloseTo(zoomed.x - 100, -1);

    await page.keyboard.press("Shift+ArrowLeft");
    expect((await boxOf(middle)).x).toBeCloseTo(zoomed.x - 20, -1);
    await page.keyboard.press("-");
    expect((await boxOf(middle)).width).toBeLessThan(zoomed.width);
    await button(page, "Reset the view").click();
    expect(await boxOf(middle)).toEqual(first);
    await expect(page.getByText("Choose where the stock")).toBeVisible();
  });

  test("the rules page deals on the table that it shows", async ({ page }) => {
    await page.goto("/rules/nomino");
    const request = page.waitForRequest("**/api/v1/tables");
    await button(page, "Play a bot").click();
    expect((await request).postDataJSON().setup.options).toEqual({});
  });

  test("a replay that jumps marks no old card as just laid", async ({ page }) => {
    await page.goto("/replay");
    const buffer = Buffer.from(`${readFileSync("tests/records/nomino.baize")}2 place HF1 j1\n2 end\n`);
    await page.locator("input[type=file]").setInputFiles({ name: "trio.baize", mimeType: "text/plain", buffer });
    const latest = page.locator(".nomino-cell.latest");
    await button(page, "Next move").click({ clickCount: 4 });
    await expect(latest).toHaveCount(1);
    await button(page, "The end").click();
    await expect(cell(page, "j1")).toHaveClass(/laid/);
    await expect(latest).toHaveCount(0);
  });

  test("a table of one's own is the one that is dealt on @slow", async ({ page }) => {
    await page.goto("/");
    await page.getByRole("button", { name: "Play with friends" }).first().click();
    const form = page.getByRole("dialog");
    await form.getByRole("combobox", { name: "Game" }).selectOption("nomino");
    await form.getByRole("radio", { name: /Café corner/ }).check();
    await form.getByRole("button", { name: "Arrange your own" }).click();
    const covered = form.locator(".nomino-cell[aria-pressed=true]");
    const [columns, things] = [await form.getByLabel("Columns").inputValue(), await covered.count()];
    await form.getByLabel("Columns").selectOption("3");
    await expect(form.getByText("will come back if the table grows")).toBeVisible();
    await form.getByLabel("Columns").selectOption(columns);
    await expect(covered).toHaveCount(things);

    await form.getByLabel("Columns").selectOption("3");
    await form.getByLabel("Rows").selectOption("4");
    for (const name of ["c1", "c2", "b1"]) await cell(page, name).click();
    await expect(form.getByText("That is all there is room for")).toBeVisible();
    await expect(cell(page, "c2")).toHaveAccessibleName("c2, bottle");
    await expectAccessible(page);

    const request = page.waitForRequest("**/api/v1/tables");
    await form.locator(".dialog-actions .primary").click();
    expect((await request).postDataJSON().setup.options).toMatchObject({ table: "3x4", obstacles: "a4,c1,c2" });
    await expect(page).toHaveURL(/\/t\//);
  });
});

test.describe("under the fingers", () => {
  test.use(phone);

  test("a swipe on the table editor scrolls the form", async ({ page }) => {
    await page.goto("/");
    await button(page, "Set up Nomino").tap();
    await button(page, "Arrange your own").tap();
    await cell(page, "c3").scrollIntoViewIfNeeded();
    const { x, y } = await boxOf(cell(page, "c3"));
    const scrolled = () => page.locator(".dialog-body").evaluate((body) => body.scrollTop);
    const before = await scrolled();
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (const down of [20, 50, 80])
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y + down }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(scrolled).toBeLessThan(before);
    await expect(button(page, "Show the whole table")).toBeVisible();
  });

  test("the zoom is in reach on a phone on its side", async ({ page }) => {
    await page.setViewportSize(smallLandscape.viewport);
    await page.goto("/learn/nomino");
    await button(page, "Deal the cards").tap();
    for (const name of ["Zoom in", "Show dead zones"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  });

  test("a tap on a tiny cell comes closer, and two fingers zoom", async ({ page }) => {
    await deal(page, { table: "26x26" });
    await cell(page, "m13").tap();
    const near = await boxOf(cell(page, "m13"));
    expect(near.width).toBeGreaterThan(43.9);

    const touch = await page.context().newCDPSession(page);
    const fingers = (apart: number) => [-1, 1].map((side) => ({ x: near.x + side * apart, y: near.y, id: side + 1 }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(30) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(60) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(async () => (await boxOf(cell(page, "m13"))).width).toBeCloseTo(near.width * 2, -1);

    await button(page, "Put it on m13").tap();
    await expect(cell(page, "m13")).toHaveAccessibleName(/the stock/);
  });
});
