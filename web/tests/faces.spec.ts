import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { openTable } from "./harness/table";

function watchArt(page: Page): string[] {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(...(request.url().match(/[\w-]+(?=\/sprite\.svg)|faces$/) ?? [])));
  return asked;
}

/** Every card on the page refers to a drawing that is there. */
async function expectDrawn(page: Page): Promise<void> {
  await expect(page.locator(".hand use").first()).toBeAttached();
  await expect(page.locator(".art-blank")).toHaveCount(0);
  const links = page.locator(".art-card use");
  const missing = (uses: Element[]) =>
    uses.map((use) => use.getAttribute("href")?.slice(1) ?? "").filter((id) => !document.getElementById(id));
  expect(await links.evaluateAll(missing)).toEqual([]);
}

test("the standard deck is drawn, named and inspected, in two colours or four", async ({ page }) => {
  const asked = watchArt(page);
  await openTable(page, { game: "hearts", seats: [{ name: "Ada" }, ...Array(3).fill({ bot: "easy" })] });
  await expectDrawn(page);
  expect(asked).toEqual(["classic"]);
  const name = /^(\d+|jack|queen|king|ace) of (clubs|diamonds|hearts|spades)/;
  const cards = page.locator(".hand").getByLabel(name);
  await expect(cards).toHaveCount(13);
  await cards.last().click({ button: "right" });
  await expect(page.getByRole("dialog", { name })).toBeVisible();
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Four-colour" }).check();
  await page.reload();
  await expect(page.locator('.hand use[href^="#art-four-colour-"]')).toHaveCount(13);
});

test("a declared deck comes whole in one request, and its cards are named in words", async ({ page }) => {
  const asked = watchArt(page);
  await openTable(page, { game: "windfall" });
  await expectDrawn(page);
  expect(asked).toEqual(["faces"]);
  const name = /^(cherry|plum|lemon|lime|wasp) \d+/;
  await expect(page.locator(".hand").getByLabel(name).first()).toBeVisible();
  await expect(page.locator(".mention-card").first()).toHaveAttribute("aria-label", name);
});
