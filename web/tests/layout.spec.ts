import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectNoOverflow, phone, test } from "./harness";
import { button } from "./harness/table";

const solved = "It runs in Scale from end to end.";
const verdict = (page: Page) => page.locator(".guide-verdict[aria-busy=false]");
const places = (page: Page) =>
  page
    .locator(".guide-surface button")
    .evaluateAll((cards) => cards.map((card) => `${card.ariaLabel} ${card.style.transform}`));

async function middle(card: Locator) {
  const { x, y, width, height } = (await card.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page: Page, from: string, onto: string) {
  const [start, end] = [await middle(button(page, from)), await middle(button(page, onto))];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x + 3, end.y - 3, { steps: 2 });
  await page.mouse.up();
}

test("a layout is judged as it is dragged, shared as a link and saved as a picture @slow", async ({
  page,
  visitor,
}) => {
  await page.goto("/guide/layout");
  for (const shape of ["Line", "Ring", "Spiral"]) {
    await button(page, shape).click();
    await expect(verdict(page)).toHaveText(solved);
  }
  await drag(page, "LOW New Circle", "HIGH Solid");
  await expect(verdict(page)).toHaveText("The longest Scale has 33 of the 54 cards.");
  await button(page, "Undo").click();
  await drag(page, "LOW New Circle", "MID New Circle");
  await expect(verdict(page)).toHaveText(solved);
  await button(page, "Double Back").click();
  await button(page, "Quarter turn").click();
  await button(page, "Flip").click();
  await expect(button(page, "Face-down card")).toHaveAttribute("style", /rotate\(90deg\)/);
  await expectAccessible(page);

  const saving = page.waitForEvent("download");
  await button(page, "Save picture").click();
  const picture = await readFile(await (await saving).path());
  expect(picture.subarray(1, 4).toString()).toBe("PNG");
  // Bare cloth packs into a small part of this.
  expect(picture.length).toBeGreaterThan(1_000_000);

  await button(page, "Copy link").click();
  const friend = await visitor();
  await friend.goto(page.url());
  await expect(verdict(friend)).toHaveText(solved);
  const shared = await places(friend);
  expect(shared).toEqual(await places(page));

  await page.goto(page.url().slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("cut short");
  expect(await places(page)).toEqual(shared);
});

test("a keyboard alone moves, turns and flips Nockwood's cards", async ({ page }) => {
  await page.goto("/guide/layout/nockwood");
  await button(page, "Grid").press("Enter");
  await expect(verdict(page)).toHaveText("It is one piece, and all neighbours connect.");
  const before = await places(page);
  await page.locator('.guide-surface [tabindex="0"]').focus();
  const keys = async (all: string) => {
    for (const key of all.split(" ")) await page.keyboard.press(key);
  };
  await keys("ArrowRight Enter ArrowDown ArrowRight Enter");
  await expect(verdict(page)).toContainText("left to part");
  await keys("r r f");
  await expect(page.locator(":focus")).toHaveAccessibleName("Face-down card");
  await expect(page.locator(":focus")).toHaveAttribute("style", /rotate\(30deg\)/);
  await keys("Enter ArrowUp Escape Control+z Control+z Control+z");
  await expect.poll(() => places(page)).toEqual(before);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("two fingers zoom, and a second finger does not break a drag @slow", async ({ page }) => {
    await page.goto("/guide/layout");
    await button(page, "Grid").tap();
    await expect(verdict(page)).toHaveText("The longest Scale has 9 of the 54 cards.");
    await expectAccessible(page);
    await expectNoOverflow(page);
    const screen = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: { x: number; y: number }[]) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });

    const card = button(page, "MID New Circle");
    const [from, onto] = [await middle(card), await middle(button(page, "HIGH Full Circle"))];
    const stray = await middle(button(page, "LOW Solid"));
    const midway = { x: from.x, y: from.y + 30 };
    await touch("touchStart", from);
    await touch("touchMove", midway);
    await expect(card).toHaveAttribute("aria-pressed", "true");
    await touch("touchStart", midway, stray);
    await touch("touchMove", onto, { x: stray.x + 40, y: stray.y });
    await touch("touchEnd");
    await expect.poll(() => middle(button(page, "HIGH Full Circle"))).toEqual(from);
    expect(await middle(card)).toEqual(onto);

    const before = await places(page);
    const width = async () => (await card.boundingBox())?.width ?? 0;
    const narrow = await width();
    const fingers = (apart: number) => [-1, 1].map((side) => ({ x: onto.x + side * apart, y: onto.y }));
    await touch("touchStart", ...fingers(30));
    await touch("touchMove", ...fingers(60));
    await touch("touchEnd");
    await expect.poll(width).toBeCloseTo(2 * narrow, -1);
    expect(await places(page)).toEqual(before);
  });
});
