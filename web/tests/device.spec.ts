import type { Page } from "@playwright/test";
import type { Created } from "../src/api/wire.gen";
import { expect, expectAccessible, expectNoOverflow, expectTouchable, phone, slowIf, test } from "./harness";
import { button, handOf, openTable, playToEnd } from "./harness/table";

const listed = (page: Page) => page.locator(".home-table");

async function playNow(page: Page): Promise<string[]> {
  await page.goto("/");
  await button(page, "Play now").click();
  return (await handOf(page)).sort();
}

async function expectSeat(page: Page, hand: string[]): Promise<void> {
  await expect(page).toHaveTitle(/Your turn/);
  expect((await handOf(page)).sort()).toEqual(hand);
}

function blockStorage(): void {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied.", "SecurityError");
    },
  });
}

function fillStorage(): void {
  Storage.prototype.setItem = () => {
    throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
  };
}

for (const [state, spoil] of Object.entries({
  erased: () => localStorage.clear(),
  blocked: blockStorage,
  full: fillStorage,
})) {
  test(`a seat and My tables outlast storage that is ${state}${slowIf(state === "full")}`, async ({ page }) => {
    await page.addInitScript(spoil);
    const hand = await playNow(page);
    await page.reload();
    await expectSeat(page, hand);
    await page.goto("/");
    await listed(page).click();
    await expectSeat(page, hand);
    expect(await page.evaluate(() => document.cookie)).toBe("");
  });
}

test("a browser that keeps nothing is warned, and still has its seat after a reload @slow", async ({
  page,
  playwright,
}) => {
  await page.addInitScript(blockStorage);
  await page.route("**/api/v1/device", async (route) => {
    const stranger = await playwright.request.newContext();
    const answer = await stranger.fetch(route.request());
    await route.fulfill({ json: await answer.json() });
    await stranger.dispose();
  });
  const hand = await playNow(page);
  await expect(page.getByText("closing this tab will lose your seat")).toBeVisible();
  await page.reload();
  await expectSeat(page, hand);
  expect(await page.context().cookies()).toEqual([]);
});

test("a token and tables that were kept in storage are taken up @slow", async ({ page, request }) => {
  const data = { setup: { game: "force-majeure" }, seats: [{ name: "Ada" }, { bot: "easy" }], start: true };
  const created: Created = await (await request.post("/api/v1/tables", { data })).json();
  await page.goto("/");
  await expect(button(page, "Play now")).toBeEnabled();
  expect(await page.context().cookies()).toEqual([]);
  await page.evaluate(({ id, token }) => {
    localStorage.setItem("baize.token", JSON.stringify(token));
    localStorage.setItem("baize.tables", JSON.stringify(["00000000", id]));
  }, created);
  await page.reload();
  await expect(listed(page)).toHaveCount(1);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(created.token);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await button(page, "Set up Nockwood").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  await page.keyboard.press("Escape");
  await listed(page).click();
  await expect(page).toHaveTitle(/Your turn/);
});

test("a link that moves a seat can be pasted into the code box @slow", async ({ page, visitor, server }) => {
  const table = await openTable(page);
  const hand = (await handOf(page)).sort();
  const key = await page.evaluate(
    (path) =>
      new Promise<string>((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/tables/${path.slice(3)}/socket`);
        socket.onopen = () => {
          for (const message of [{ type: "hello" }, { type: "offer", seat: 1 }]) socket.send(JSON.stringify(message));
        };
        socket.onmessage = ({ data }) => JSON.parse(data).key && resolve(JSON.parse(data).key);
      }),
    table,
  );
  const other = await visitor();
  await other.goto("/");
  await other.getByLabel("Been given a code?").fill(`Here you are: ${server.url}${table}#claim=${key}.`);
  await button(other, "Join").click();
  await expectSeat(other, hand);
});

test.describe("on a phone", () => {
  test.use({ ...phone, viewport: { width: 360, height: 640 } });

  test("a double tap hides one table, and hiding can be undone then or later @slow", async ({ page }) => {
    await playNow(page);
    await playNow(page);
    await page.goto("/");
    const hide = button(page, "Hide Force Majeure").first();
    await hide.dblclick({ delay: 100 });
    await expect(listed(page)).toHaveCount(1);
    await button(page, "Undo").tap();
    await expect(listed(page)).toHaveCount(2);
    await hide.tap();
    await expect(listed(page)).toHaveCount(1);

    await page.reload();
    await page.getByText("Hidden tables").tap();
    await button(page, "Put Force Majeure back").tap();
    await expect(page.locator("details [aria-label^=Hide]")).toBeVisible();
    await page.reload();
    await expect(button(page, "Hide Force Majeure")).toHaveCount(2);
  });

  test("a game is reached from My tables after a rematch, and its replay leads back @slow", async ({ page }) => {
    const check = async () => {
      await expectAccessible(page);
      await expectTouchable(page);
      await expectNoOverflow(page);
    };
    const table = await openTable(page, { options: { "turn-limit": "2" } });
    await playToEnd(page);
    await button(page, "Rematch").tap();
    await expect(page.locator(".outcome")).toBeHidden();
    await page.goto("/");
    await page.getByRole("link", { name: "Replays of Force Majeure" }).scrollIntoViewIfNeeded();
    await check();
    await page.getByRole("link", { name: "Replays of Force Majeure" }).tap();
    await expect(page.getByRole("list", { name: "Finished games" }).getByRole("link")).toHaveCount(1);
    await check();
    await page.getByRole("link", { name: /Game 1: Force Majeure/ }).tap();
    await expect(page.getByRole("slider", { name: "Move" })).toBeAttached();
    await page.goto(table.replace("/t/", "/replay/"));
    await page.locator(".hand-card").first().waitFor();
    await page.getByRole("link", { name: "Back to the table" }).tap();
    await expect(page).toHaveURL(table);
  });
});
