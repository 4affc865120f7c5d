import type { Page } from "@playwright/test";
import { desktop, expect, expectAccessible, expectNoOverflow, expectTouchable, phone, test } from "./harness";
import { button, handCard, openTable, pick, pile } from "./harness/table";

async function begin(page: Page, game: string): Promise<void> {
  await page.clock.install();
  await page.goto(`/learn/${game}`);
  await button(page, "Deal the cards").click();
}

/** Hurries the tutor along until a step is on show. */
async function reach(page: Page, title: string): Promise<void> {
  await expect(async () => {
    await page.clock.fastForward(1000);
    expect(await page.getByRole("heading", { name: title }).isVisible()).toBe(true);
  }).toPass({ intervals: [10], timeout: 30_000 });
}

const refusal = (page: Page) => page.locator(".lesson-refusal");

async function playOn(page: Page, card: string, number: number): Promise<void> {
  await pick(page, card);
  await pile(page, number).click();
  await expect(handCard(page, card)).toHaveCount(0);
}

/** Lays a card in Nomino, on the cell that the hint shows. */
async function layAsHinted(page: Page, card: string): Promise<void> {
  await button(page, "Hint").click();
  if ((await handCard(page, card).getAttribute("aria-pressed")) !== "true") await pick(page, card);
  await page.locator(".nomino-cell.target:has(.hint-mark)").click();
  await expect(handCard(page, card)).toHaveCount(0);
  await expect(page.locator(".hint-mark")).toHaveCount(0);
}

test.describe("on a phone", () => {
  test.use(phone);

  test("Force Majeure's lesson, in which an illegal move says why", async ({ page }) => {
    await begin(page, "force-majeure");
    await reach(page, "Match the shape");
    await pick(page, "LP3");
    await pile(page, 1).click();
    await expect(refusal(page)).toContainText("is a Hexagon; pile 1 shows a Circle");
    await expectAccessible(page);
    await expectNoOverflow(page);
    await pick(page, "HT2");
    await pile(page, 1).click();
    await expect(refusal(page)).toContainText("That is allowed, but");
    await playOn(page, "HF1", 1);

    await reach(page, "Run on in Scale");
    await expect(refusal(page)).toHaveCount(0);
    await playOn(page, "HT2", 1);
    await button(page, "End turn").waitFor();
    await playOn(page, "HN2", 1);
    await reach(page, "Draw until you can play");
    await expect(page.getByRole("log")).toContainText("Tutor played");
    await button(page, "Draw").click();
    await handCard(page, "LP4").waitFor();
    await button(page, "Draw").click();
    await reach(page, "Lay a Phase Chord");
    await playOn(page, "HP3", 1);
    await reach(page, "Split off a pile");
    await pick(page, "HL\\");
    await pick(page, "LN4");
    await button(page, "Split off a pile").click();
    await reach(page, "Go out");
    await playOn(page, "LP4", 2);
    await reach(page, "You won");

    await button(page, "Play a bot").click();
    await expect(page).toHaveURL(/\/t\//);
    await page.goto("/learn");
    await expect(page.getByRole("link", { name: "Done: go again, Force Majeure" })).toBeVisible();
    await expect(page.getByRole("link", { name: "Start the lesson" })).toHaveCount(3);
    await expectAccessible(page);
    await expectTouchable(page);
  });

  test("Nomino's lesson, by its hints @slow", async ({ page }) => {
    await begin(page, "nomino");
    await reach(page, "Match the shape");
    await pick(page, "MF2");
    await page.locator('[data-drop="d3"]').click();
    await expect(refusal(page)).toContainText("share no Note");
    await layAsHinted(page, "HP1");
    await reach(page, "Nothing fits? Draw");
    await button(page, "Draw a card").click();
    await reach(page, "Cross a Transition");
    await layAsHinted(page, "MF2");
    await reach(page, "Run on in Scale");
    await layAsHinted(page, "MT3");
    await layAsHinted(page, "MN3");
    await reach(page, "Double Back fits anything");
    await layAsHinted(page, "DB");
    await reach(page, "Go out with a trio");
    await expectAccessible(page);
    for (const card of ["LN4", "MF4", "HP4"]) await layAsHinted(page, card);
    await reach(page, "You won");
  });

  test("Focus!'s lesson, in which a wrong call costs nothing @slow", async ({ page }) => {
    const flip = () => page.locator('.focus-flip[aria-disabled="false"]').tap();
    const call = (harmony: string) => page.locator(`[data-move="call ${harmony}"]`).tap();
    await begin(page, "focus");
    await reach(page, "Take turns to flip");
    await flip();
    await reach(page, "Call the match");
    await call("high");
    await expect(refusal(page)).toContainText("You called Yellow. Wrong");
    await expectAccessible(page);
    await call("low");
    await reach(page, "Be quick");
    await flip();
    await reach(page, "No match? Keep still");
    await page.reload();
    await reach(page, "No match? Keep still");
    await call("mid");
    await expect(refusal(page)).toContainText("just flip");
    await flip();
    await reach(page, "On your own");
    await flip();
    await expect(refusal(page)).toContainText("Look again");
    await call("high");
    await reach(page, "One to go");
    await flip();
    await reach(page, "Take it from their hand");
    await call("mid");
    await reach(page, "You won");
  });

  test("in Focus!'s lesson, the tutor calls before anyone could", async ({ page }) => {
    await page.clock.install();
    await page.goto("/learn/focus");
    await page.evaluate(() => history.replaceState({ lesson: ["flip", "call low"] }, ""));
    await page.reload();
    await reach(page, "Be quick");
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.keyboard.press("f");
    await expect(page.locator(".focus-direction")).toContainText("flip 3");
    await page.clock.runFor(150);
    await expect(page.locator(".focus-line")).toContainText("Tutor called Pink");
    await page.keyboard.press("2");
    await expect(refusal(page)).toContainText("Too late");
  });

  test("the rules at a table are those in force, with our rulings marked @slow", async ({ page }) => {
    await openTable(page, { options: { fouls: "strict", hand: "5" } });
    await button(page, "Rules").tap();
    const rules = page.getByRole("dialog");
    await expect(rules).toContainText("Fouls: Strict");
    await expect(rules).toContainText("Deal five each");
    await expect(rules.getByText("hands the offender a card")).toContainText("Variant");
    await expect(rules.getByText("They choose their cards in turn")).toContainText("Our ruling");
    await expect(rules.getByText("Get rid of all your cards")).not.toContainText("Our ruling");
    await expect(rules).not.toContainText("nobody can foul");
    await expect(rules.getByRole("link", { name: "Phase Chord" }).first()).toHaveAttribute("href", /^\/guide\//);
    await expectAccessible(page);
  });
});

test.describe("at a desk", () => {
  test.use({ ...desktop, colorScheme: "dark" });

  test("Nockwood's lesson, by keys, over a link that fails once @slow", async ({ page }) => {
    async function give(card: string, key: "p" | "s") {
      await handCard(page, card).press("Enter");
      await page.keyboard.press(key);
    }
    await begin(page, "nockwood");
    await reach(page, "Play and draw");
    await page.route("**/lesson", (route) => route.abort(), { times: 1 });
    await give("Di/Co", "p");
    await expect(refusal(page)).toContainText("cannot be reached");
    const hanging = page.waitForRequest("**/lesson");
    await page.route("**/lesson", () => {}, { times: 1 });
    await give("Di/Co", "p");
    await hanging;
    await page.clock.fastForward(5000);
    await expect(refusal(page)).toContainText("not answering");
    await give("Di/Co", "p");
    await reach(page, "Swap for the top card");
    await give("Sh/Di", "s");
    await reach(page, "Nobody may pass");
    await give("He/Sh", "p");
    await expect(refusal(page)).toContainText("Keep your Hearts");
    await give("Di/Sh", "p");
    await reach(page, "Complete your set");
    await page.keyboard.press("h");
    await page.locator(".hand-card:has(.hint-mark)").press("Enter");
    await page.keyboard.press("s");
    await reach(page, "You won");
    await expect(page.getByRole("region", { name: "Lesson" })).toBeFocused();
    await expectAccessible(page);
    await button(page, "Start again").click();
    await reach(page, "Play and draw");
  });

  test("a rules page follows its variants, which have a link @slow", async ({ page }) => {
    await page.goto("/rules/chess");
    await expect(page.getByText("There is no game called “chess”")).toBeVisible();
    await page.getByRole("link", { name: "Read the rules of Force Majeure" }).click();
    await expect(page.getByText("before anyone else does")).toBeVisible();
    await page.getByRole("checkbox", { name: /^Musketeers/ }).check();
    await expect(page).toHaveURL("/rules/force-majeure?musketeers=on");
    await page.reload();
    await expect(page.getByText("No other discard may empty your hand")).toBeVisible();
    await expect(page.getByText("before anyone else does")).toHaveCount(0);
    await expectAccessible(page);
    await page.getByLabel("Turn limit").fill("many");
    await expect(page.getByRole("alert")).toContainText("it takes 1 to 10000");
  });
});
