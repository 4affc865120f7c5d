import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoOverflow, phone, test } from "./harness";

async function openStudio(page: Page) {
  await page.goto("/studio");
  await expect(page.getByText("All 10 checks pass")).toBeVisible();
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

test("a theme is checked as it is edited, mended, saved and opened again", async ({ page }) => {
  await openStudio(page);
  await expect(page.getByRole("img", { name: "The whole deck" }).locator("use")).toHaveCount(56);
  const colour = (await part(page, "LOW")).getByLabel("Colour", { exact: true });

  await colour.fill("#12");
  await expect(page.getByRole("alert")).toContainText("low.colour");
  await expect(page.getByRole("region", { name: "Checks" })).toHaveText(/^Not checked/);
  await colour.fill("#3f8a70");
  await expect(page.getByText("1 check of 10 to mend")).toBeVisible();
  await page.getByRole("button", { name: "Play with it" }).click();
  await expect(page.getByRole("dialog")).toContainText("This theme fails 1 check: Keys of LOW and MID");
  await page.getByRole("button", { name: "Mend it first" }).click();
  await page.getByRole("button", { name: "Print" }).click();
  await expect(page.getByRole("dialog")).toContainText("This theme fails 1 check");
  await page.keyboard.press("Escape");
  await page.getByLabel("Monotone").check();
  await expect(page.locator(".studio-fan use").first()).toHaveAttribute("filter", /studio-vision/);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Use #/ }).click();
  await expect(page.getByText("All 10 checks pass")).toBeVisible();
  const mended = await colour.inputValue();

  await page.getByLabel("Name of the theme").fill("<b>Moss</b>");
  const { name, bytes } = await downloaded(page, "Save");
  expect(name).toBe("b-moss-b.toml");
  await page.getByRole("button", { name: "Suits" }).click();
  await expect(colour).not.toHaveValue(mended);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(colour).toHaveValue(mended);

  await page.getByRole("radio", { name: "Nockwood" }).check();
  await expect(page.getByLabel("Name of the theme")).toHaveValue("Tavern");
  await open(page, toml(bytes));
  await expect(page.getByLabel("Name of the theme")).toHaveValue("<b>Moss</b>");
  await page.reload();
  await expect(page.getByLabel("Name of the theme")).toHaveValue("<b>Moss</b>");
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

test("a theme opens with the drawing that it names", async ({ page }) => {
  await openStudio(page);
  const theme = toml('[suits.coins]\npath = "art/moon.svg"\n');
  await open(page, theme);
  await expect(page.getByText("mine.toml uses the drawing moon.svg")).toBeVisible();
  const buffer = Buffer.from('<svg viewBox="0 0 20 20"><circle cx="10" cy="10" r="8"/></svg>');
  await open(page, { name: "moon.svg", mimeType: "image/svg+xml", buffer }, theme);
  await expect((await part(page, "Coins")).locator("textarea")).toHaveValue(/^m[-\d .]+(c[-\d .]+)+z$/);
});

test("a colour is shown however it is written, and its name must fit it", async ({ page }) => {
  await openStudio(page);
  const low = await part(page, "LOW");
  for (const [written, hex] of Object.entries({ " Teal": "#008080", "0a5": "#00aa55", "#600": "#660000" })) {
    await low.getByLabel("Colour", { exact: true }).fill(written);
    await expect(low.getByLabel("Pick colour")).toHaveValue(hex);
  }
  await expect(page.getByText('LOW is called "Green"')).toBeVisible();
  // However far the page is scrolled, nothing lies over the warning.
  await part(page, "Paper and ink");
  await page.getByLabel("Ink", { exact: true }).focus();
  const rename = page.getByRole("button", { name: "Call it Brown" });
  await expect(rename).toBeInViewport({ ratio: 1 });
  const { x = 0, y = 0 } = (await rename.boundingBox()) ?? {};
  await page.mouse.click(x + 20, y + 20);
  await expect(page.getByText("All 10 checks pass")).toBeVisible();
});

test("a lost connection is said, at the start too, and the checks come back with it @slow", async ({
  page,
  context,
}) => {
  await page.route("**/api/v1/themes/baize", (route) => route.abort(), { times: 1 });
  await page.goto("/studio");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("All 10 checks pass")).toBeVisible();
  await context.setOffline(true);
  await page.getByLabel("Name of the theme").fill("Harbour");
  await expect(page.getByRole("region", { name: "Checks" })).toHaveText(/^Not checked/);
  await context.setOffline(false);
  await expect(page.getByText("All 10 checks pass")).toBeVisible();
});

test("the colour shows through a clear picture, also when it is changed afterwards @slow", async ({ page }) => {
  await openStudio(page);
  const clear = await page.evaluate(() => {
    const canvas = document.createElement("canvas");
    canvas.getContext("2d")?.fillRect(140, 65, 20, 20);
    return canvas.toDataURL();
  });
  const back = await part(page, "Back");
  const buffer = Buffer.from(clear.split(",")[1] ?? "", "base64");
  await back.locator("input[type=file]").setInputFiles({ name: "dot.png", mimeType: "image/png", buffer });
  await expect(page.locator(".art-sprite image")).toHaveCount(1);
  await back.getByLabel("Colour", { exact: true }).fill("red");
  const reds = () =>
    page.locator(".art-sprite image").evaluate(async (drawn: SVGImageElement) => {
      const picture = Object.assign(new Image(), { src: drawn.href.baseVal });
      await picture.decode();
      const pen = new OffscreenCanvas(840, 1140).getContext("2d");
      pen?.drawImage(picture, 0, 0);
      return [10, 570].map((y) => (pen?.getImageData(420, y, 1, 1).data[0] ?? 0) > 200);
    });
  await expect.poll(reds).toEqual([true, false]);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the deck prints and exports @slow", async ({ page, server }) => {
    await openStudio(page);
    await part(page, "Quadrant 1");
    await expectNoOverflow(page);
    await page.getByRole("button", { name: "Print" }).click();
    await page.getByLabel("Move backs right").fill("40");
    await page.getByRole("button", { name: "Download PDF" }).click();
    await expect(page.getByRole("alert")).toContainText("8 mm at most");
    await expectAccessible(page);
    await page.getByRole("checkbox", { name: /^Backs/ }).uncheck();
    const pdf = (await downloaded(page, "Download PDF")).bytes;
    expect(`${pdf.subarray(0, 5)} ${pdf.subarray(-6)}`.trim()).toBe("%PDF- %%EOF");

    await page.getByRole("button", { name: "Export" }).click();
    await page.getByRole("radio", { name: "SVG" }).check();
    const zip = (await downloaded(page, "Download ZIP")).bytes;
    expect(zip.includes("LN1.svg")).toBe(true);
    expect(zip.subarray(-22, -18).toString(), "the record that ends an archive").toBe("PK\x05\x06");

    await page.getByRole("button", { name: "Export" }).click();
    await page.getByRole("radio", { name: "PNG" }).check();
    const begun = page.waitForResponse("**/studio/export");
    await page.getByRole("button", { name: "Download ZIP" }).click();
    await begun;
    await server.kill();
    await expect(page.getByRole("alert")).toContainText("The download was cut off");
  });
});
