import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectFit, smallPhone, test } from "./harness";
import { button } from "./harness/table";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const confirm = (page: Page, name: string) => page.getByRole("dialog").getByRole("button", { name }).click();
const rows = (page: Page) => page.getByRole("table").locator("tbody tr");

async function giveName(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

async function startClub(page: Page): Promise<string> {
  await page.goto("/clubs");
  await button(page, "Start a club").click();
  await giveName(page, "Ada");
  await page.getByLabel("Name of the club").fill("Thursday <b>cards</b>");
  await button(page, "Start the club").dblclick();
  await expect(page.getByRole("heading", { name: "Thursday <b>cards</b>" })).toBeVisible();
  return page.getByLabel("Link", { exact: true }).inputValue();
}

async function joinClub(page: Page, invitation: string, name: string) {
  await page.goto(invitation);
  await button(page, "Join the club").click();
  await giveName(page, name);
  await expect(page.getByRole("heading", { name: "Open tables" })).toBeVisible();
}

/** Plays Leduc so that the winner is known: one raises, and the other folds. */
async function foldTo(winner: Page, loser: Page) {
  const move = (page: Page, name: RegExp) => page.locator(".prompt.mine").getByRole("button", { name });
  await expect(async () => {
    if (await move(winner, /raise/i).isVisible()) await move(winner, /raise/i).click();
    else if (await move(loser, /fold/i).isVisible()) await move(loser, /fold/i).click();
    else if (await move(loser, /call/i).isVisible()) await move(loser, /call/i).click();
    expect(await winner.locator(".outcome").isVisible()).toBe(true);
  }).toPass({ intervals: [100] });
}

test("an organiser runs a tournament, and a member follows it on a phone", async ({ page: ada, visitor, server }) => {
  const invitation = await startClub(ada);
  const ben = await visitor(smallPhone);
  await joinClub(ben, invitation, "=Ben");

  await link(ada, "Tournaments").click();
  await button(ada, "New tournament").click();
  await ada.getByLabel("Name of the tournament").fill("Winter cup");
  await ada.getByLabel("Round robin").check();
  await ada.getByRole("combobox", { name: "Game" }).selectOption({ label: "Leduc Poker" });
  await expect(ada.getByRole("radio", { name: "3" })).toHaveCount(0);
  await button(ada, "Open it for entries").dblclick();
  await button(ada, "Enter the tournament").click();
  await button(ada, "Start the tournament").click();
  await confirm(ada, "Start the tournament");
  await expect(ada.getByRole("alert")).toContainText("only 1 player has entered");

  await link(ben, /Winter cup/).click();
  await button(ben, "Enter the tournament").dblclick();
  await expect(ben.getByText("You have entered.")).toBeVisible();
  await expect(ada.getByText("2 players have entered.")).toBeVisible();
  await confirm(ada, "Start the tournament");
  await expect(link(ben, "Go to your table")).toBeVisible();
  await expectFit(ben);

  await Promise.all([ada, ben].map((page) => link(page, "Go to your table").click()));
  await foldTo(ada, ben);
  await Promise.all(
    [ada, ben].map((page) =>
      page
        .getByRole("link", { name: /Winter cup/ })
        .first()
        .click(),
    ),
  );
  await expect(ben.getByText("First place:")).toContainText("Ada");

  await server.restart();
  await button(ada, "Correct the result").click();
  await ada.getByRole("checkbox", { name: /Ada/ }).uncheck();
  await ada.getByRole("checkbox", { name: /Ben/ }).check();
  await confirm(ada, "Save the result");
  await expect(ben.getByText("First place:")).toContainText("=Ben");
  await expect(button(ben, "Correct the result")).toHaveCount(0);

  await link(ben, "Thursday <b>cards</b>").click();
  await link(ben, "Standings").click();
  await expect(rows(ben)).toContainText(["=Ben", "Ada"]);
  const [saved] = await Promise.all([ben.waitForEvent("download"), button(ben, "Save as CSV").click()]);
  expect(await readFile(await saved.path(), "utf8")).toMatch(/^1,'=Ben,#\w+,1,1,1\r$/m);
  await ben.getByRole("combobox").selectOption({ label: "Ratings: Leduc Poker" });
  await expect(rows(ben).first()).toContainText(/=Ben.*15\d\d\?/);
  await expectFit(ben);
});

test("a private club is closed to strangers, old links and removed members @slow", async ({ page: ada, visitor }) => {
  const invitation = await startClub(ada);
  const [ben, eve] = await Promise.all([visitor(smallPhone), visitor()]);
  await joinClub(ben, invitation, "Ben");
  await button(ben, "New table").click();
  await button(ben, "Make the table").click();
  await expect(ben).toHaveURL(/\/t\//);
  await expect(ada.getByRole("link", { name: /seats? free/ })).toContainText("Ben");
  await ben.goBack();

  await link(ada, "Members").click();
  await button(ada, "Replace the link").click();
  await confirm(ada, "Replace the link");
  await expect(ada.getByLabel("Link", { exact: true })).not.toHaveValue(invitation);
  await eve.goto(invitation);
  await expect(eve.getByRole("alert")).toContainText("This link no longer works.");
  await eve.goto(ada.url());
  await expect(eve.getByRole("alert")).toContainText("There is no such club, or it is private.");

  await button(ada, /Options for Ben/).click();
  await button(ada, "Remove from the club").click();
  await expect(ben.getByRole("alert")).toContainText("There is no such club, or it is private.");
});
