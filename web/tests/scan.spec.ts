import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoOverflow, phone, sizes, slowIf, test } from "./harness";

const photos = new Map<string, Buffer>();

/** A generated photo of rows of cards, in which "~" turns a card round. */
function photo(...rows: string[]): Buffer {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const known =
    photos.get(rows.join()) ?? execFileSync("go", ["run", "./internal/tools/staged/shoot", ...rows], { cwd });
  photos.set(rows.join(), known);
  return known;
}

const hand = () => photo("LN1 MN1 HN1 LP1", "LF1 MS back back");

async function choose(page: Page, buffer: Buffer, name = "photo.jpg") {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a picture" }).click();
  await (await chooser).setFiles({ name, mimeType: "image/jpeg", buffer });
}

async function scan(page: Page, buffer: Buffer) {
  await page.goto("/scan");
  await choose(page, buffer);
}

const label = (page: Page, card: string) => page.getByRole("button", { name: new RegExp(`^${card}, .*: correct$`) });
const topic = (page: Page, name: string) => page.getByRole("radio", { name }).check();

async function pick(page: Page, card: string) {
  await page
    .getByRole("dialog")
    .getByRole("button", { name: new RegExp(`^${card},`) })
    .click();
}

for (const [name, size] of Object.entries(sizes)) {
  test.describe(name + slowIf(name === "desktop"), () => {
    test.use({ ...size, colorScheme: name === "phone" ? "dark" : "light" });

    test("a hand is labelled, named and counted, and a wrong reading is corrected", async ({ page }) => {
      await page.goto("/scan");
      await expect(page.getByText("not the designers' own edition")).toBeVisible();
      await expect(page.getByRole("heading", { name: "Spread the cards out" })).toBeVisible();
      await expectAccessible(page);

      await choose(page, hand());
      await expect(page.getByRole("heading", { name: "6 cards", exact: true })).toBeVisible();
      const groups = page.getByRole("list", { name: "Groups" }).locator("> li");
      await expect(groups.nth(0)).toContainText(/Phase Chord.*LN1.*MN1.*HN1/);
      await expect(groups.nth(1)).toContainText(/Harmonic Quadrant.*LN1.*LP1.*LF1/);
      await expectAccessible(page);
      await expectNoOverflow(page);

      await topic(page, "Points");
      await expect(page.getByText("10 points")).toBeVisible();
      await page.getByRole("group", { name: "Back 1" }).getByRole("button", { name: "The Double Back" }).click();
      await page.getByRole("group", { name: "Back 2" }).getByRole("button", { name: "A face-down card" }).click();
      await expect(page.getByText("20 points")).toBeVisible();

      await label(page, "MS").click();
      await expectAccessible(page);
      await pick(page, "HT3");
      await expect(page.getByText("16 points")).toBeVisible();
      await label(page, "DB").click();
      await page.getByRole("button", { name: "Remove" }).click();
      await expect(page.getByText("6 points", { exact: true })).toBeVisible();
      await page.getByRole("button", { name: "Add a card" }).click();
      await pick(page, "LS");
      await expect(page.getByText("11 points")).toBeVisible();
    });
  });
}

test("someone with no cards can try an example", async ({ page }) => {
  await page.goto("/scan");
  await page.getByRole("button", { name: "Try an example" }).click();
  await expect(page.getByRole("heading", { name: "5 cards", exact: true })).toBeVisible();
  await expect(page.getByRole("link", { name: "Phase Chord" })).toHaveAttribute("href", "/guide/groups#phase-chord");
});

test("it shows what can go on a pile @slow", async ({ page }) => {
  await scan(page, hand());
  await topic(page, "Piles");
  await page
    .getByRole("group", { name: /top card/ })
    .getByRole("button", { name: "LP1" })
    .click();
  await expect(page.getByRole("list", { name: "From your hand, on LP1" }).getByRole("listitem")).toHaveText([
    /LN1/,
    /LF1/,
    /MN1/,
    /HN1/,
  ]);
  await expect(page.getByText("A Phase Chord, on any pile")).toBeVisible();
  await page.getByRole("button", { name: "A pile that is not in the picture" }).click();
  await pick(page, "HF3");
  await expect(page.getByText("No single card of your hand goes here.")).toBeVisible();
});

test("the picture, its corrections and its piles outlast a change of tab, Back and a reload @slow", async ({
  page,
}) => {
  await page.goto("/scan");
  await page.getByRole("button", { name: "Try an example" }).click();
  await label(page, "HN1").click();
  await pick(page, "HF3");
  await topic(page, "Piles");
  await page
    .getByRole("group", { name: /top card/ })
    .getByRole("button", { name: "LP1" })
    .click();
  await topic(page, "Points");
  await topic(page, "Piles");
  const advice = page.getByRole("list", { name: "From your hand, on LP1" }).getByRole("listitem");
  await expect(advice).toHaveCount(3);
  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await page.goBack();
  await expect(advice).toHaveCount(3);
  await page.reload();
  await expect(advice).toHaveCount(3);
  await expect(page.getByRole("img", { name: "Your cards" })).not.toHaveJSProperty("naturalWidth", 0);

  await page.getByRole("button", { name: "My pictures" }).click();
  await page.getByRole("button", { name: "Remove Picture of 5 cards" }).click();
  await page.getByRole("button", { name: "Remove", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Spread the cards out" })).toBeVisible();
});

test("Nockwood's advice has the swap", async ({ page }) => {
  await scan(page, await (await page.request.get("/api/v1/guide/cards.png?printed&cards=Di/Co,Sp/Fl")).body());
  await topic(page, "Piles");
  await page
    .getByRole("group", { name: /top card/ })
    .getByRole("button", { name: "Di/Co" })
    .click();
  await expect(page.getByRole("list", { name: "Swaps for Di/Co" })).toContainText("if Spades or Flags lies below");
});

test("it finds the cards that do not fit a Nomino layout, and takes one placed by hand @slow", async ({ page }) => {
  await scan(page, photo("LP1 LF1 ~MT2 HN2", "HN1 . . HP2"));
  await topic(page, "Nomino");
  await expect(page.getByText("Of 5 pairs of touching cards, 2 do not fit.")).toBeVisible();
  await expect(page.getByRole("button", { name: /^MT2, .*does not fit/ })).toBeVisible();
  await expectAccessible(page);

  await label(page, "MT2").click();
  await page.getByRole("button", { name: "Remove" }).click();
  const middle = { x: 0.595, y: 0.33 };
  const picture = page.getByRole("img", { name: "Your cards" });
  const box = (await picture.boundingBox()) ?? { width: 0, height: 0 };
  await picture.click({ position: { x: middle.x * box.width, y: middle.y * box.height } });
  await pick(page, "MT2");
  await expect(page.getByText("Everything fits: 5 pairs")).toBeVisible();
  await label(page, "MT2").focus();
  for (let i = 0; i < 20; i++) await page.keyboard.press("ArrowDown");
  await expect(page.getByText("Everything fits: 5 pairs")).toBeHidden();
});

test("a refused picture says why, and loses nothing @slow", async ({ page }) => {
  await scan(page, photo());
  await expect(page.getByText("No cards found.")).toBeVisible();
  await choose(page, hand());
  await expect(label(page, "LN1")).toBeVisible();
  await choose(page, Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), "IMG_0001.HEIC");
  await expect(page.getByRole("alert")).toContainText(/HEIC.*export it as a JPEG/);
  await expect(label(page, "LN1")).toBeVisible();
});

test("labels follow a photo that its EXIF data turns", async ({ page }) => {
  const quarterTurn = "ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000";
  await scan(page, Buffer.concat([hand().subarray(0, 2), Buffer.from(quarterTurn, "hex"), hand().subarray(2)]));
  const [first, last] = [await label(page, "LN1").boundingBox(), await label(page, "LP1").boundingBox()];
  expect((last?.y ?? 0) - (first?.y ?? 0)).toBeGreaterThan(200);
  const picture = await page.getByRole("img", { name: "Your cards" }).boundingBox();
  expect(picture?.height).toBeGreaterThan(picture?.width ?? 0);
});

test("over plain HTTP, a phone still has its camera picker", async ({ visitor }) => {
  const page = await visitor(phone);
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "mediaDevices"));
  await page.goto("/scan");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Take a photo" }).click();
  expect(await (await chooser).element().getAttribute("capture")).toBe("environment");
  await expect(page.getByRole("button", { name: "Live camera" })).toHaveCount(0);
});

test("the live camera labels what it sees, and is turned off after @slow", async ({ page }) => {
  await page.goto("/scan");
  const stream = await page.evaluateHandle(async (jpeg) => {
    const image = new Image();
    image.src = `data:image/jpeg;base64,${jpeg}`;
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    setInterval(() => canvas.getContext("2d")?.drawImage(image, 0, 0), 200);
    const stream = canvas.captureStream();
    navigator.mediaDevices.getUserMedia = async () => stream;
    return stream;
  }, hand().toString("base64"));
  await page.getByRole("button", { name: "Live camera" }).click();
  await expect(page.getByText("8 cards in view")).toBeVisible();
  await page.getByRole("button", { name: "Use this picture" }).click();
  await expect(label(page, "MS")).toBeVisible();
  expect(await stream.evaluate(({ active }) => active)).toBe(false);
});
