import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoOverflow, phone, test } from "./harness";

async function openStudio(page: Page) {
  await page.goto("/studio");
  await expect(page.getByText("All 9 checks pass")).toBeVisible();
}

async function part(page: Page, title: string) {
  await page.locator("summary", { hasText: title }).first().click();
  return page.getByRole("group", { name: title, exact: true });
}

async function downloaded(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

function open(page: Page, ...files: { name: string; mimeType: string; buffer: Buffer }[]) {
  return page.locator("input[type=file][multiple]").setInputFiles(files);
}

const toml = (text: string | Buffer) => ({
  name: "mine.toml",
  mimeType: "application/toml",
  buffer: Buffer.from(text),
});

test("a design is checked as it is edited, mended, saved and opened again", async ({ page }) => {
  await openStudio(page);
  await expect(page.getByRole("img", { name: "The whole deck" }).locator("use")).toHaveCount(56);
  const colour = (await part(page, "LOW")).getByLabel("Colour", { exact: true });

  await colour.fill("#12");
  await expect(page.getByRole("alert")).toContainText("low.colour");
  await colour.fill("#3f8a70");
  await expect(page.getByText("1 check of 9 to mend")).toBeVisible();
  await page.getByRole("button", { name: "Print" }).click();
  await expect(page.getByRole("dialog")).toContainText("This design fails 1 check");
  await page.keyboard.press("Escape");
  await page.getByLabel("Monotone").check();
  await expect(page.locator(".studio-fan use").first()).toHaveAttribute("filter", /studio-vision/);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Use #/ }).click();
  await expect(page.getByText("All 9 checks pass")).toBeVisible();
  const mended = await colour.inputValue();

  await page.getByLabel("Name of the design").fill("<b>Moss</b>");
  const { name, bytes } = await downloaded(page, "Save");
  expect(name).toBe("b-moss-b.toml");
  await page.getByRole("button", { name: "Suits" }).click();
  await expect(colour).not.toHaveValue(mended);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(colour).toHaveValue(mended);

  await page.getByRole("radio", { name: "Nockwood" }).check();
  await expect(page.getByLabel("Name of the design")).toHaveValue("Tavern");
  await open(page, toml(bytes));
  await expect(page.getByLabel("Name of the design")).toHaveValue("<b>Moss</b>");
  await page.reload();
  await expect(page.getByLabel("Name of the design")).toHaveValue("<b>Moss</b>");
});

test("a theme opens with the picture that it names", async ({ page }) => {
  await openStudio(page);
  const theme = toml('deck = "nockwood"\n[back]\ncolour = "navy"\nimage = "art/back.png"\n');
  await open(page, theme);
  await expect(page.getByText("mine.toml uses the picture back.png")).toBeVisible();
  await open(page, theme, { name: "back.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(page.locator(".art-sprite image")).toHaveCount(1);
  expect((await downloaded(page, "Save")).bytes.toString()).toContain("data:image/jpeg;base64,");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the deck prints and exports", async ({ page }) => {
    await openStudio(page);
    await part(page, "Quadrant 1");
    await expectNoOverflow(page);
    await page.getByRole("button", { name: "Print" }).click();
    await page.getByLabel("Move backs right").fill("40");
    await page.getByRole("button", { name: "Download PDF" }).click();
    await expect(page.getByRole("alert")).toContainText("8 mm at most");
    await expectAccessible(page);
    await page.getByLabel("Move backs right").fill("-1.5");
    expect((await downloaded(page, "Download PDF")).bytes.subarray(0, 5).toString()).toBe("%PDF-");

    await page.getByRole("button", { name: "Export" }).click();
    await page.getByRole("radio", { name: "SVG" }).check();
    expect((await downloaded(page, "Download ZIP")).bytes.includes("LN1.svg")).toBe(true);
  });
});
