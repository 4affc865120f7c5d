import type { Page } from "@playwright/test";
import { expect, smallPhone, test } from "./harness";
import { hurry } from "./harness/hurry";
import { button } from "./harness/table";

test.use(smallPhone);

function count(page: Page, event: "download" | "filechooser") {
  const seen = { times: 0 };
  page.on(event as "download", () => seen.times++);
  return seen;
}

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  test.describe(`a double tap counts once (motion: ${reducedMotion}) @slow`, () => {
    test.use({ contextOptions: { reducedMotion } });

    test("in the Studio", async ({ page }) => {
      const { doubleTap } = await hurry(page);
      const files = count(page, "download");
      const dialog = page.getByRole("dialog");
      const closed = () => dialog.waitFor({ state: "hidden" });
      await page.goto("/studio");
      await expect(page.getByText(/All \d+ checks pass/)).toBeVisible();

      expect(await doubleTap(button(page, "Print"))).toEqual([]);
      await expect(dialog.getByRole("radio", { name: "Poker" })).toBeChecked();
      await dialog.getByRole("checkbox", { name: /^Backs/ }).uncheck();
      expect(await doubleTap(button(page, "Download PDF"), closed)).toEqual(["POST /studio/print"]);
      await expect.poll(() => files.times).toBe(1);

      expect(await doubleTap(button(page, "Export"))).toEqual([]);
      await dialog.getByRole("radio", { name: "SVG" }).check();
      expect(await doubleTap(button(page, "Download ZIP"), closed)).toEqual(["POST /studio/export"]);
      await expect.poll(() => files.times).toBe(2);

      const home = () => page.waitForURL("/");
      expect(await doubleTap(button(page, "Play with it"), home)).toEqual(["POST /studio/preview"]);
      await expect(page).toHaveURL("/");
      await expect(dialog).toBeHidden();
    });

    test("in the scanner and the guide", async ({ page }) => {
      const { doubleTap } = await hurry(page);
      const pickers = count(page, "filechooser");
      await page.goto("/scan");
      await doubleTap(button(page, "Take a photo"));
      await expect.poll(() => pickers.times).toBe(1);
      const read = () => page.getByRole("heading", { name: "5 cards", exact: true }).waitFor();
      const asked = await doubleTap(button(page, /Try an example/), read);
      expect(asked.filter((request) => request === "POST /scan")).toHaveLength(1);
      await expect(page.getByRole("dialog")).toBeHidden();

      await page.goto("/guide/layout");
      await doubleTap(button(page, "Copy link"));
      await expect(page.getByText(/Link copied|Copy the link/)).toHaveCount(1);

      const dealt = page.waitForResponse("**/guide/drills/*");
      await page.goto("/guide/practice/key");
      const [{ choices, answer }] = (await (await dealt).json()).questions;
      await doubleTap(page.locator(".guide-choice").nth((choices.indexOf(answer) + 1) % choices.length));
      await expect(page.getByText("Question 1 of 10")).toBeVisible();
      await doubleTap(button(page, "Next"));
      await expect(page.locator("[data-stage=asked]")).toContainText("Question 2 of 10");
    });
  });
}
