import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoOverflow, expectTouchable, phone, slowIf, test } from "./harness";
import { button, handOf, openTable, playToEnd } from "./harness/table";

const example = readFileSync(new URL("../src/pages/replay/example.baize", import.meta.url), "utf8");
const recordOf = (game: string) => readFileSync(new URL(`records/${game}.baize`, import.meta.url), "utf8");

const slider = (page: Page) => page.getByRole("slider", { name: "Move" });
const caption = (page: Page) => page.locator(".replay-caption");
const reviewed = (page: Page) => page.locator('.replay-findings[aria-busy="false"]').waitFor();

async function openFile(page: Page, buffer: Buffer): Promise<void> {
  await page.goto("/replay");
  await page.locator("input[type=file]").setInputFiles({ name: "evening.baize", mimeType: "text/plain", buffer });
}

async function saved(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("a table's game has a replay once it is over, and not before", async ({ page, visitor }) => {
  const table = await openTable(page, { options: { "turn-limit": "4" } });
  const dealt = await handOf(page);
  const friend = await visitor();
  await friend.goto(`${table.replace("/t/", "/replay/")}/1`);
  await expect(friend.getByRole("alert")).toContainText("only once its game is over");
  await expect(friend.getByRole("link", { name: "Go to the table" })).toHaveAttribute("href", table);

  await playToEnd(page);
  await page.getByRole("link", { name: "Replay" }).click();
  await reviewed(page);
  expect((await handOf(page)).sort()).toEqual(dealt.sort());
  await expect(page.locator(".open-hand .card")).toHaveCount(7);
  await button(page, "Next move").click();
  await expect(caption(page)).toContainText("Ada");
  await expect(page).toHaveURL(/move=1$/);
  await friend.goto(page.url());
  await expect(slider(friend)).toHaveValue("1");
  expect(await saved(friend, "Record")).toMatch(/^names: Ada, /m);
});

test("stepping, scrubbing and playing move through a game @slow", async ({ page }) => {
  await page.clock.install();
  await page.goto("/replay/example");
  await reviewed(page);
  await page.keyboard.press("ArrowRight");
  await expect(caption(page)).toContainText("Easy bot played");
  await page.keyboard.press("End");
  await expect(slider(page)).toHaveAttribute("aria-valuetext", "37 of 37. Chances: Easy bot 0%, Medium bot 100%");
  await slider(page).click();
  await expect(slider(page)).toHaveValue(/^1[89]$/);
  await page.getByRole("list", { name: "Moves" }).getByRole("button", { name: /^4 / }).click();
  await expect(slider(page)).toHaveValue("4");
  await button(page, "Play through").click();
  await expect(async () => {
    await page.clock.fastForward(1100);
    expect(Number(await slider(page).inputValue())).toBeGreaterThan(6);
  }).toPass({ intervals: [10] });
  await button(page, "Pause").click();
  await expectAccessible(page);
});

test("a saved match opens in any encoding, has a link of its own, and is saved again", async ({ page, visitor }) => {
  const match = `${example}---\n${example}`.replaceAll("Easy bot", "Zoë <b>");
  await openFile(page, Buffer.from(`\ufeff${match.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.getByText("Wins in all: Zoë <b> 0, Medium bot 2.")).toBeVisible();
  await page.getByLabel("Game of the match").selectOption({ label: "Game 2 of 2: Medium bot won" });
  await expect(page).toHaveURL(/\/replay\/record\/2/);
  expect(await saved(page, "Whole match")).toBe(match);

  const friend = await visitor();
  await friend.goto(page.url());
  await expect(friend.getByLabel("Game of the match")).toHaveValue("2");
  await friend.goto(page.url().slice(0, -40));
  await expect(friend.getByRole("alert")).toContainText("cut short");
  await friend.goto(`/replay/record#${deflateSync("#".repeat(2 << 20)).toString("base64url")}`);
  await expect(friend.getByRole("alert")).toContainText("larger than 1 MiB");
});

test("a record with a fault is shown at its line, and can be mended there", async ({ page }) => {
  await openFile(page, Buffer.from(example.replace("2 play Fl/He", "2 play Fl/Sp")));
  await expect(page.getByRole("alert")).toContainText(/Line 10.*Fl\/Sp is not in your hand/);
  await expect(page.getByRole("textbox")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type("2 play fl/he");
  await button(page, "Replay this record").click();
  await expect(slider(page)).toHaveAttribute("max", "37");
});

test("a review that the server cannot give leaves the replay working, and can be asked for again", async ({ page }) => {
  await page.route("**/replay/review*", (route) => route.abort(), { times: 1 });
  await page.goto("/replay/example");
  await expect(page.getByRole("alert")).toContainText("The review stopped.");
  await button(page, "Next move").click();
  await expect(caption(page)).toContainText("Easy bot played");
  await button(page, "Try again").click();
  await expect(page.locator(".replay-picks button").first()).toBeVisible();
});

test("each move and the win are credited to whoever played, and every change is told", async ({ page }) => {
  const lines = example.split("\n");
  lines.splice(
    lines.findLastIndex((line) => line.startsWith("2 ")),
    0,
    '# seat 2 is now played by "Cy [LN1]"',
  );
  await openFile(page, Buffer.from(lines.join("\n")));
  await expect(page.locator(".replay-head")).toContainText("Cy [LN1] won");
  const moves = page.getByRole("list", { name: "Moves" }).getByRole("listitem");
  await expect(moves.filter({ hasText: "took over" })).toHaveText(/Cy \[LN1\] took over from Medium bot\. Cy /);
  await expect(moves.filter({ hasText: "Cy" })).toHaveText([/took over/, /Cy \[LN1\] won/]);
  await expect(page.locator(".replay-legend")).toContainText("Medium bot");
  await button(page, "The end").click();
  await expect(page.locator(".replay-legend")).toContainText("Cy");
});

test("arrow keys go on stepping after a button of the board has been used", async ({ page }) => {
  await openFile(page, Buffer.from(recordOf("nomino")));
  await button(page, "Show the whole table").click();
  await page.keyboard.press("ArrowRight");
  await expect(slider(page)).toHaveValue("1");
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test(`the review's advice can be read whole at ${viewport.width} px${slowIf(viewport.width > 360)}`, async ({
    visitor,
  }) => {
    const page = await visitor({ ...phone, viewport });
    await openFile(
      page,
      Buffer.from(
        example.replace("Easy bot", "Wilhelmina Featherstone").replace("Medium bot", "Bartholomew (hard bot)"),
      ),
    );
    await reviewed(page);
    for (const slip of await page.locator(".replay-picks button").all()) {
      await slip.tap();
      await expect(caption(page).locator(".replay-comparison")).toBeInViewport({ ratio: 1 });
      expect(await caption(page).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    }
  });
}

test.describe("on a phone", () => {
  test.use({ ...phone, colorScheme: "dark" });

  test("a costly move is shown from its player's side, beside the hard bot's @slow", async ({ page }) => {
    await page.goto("/replay/example?seat=2");
    await reviewed(page);
    const slips = page.locator(".replay-picks button");
    await page.getByLabel("Only those of Medium bot").check();
    await expect(slips.filter({ hasText: "Easy bot" })).toHaveCount(0);
    await page.getByLabel("Only those of Medium bot").uncheck();
    await slips.filter({ hasText: "Easy bot" }).first().tap();
    await expect(caption(page)).toContainText(/Easy bot .*\d+%The hard bot instead .*\d+%/);
    await expect(page.getByLabel("Sit behind")).toHaveValue("1");
    await expect(page.locator(".hand .hint-mark")).toBeInViewport();
    await expectAccessible(page);
    await expectNoOverflow(page);
    await expectTouchable(page);
  });

  test("Nomino and Focus! are replayed on their own boards @slow", async ({ page }) => {
    await openFile(page, Buffer.from(`${recordOf("nomino")}---\n${recordOf("focus")}`));
    await button(page, "The end").tap();
    await expect(page.locator(".nomino-cell.laid")).toHaveCount(3);
    await expect(page.getByText("before the game’s end")).toBeVisible();
    await page.getByLabel("Game of the match").selectOption("2");
    await page.getByRole("button", { name: "wrong call" }).first().tap();
    await expect(page.locator(".focus-line.wrong")).toBeVisible();
    await reviewed(page);
    await expectAccessible(page);
    await expectNoOverflow(page);
  });
});
