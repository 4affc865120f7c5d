import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoOverflow, smallPhone, test } from "./harness";

const highCard = `"""The higher card wins."""
game("High Card", deck="standard", players=2)
stock = pile(seen_by="nobody", holds=deck)
played = pile(spread=True)
hand = fan(each="player", seen_by="owner")

def play():
    shuffle(stock)
    deal(3, stock, hand)
    for p in players * 2:
        offer(p, go=True)
        move(hand[p][0], hand[p], played)
    finish(players[0])
`;

const rules = (page: Page) => page.getByRole("textbox", { name: "Rules" });
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const mistakes = (page: Page) => page.getByRole("status", { name: "Mistakes" });
const saved = (page: Page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();

async function openFile(page: Page, text: string | Buffer): Promise<void> {
  await page.goto("/invent");
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "a.game", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(rules(page)).toContainText("game(");
}

async function write(page: Page, text: string): Promise<void> {
  await rules(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function append(page: Page, words: string): Promise<void> {
  await rules(page).press("ControlOrMeta+End");
  await page.keyboard.type(words);
}

async function playEverySeat(page: Page): Promise<void> {
  await button(page, /^\d players$/).click();
  await page.getByLabel("I play").selectOption("Every seat");
  await button(page, "Done").click();
}

/** Presses Go once the table has come to a move. */
async function go(page: Page, cardsPlayed: number): Promise<void> {
  await expect(page.locator('[data-at="at-played"]')).toHaveCount(cardsPlayed);
  await button(page, "Go").press("Enter");
}

test.describe("on a phone", () => {
  test.use(smallPhone);

  test("a form writes a game, which is played and published", async ({ page }) => {
    await page.goto("/");
    await button(page, "Menu").click();
    await page.getByRole("link", { name: "Invent", exact: true }).click();
    await page.getByRole("button", { name: /^Tricks/ }).click();
    await page.getByLabel("What is it called?").fill('Ann\'s "Trumps"');
    await page.getByLabel("Which cards?").selectOption("own");
    await page.getByLabel("How do you win?").selectOption("bid");
    await button(page, "Write my game").click();
    await expect(page.getByText("How many tricks will you take?")).toBeVisible();
    await expectNoOverflow(page);
    await button(page, "Rules").click();
    await expect(mistakes(page)).toContainText("No mistakes in");
    await expectNoOverflow(page);
    await expectAccessible(page);

    await button(page, "Publish").click();
    await page.getByLabel("Credit").fill("By Ann $1.");
    await button(page, "Publish and get a link").click();
    await expect(page).toHaveURL(/\/library\/[\w-]+@\w+$/);
    const published = await (await page.request.get(`/api/v1${new URL(page.url()).pathname}`)).json();
    expect(published).toMatchObject({ title: 'Ann\'s "Trumps"', credit: "By Ann $1." });
    await page.goBack();
    await button(page, "Rules").click();
    await expect(rules(page)).toContainText('by="By Ann $1."');
  });
});

test("the editor helps, and the table follows it @slow", async ({ page }) => {
  await openFile(page, highCard);
  await expect(page.locator(".cm-waiting")).toContainText("offer(p, go=True)");
  await rules(page).getByText("shuffle", { exact: true }).hover();
  await expect(page.getByText("Shuffles a pile.")).toBeVisible();

  await test.step("a bot answers, and a step back takes back both moves", async () => {
    await go(page, 0);
    await expect(page.locator('[data-at="at-played"]')).toHaveCount(2);
    await button(page, "Step back").click();
    await playEverySeat(page);
    await go(page, 0);
    await go(page, 1);
    await button(page, "Show hidden cards").click();
    await expect(page.getByRole("region", { name: "Hidden cards" }).getByRole("img")).toHaveCount(46 + 2);
    await expectAccessible(page);
  });

  await test.step("a mistake is marked, and the table keeps the last version", async () => {
    await append(page, "shuf");
    await expect(page.getByRole("option", { name: "shuffle" })).toBeVisible();
    await expect(mistakes(page)).toContainText("Line 14");
    await expect(page.locator(".cm-lintRange-error")).toHaveText("shuf");
    await expect(page.getByText("this is the last version that ran")).toBeVisible();
  });

  await test.step("an edit keeps the moves that are still legal", async () => {
    await write(page, highCard.replace("go=True", "go=p.seat == 1, stay=True"));
    await expect(page.getByText("Your edit took back 1 move.")).toBeVisible();
    await write(page, highCard.replace("    finish", '    say(f"{played[9]}")\n    finish'));
    await go(page, 2);
  });

  await test.step("a fault in play jumps to its line", async () => {
    await expect(button(page, "Show it on the table")).toBeVisible();
    await rules(page).press("ControlOrMeta+Home");
    await go(page, 3);
    await expect(page.getByText("A fault stopped the game.")).toBeVisible();
    await expect(rules(page)).toBeFocused();
    await expect(page.locator(".cm-activeLine")).toContainText("played[9]");
  });

  await button(page, "Publish").click();
  await button(page, "Publish and get a link").click();
  await expect(page.getByText("Line 13 must be mended first.")).toBeVisible();
});

test("a playtest links to lines and replays, and compares versions @slow", async ({ page, context }) => {
  const faulty = highCard.replace(
    "    finish",
    '    if played.top.rank == 2:\n        say(f"{played[9]}")\n    finish',
  );
  await openFile(page, faulty);
  await button(page, "Playtest").click();
  await button(page, "Run a playtest").click();
  await page.getByRole("article").getByRole("button", { name: "Line 14" }).click({ timeout: 120_000 });
  await expect(page.locator(".cm-activeLine")).toContainText("played[9]");
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Watch a game that shows it" }).first().click();
  await expect(await opened).toHaveTitle(/Replay of High Card/);
  await (await opened).close();

  await write(page, highCard);
  await button(page, "Playtest, and compare").click();
  await expect(page.getByRole("heading", { name: "Against the last version" })).toBeVisible({ timeout: 120_000 });
  await expect(page.getByRole("article").getByRole("button", { name: "Line 14" })).toHaveCount(0);
});

test("nothing typed is lost to a reload, a lost connection or another tab @slow", async ({ page, context }) => {
  await openFile(page, Buffer.from(`\uFEFF${highCard.replaceAll("\n", "\r\n")}`, "utf16le"));
  await saved(page);

  await context.route("**/api/v1/drafts/*", (route) => route.abort());
  await append(page, "# offline");
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await page.reload();
  await expect(rules(page)).toContainText("# offline");

  // The server takes a save, but its answer is lost: that is no other author.
  await context.unrouteAll();
  const lost = page.waitForEvent("requestfailed", (request) => request.method() === "PUT");
  await page.route("**/api/v1/drafts/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await append(page, " unheard");
  await lost;
  await append(page, " again");
  await saved(page);

  const other = await context.newPage();
  await other.goto(page.url());
  await append(other, " second");
  await expect(rules(page)).toContainText("# offline unheard again second");
  await saved(other);
  await other.close();

  const downloaded = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  expect(readFileSync(await (await downloaded).path(), "utf8")).toBe(`${highCard}# offline unheard again second`);

  await button(page, "History").click();
  await page.getByLabel("Earlier version").selectOption("1");
  await expect(page.locator(".cm-changedLine")).toContainText("# offline");
  await button(page, "Go back to this version").click();
  await expect(rules(page)).not.toContainText("# offline");
  await page.goBack();
  await expect(page.getByRole("button", { name: /^High Card/ })).toHaveCount(1);
  await button(page, "Delete High Card").click();
  await button(page, "Delete").click();
  await expect(page.getByRole("heading", { name: "My drafts" })).toBeHidden();
  expect(await (await page.request.get("/api/v1/drafts")).json()).toEqual({ drafts: [] });
});

test("a draft that was changed elsewhere goes on as a copy, even with no room in the browser @slow", async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto("/invent?remix=nockwood");
  await saved(page);
  const first = page.url();
  const path = `/api/v1/drafts/${first.split("/").at(-1)}`;
  await page.request.put(path, { data: { text: highCard, title: "High Card", base: 1 } });
  await append(page, "# mine");
  await expect(page.getByText("Both versions are kept")).toBeVisible();
  await page.keyboard.type(" still");
  await saved(page);
  await page.reload();
  await append(page, "!");
  await expect(rules(page)).toContainText("# mine still!");

  await page.route("**/api/v1/drafts/*", (route) => route.abort());
  await append(page, "?");
  await expect(page.getByRole("alert")).toContainText("save it as a file");
  await page.unrouteAll();
  await page.goto(first);
  await expect(page.getByRole("heading", { name: "High Card" })).toBeVisible();
});
