import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./harness";
import { openTable } from "./harness/table";

/** The themes in which the matching cards are drawn. */
async function themes(page: Page, cards: string): Promise<string[]> {
  const links = await page.locator(cards).evaluateAll((uses) => uses.map((use) => use.getAttribute("href") ?? ""));
  return [...new Set(links.map((link) => link.replace(/^#art-|-[^-]+$/g, "")))];
}

test("a player's own theme, or a built-in one, is kept for their tables @slow", async ({ page }) => {
  await page.goto("/studio");
  await page.getByLabel("Name of the theme").fill("Harbour");
  await page.getByRole("button", { name: "Play with it" }).click();
  await expect(page.getByText("now show Harbour")).toBeVisible();

  await openTable(page);
  await expect.poll(() => themes(page, ".hand use")).toEqual([expect.stringMatching(/^own/)]);
  await page.getByRole("button", { name: "Settings" }).click();
  await expect(page.getByRole("radio", { name: "Harbour" })).toBeChecked();
  await page.getByRole("radio", { name: "Suits" }).check();
  await expectAccessible(page);
  await page.reload();
  await expect.poll(() => themes(page, ".hand use")).toEqual(["suits"]);
});

test("mixed themes show on faces, and neither backs nor requests tell of a card @slow", async ({ page }) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(...(request.url().match(/(?<=\/themes\/)[^?]+/) ?? [])));
  // Twelve cards would all share a theme at about one table in four million.
  await openTable(page, { options: { hand: "12" }, settings: { mixedDesigns: true } });
  await expect.poll(async () => (await themes(page, ".hand use")).length).toBeGreaterThan(1);
  await expect.poll(() => themes(page, 'use[href$="-back"]')).toEqual(["baize"]);
  expect(asked.sort()).toEqual(["baize", "colour-blind", "monotone", "suits"].map((id) => `${id}/sprite.svg`));
});
