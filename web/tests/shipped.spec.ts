import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { desktop, expect, expectNoOverflow, smallPhone, test } from "./harness";
import { button, openTable } from "./harness/table";

const files = readdirSync(new URL("../../games", import.meta.url)).filter((name) => name.endsWith(".game"));

/**
 * Presses what the board offers, at random, until the game ends or `most` presses are made. It runs in the page, as
 * a whole game takes hundreds. It fails on a control that no finger could reach, and when it finds no way to move.
 */
function playOn(page: Page, most = Number.POSITIVE_INFINITY): Promise<void> {
  return page.evaluate(async (most) => {
    const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
    let seed = 1;
    const any = <T>(list: T[]) => {
      seed = (seed * 48271) % 2147483647;
      return list[seed % list.length];
    };
    function reachable(control: HTMLElement): boolean {
      control.scrollIntoView({ block: "nearest", inline: "nearest" });
      const { left, top, width, height } = control.getBoundingClientRect();
      const shares = [0.1, 0.3, 0.5, 0.9];
      return shares.some((x) =>
        shares.some((y) => control.contains(document.elementFromPoint(left + x * width, top + y * height))),
      );
    }
    for (let presses = 0, sinceMove = 0, step = ""; presses < most && all(".outcome").length === 0; ) {
      await new Promise((resolve) => setTimeout(resolve, 4));
      const last = all(".table-side [aria-label=Moves] li");
      const now = `${last.length} ${last.at(-1)?.textContent} ${last[0]?.textContent}`;
      if (now !== step) [step, sinceMove] = [now, 0];
      const offered = [
        "dialog[open] button.playable",
        ".prompt.mine .button.primary",
        `.prompt.mine .button:not([aria-label="Put back"]), .target > .any-whole, .any-pick[aria-pressed=false],
         .hand-card.playable[aria-pressed=false]`,
      ]
        .map((selector) => all(selector).filter((control) => !control.matches(":disabled, [aria-disabled=true]")))
        .find((controls) => controls.length > 0);
      const control = offered && any(offered);
      if (!control) {
        // A finished trick is on show, or a pick leads nowhere.
        all('dialog[open] [aria-label="Close"], [aria-label="Put back"], .any-middle')[0]?.click();
        continue;
      }
      if (!reachable(control)) throw new Error(`Out of reach: ${control.outerHTML.slice(0, 200)}`);
      if (++sinceMove > 500) throw new Error("No move can be made.");
      control.click();
      presses++;
    }
  }, most);
}

for (const [size, screen] of Object.entries({ phone: smallPhone, desktop })) {
  test.describe(size, () => {
    test.use(screen);
    for (const file of files) {
      test(`${file} is played to its end, or for 120 turns @slow`, async ({ page }, info) => {
        const { players } = await (await page.request.get(`/api/v1/games/${file}`)).json();
        // A phone gets the most crowded table.
        const bots = Array.from({ length: players.at(size === "phone" ? -1 : 0) - 1 }, () => ({ bot: "easy" }));
        await openTable(page, { game: file, seats: [{ name: "Ada" }, ...bots], options: { "turn-limit": "120" } });
        await page.locator(".any-board").waitFor();
        await playOn(page, 14);
        await expectNoOverflow(page);
        await page.screenshot({ path: info.outputPath("playing.png") });
        await playOn(page);
        await expect(page.locator(".outcome")).not.toContainText("fault");
        await expectNoOverflow(page);
      });
    }
  });
}

test("a written game is played as a match, in the player's own theme @slow", async ({ page }) => {
  await page.goto("/studio");
  await page.getByLabel("Name of the theme").fill("Harbour");
  await button(page, "Play with it").click();
  await expect(page.getByText("now show Harbour")).toBeVisible();
  await openTable(page, { game: "last-light", settings: { goal: 2 } });
  await expect(page.locator(".hand use").first()).toHaveAttribute("href", /^#art-own/);
  await playOn(page);
  await button(page, /^Next game/).click();
  await expect(page.locator(".outcome")).toHaveCount(0);
  await playOn(page);
  await expect(page.locator(".outcome")).toBeVisible();
});
