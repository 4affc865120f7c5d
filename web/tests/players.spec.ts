import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectFit, smallPhone, test } from "./harness";
import { button, handOf, openTable } from "./harness/table";

const confirm = (page: Page, name: string) => page.getByRole("dialog").getByRole("button", { name }).click();

async function saved(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path(), "utf8");
}

test("a player's seat follows them to a phone, and leaves it when that is signed out", async ({ page, visitor }) => {
  const table = await openTable(page, { seats: [{ name: "Ada" }, { bot: "easy" }] });
  const hand = await handOf(page);
  await page.goto("/me");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Continue").dblclick();
  await button(page, "Add a device").click();

  const phone = await visitor(smallPhone);
  await phone.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await button(phone, "Yes, that is me").tap();
  const digits = await phone.locator(".me-digits").innerText();
  await phone.reload();
  await page.getByLabel("The four digits").fill(digits);
  await button(page, "Add the device").click();
  await expect(page.getByText("The device is added.")).toBeVisible();
  await phone.locator(`a[href="${table}"]`).first().tap();
  expect(await handOf(phone)).toEqual(hand);

  await page.locator(".me-devices li").last().getByRole("button").click();
  await confirm(page, "Sign out");
  await expect(phone.locator(".hand-card")).toHaveCount(0);
  await phone.goto("/me");
  await expect(phone.getByRole("heading", { name: "New here?" })).toBeVisible();
});

test("a recovery key brings a player back, who downloads their data and deletes themselves @slow", async ({
  page,
  visitor,
}) => {
  await page.goto("/me");
  await page.getByLabel("Your name").fill("Ada <i>");
  await button(page, "Continue").click();
  await button(page, "Make a recovery key").click();
  const file = await saved(page, "Save as a file");

  const phone = await visitor(smallPhone);
  await phone.goto("/me/join");
  await phone.getByLabel("Code or recovery key").fill(file);
  await button(phone, "Continue").tap();
  await button(phone, "Yes, that is me").tap();
  await expect(phone.getByText("This device now plays as Ada <i>.")).toBeVisible();
  await phone.goto("/me");
  const { player, devices } = JSON.parse(await saved(phone, "Download my data"));
  expect([player.name, devices.length]).toEqual(["Ada <i>", 2]);
  await expectFit(phone);

  await button(phone, "Delete my player").tap();
  await phone.getByLabel("I understand").check();
  await confirm(phone, "Delete for good");
  await expect(phone.getByText("Your player is deleted.")).toBeVisible();
  await page.goto(`/players/${player.id}`);
  await expect(page.getByText("This player has deleted themselves.")).toBeVisible();
});
