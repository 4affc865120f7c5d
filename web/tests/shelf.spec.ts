import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoOverflow, phone, test } from "./harness";
import { button, openTable } from "./harness/table";

const themeName = (page: Page) => page.getByLabel("Name of the theme");
const shelf = (page: Page, title: string, items: number) => button(page, `${title} (${items})`);
const shelved = (page: Page) => page.getByRole("dialog").locator(".shelf-item strong");

const places = (page: Page) =>
  page
    .locator(".guide-surface button")
    .evaluateAll((cards) => cards.map((card) => `${card.ariaLabel} ${card.style.transform}`));

async function openLayout(page: Page, address = "/guide/layout") {
  await page.goto(address);
  await expect(page.locator(".guide-surface button")).toHaveCount(55);
  return places(page);
}

async function turn(page: Page, card: string) {
  await button(page, card).press("r");
  return places(page);
}

/** A picture of noise, which no format packs. */
async function noise(page: Page) {
  const data = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 840, height: 1140 });
    const pixels = new ImageData(840, 1140);
    for (let i = 0; i < pixels.data.length; i++) pixels.data[i] = i % 4 === 3 ? 255 : 256 * Math.random();
    canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.9);
  });
  return { name: "noise.jpg", mimeType: "image/jpeg", buffer: Buffer.from(data.split(",")[1] ?? "", "base64") };
}

test.describe("on a phone", () => {
  test.use(phone);

  test("starting from another theme leaves mine on the shelf, until I remove it @slow", async ({ page }) => {
    await page.goto("/studio");
    await themeName(page).fill("Harbour");
    await button(page, "Suits").tap();
    await expect(themeName(page)).toHaveValue("Suits");
    await page.reload();
    await expect(themeName(page)).toHaveValue("Suits");
    await themeName(page).fill("Meadow");
    await shelf(page, "My themes", 2).tap();
    await expect(shelved(page)).toHaveText(["Meadow", "Harbour"]);
    await expectAccessible(page);
    await expectNoOverflow(page);
    await button(page, "Remove Meadow").tap();
    await button(page, "Keep").tap();
    await button(page, "Remove Meadow").tap();
    await button(page, "Remove").tap();
    await expect(shelved(page)).toHaveText(["Harbour"]);
    await page.reload();
    await expect(themeName(page)).toHaveValue("Harbour");
    await expect(shelf(page, "My themes", 1)).toBeVisible();
  });
});

test("a theme with four large pictures is kept, and shows at a table @slow", async ({ page }) => {
  await page.goto("/studio");
  const picture = await noise(page);
  expect(picture.buffer.length).toBeGreaterThan(490_000);
  for (let i = 0; i < 4; i++) await page.locator("[accept='image/*']").nth(i).setInputFiles(picture);
  await expect(page.getByRole("button", { name: "Remove it", includeHidden: true })).toHaveCount(4);
  await button(page, "Play with it").click();
  await button(page, "Play with it anyway").click();
  await expect(page.getByText("now show Baize")).toBeVisible();
  await openTable(page);
  await expect(page.locator(".hand use").first()).toHaveAttribute("href", /^#art-own/);
  await expect(page.locator(".art-sprite image")).toHaveCount(4);
  await page.goto("/studio");
  await expect(page.getByRole("button", { name: "Remove it", includeHidden: true })).toHaveCount(4);
});

test("full storage is said at once, loses nothing that was kept, and is tried again", async ({ page, baseURL }) => {
  await page.goto("/rules");
  const browser = await page.context().newCDPSession(page);
  const allow = (quotaSize: number) =>
    browser.send("Storage.overrideQuotaForOrigin", { origin: baseURL ?? "", quotaSize });
  await allow(300_000);
  await page.goto("/studio");
  await themeName(page).fill("Harbour");
  await page
    .locator("[accept='image/*']")
    .last()
    .setInputFiles(await noise(page));
  const warning = page.getByRole("alert").filter({ hasText: "storage is full, so your theme is not kept" });
  await expect(warning).toBeVisible();
  await button(page, "Play with it").click();
  await expect(page.getByText("your tables will not show it")).toBeVisible();

  const other = await page.context().newPage();
  await other.goto("/studio");
  await expect(themeName(other)).toHaveValue("Harbour");
  const pictures = other.getByRole("button", { name: "Remove it", includeHidden: true });
  await expect(pictures).toHaveCount(0);
  await allow(100_000_000);
  await button(page, "Try again").click();
  await expect(warning).toBeHidden();
  await expect(pictures).toHaveCount(1);
  await expect(shelf(other, "My themes", 1)).toBeVisible();
});

test("where storage is refused, the tools work and say so", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const before = await openLayout(page);
  expect(await turn(page, "LOW Solid")).not.toEqual(before);
  await expect(page.getByRole("alert")).toContainText("refuses to store anything, so your layout is not kept");
});

test("two tabs follow one theme, keep two apart, and keep both of two changes made at once @slow", async ({
  page,
  context,
}) => {
  await page.goto("/studio");
  await themeName(page).fill("Harbour");
  const other = await context.newPage();
  await other.goto("/studio");
  await themeName(other).fill("Harbour at night");
  await expect(themeName(page)).toHaveValue("Harbour at night");
  await expect(button(page, "Undo")).toBeDisabled();

  await button(other, "Monotone").click();
  await expect(themeName(other)).toHaveValue("Monotone");
  await themeName(other).fill("Slate");
  await expect(shelf(page, "My themes", 2)).toBeVisible();
  await page.reload();
  await expect(themeName(page)).toHaveValue("Harbour at night");

  // A tab that has yet to hear of the other's change.
  const late = await context.newPage();
  await late.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  await late.goto("/studio");
  await expect(themeName(late)).toHaveValue("Slate");
  await themeName(other).fill("Slate one");
  await themeName(late).fill("Slate two");
  await shelf(page, "My themes", 3).click();
  await expect(shelved(page)).toHaveText(["Slate two", "Slate one", "Harbour at night"]);
  await expect(themeName(other)).toHaveValue("Slate one");
});

test("a friend's layout never replaces mine, and the first shuffle stays @slow", async ({ page, visitor }) => {
  const shuffle = await openLayout(page);
  expect(await openLayout(page)).toEqual(shuffle);
  const mine = await turn(page, "LOW Solid");

  const friend = await visitor();
  await openLayout(friend);
  await button(friend, "Ring").click();
  await button(friend, "Copy link").click();
  expect(await openLayout(page, friend.url())).toEqual(await places(friend));
  expect(await openLayout(page)).toEqual(mine);
  await openLayout(page, friend.url());
  const changed = await turn(page, "MID Solid");
  expect(await openLayout(page)).toEqual(changed);

  await button(page, "Grid").click();
  await page.reload();
  await shelf(page, "My layouts", 2).click();
  await shelved(page).last().click();
  await expect.poll(() => places(page)).toEqual(mine);
});

test("what Baize kept in localStorage moves to the shelves, whole and once @slow", async ({ page, request }) => {
  const theme = { ...(await (await request.get("/api/v1/themes/suits")).json()), name: "Harbour" };
  const nockwood = { ...(await (await request.get("/api/v1/themes/midnight")).json()), name: "Owl" };
  const played = { theme: { ...theme, name: "Played" }, options: {} };
  const own = await (await request.post("/api/v1/studio/preview", { data: played })).json();
  await openLayout(page);
  await button(page, "Spiral").click();
  await button(page, "Copy link").click();
  const spiral = await places(page);
  const layout = new URL(page.url()).searchParams.get("cards");
  const file = "game = 'nomino' # by hand";
  const variants = [2, 3].map((players) => ({ players, options: { hand: "5" } }));
  const earlier = {
    "studio.deck": "nockwood",
    "studio.draft.nogame": theme,
    "studio.draft.nockwood": nockwood,
    "theme.own.nogame": own,
    "theme.nogame": own.id,
    "guide.layout.nogame": layout,
    "lab.draft": {
      question: "Why?",
      game: "nockwood",
      measure: "turns",
      bot: "easy",
      games: 1000,
      deep: true,
      variants,
    },
    "lab.file": file,
    "lab.editor": "file",
  };
  await page.goto("/api/v1/server");
  await page.evaluate((all) => {
    for (const storage of [localStorage, sessionStorage]) storage.clear();
    for (const [key, value] of Object.entries(all)) localStorage.setItem(`baize.${key}`, JSON.stringify(value));
    const frame = { state: "done", question: "An old question", answer: "<p>An old answer</p>" };
    sessionStorage.setItem("baize.lab.run", JSON.stringify({ source: "", frame, trail: [] }));
  }, earlier);

  for (const _ of ["taken up", "from the shelf"]) {
    await page.goto("/studio");
    for (const [deck, name] of [
      ["Nockwood", "Owl"],
      ["NoGame", "Harbour"],
    ] as const) {
      await page.getByRole("radio", { name: deck }).check();
      await expect(themeName(page)).toHaveValue(name);
      await expect(shelf(page, "My themes", 1)).toBeVisible();
    }
    expect(await openLayout(page)).toEqual(spiral);
    await expect(page.locator(".guide-surface use").first()).toHaveAttribute("href", new RegExp(own.id));
    await page.goto("/lab/study");
    await expect(page.getByText("An old answer")).toBeVisible();
    await page.goto("/lab");
    await expect(page.getByLabel("Study file")).toHaveValue(file);
  }
  await page.getByRole("radio", { name: "Form" }).check();
  await expect(page.getByLabel("Your question")).toHaveValue("Why?");
  await expect(page.locator(".lab-list li")).toHaveText([/2 players.*5/, /3 players.*5/]);
  const left = await page.evaluate(() => Object.keys(localStorage));
  expect(left.filter((key) => /draft|own|guide\.layout|lab\./.test(key))).toEqual([]);
});
