import type { Sight } from "../src/api/wire.gen";
import { expect, expectAccessible, expectTouchable, phone, slowIf, test } from "./harness";
import { tapLink } from "./harness/link";
import { button, logOf, openTable, playToEnd, pressNext } from "./harness/table";

test("the form offers four levels, and the chosen one plays and is remembered", async ({ page }) => {
  await page.goto("/");
  await button(page, "Set up Nockwood").click();
  const levels = page.getByRole("group", { name: "Level" });
  await expect(levels.locator("label")).toHaveText(["Random", "Easy", "Medium", "Hard"]);
  await levels.getByLabel("Hard").check();
  await button(page, "Deal").click();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Wren · hard");
  await pressNext(page);
  await pressNext(page);
  await expect(logOf(page)).toContainText(/Wren (played|swapped|had no move)|won/);

  await page.goto("/");
  await button(page, "Play now").click();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("hard");
});

/** For `until`: there is a choice to make, and every move lays one card. */
const plainChoice = ({ legal }: Sight) => legal.length > 1 && legal.every((move) => /^(play|swap|place) /.test(move));

for (const [game, confirm] of Object.entries({
  "force-majeure": ".button.hinted",
  nockwood: ".button.hinted",
  nomino: ".nomino-cell:has(.hint-mark)",
})) {
  test(`a hint in ${game} is put in words, and its marks lead to its move${slowIf(game === "nockwood")}`, async ({
    page,
  }) => {
    const link = await tapLink(page);
    // Nomino's dealer moves before the first seat has any choice, so its deal is judged on the page.
    do {
      await openTable(page, { game, settings: { hints: true } });
      await expect(page.locator(".prompt.mine")).toBeVisible();
    } while (!link.sights().some(plainChoice));
    await button(page, "Hint").dblclick();
    await expect(page.locator(".prompt")).toContainText("Try ");
    await expect(page.locator(".toast")).toBeHidden();
    await expect(button(page, "Hint")).not.toHaveClass(/thinking/);
    const hinted = link.received.findLast((message) => message.type === "hinted");

    await page.locator(".hand-card:has(.hint-mark)").click({ position: { x: 20, y: 30 } });
    await page.locator(confirm).click();
    await expect.poll(() => link.moves()[0]).toBe(hinted?.move);
  });
}

test("a table without hints offers none", async ({ page }) => {
  await openTable(page);
  await expect(button(page, "Rules")).toBeVisible();
  await expect(button(page, "Hint")).toBeHidden();
});

test("the result leaves the piles in sight, and offers a loser the lesson and a winner the next level @slow", async ({
  visitor,
}) => {
  const page = await visitor(phone);
  const seats = [{ name: "Ada" }, { bot: "random" }];
  await openTable(page, { seats, options: { hand: "12", "turn-limit": "1" } });
  await playToEnd(page);
  await page.getByRole("link", { name: "Lesson", exact: true }).click({ trial: true });
  await page.getByRole("button", { name: /^Pile 1/ }).click({ trial: true });
  await expectAccessible(page);
  await expectTouchable(page);

  do {
    await openTable(page, { seats, options: { hand: "3", "turn-limit": "20" } });
    await playToEnd(page);
  } while ((await page.locator(".outcome h2").textContent()) !== "You won");
  await button(page, "Next level: easy").click();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("easy");
  await expect(page.locator('.prompt.mine, .outcome a[href*="/2?"]')).toBeVisible();
});
