import { join as joinPath } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { expect, expectFit, smallPhone, test } from "./harness";
import { tapLink } from "./harness/link";
import { button, handCard, handOf, join, logOf } from "./harness/table";

const pieces = (page: Page) => page.locator(".free-cloth .piece");
const stock = (page: Page) => page.getByRole("button", { name: /^Face-down card, on top of a pile/ });
const faceUp = (page: Page) => page.locator(".free-cloth .piece:not([aria-label*='Face-down'])");
const action = (page: Page, name: string) => page.getByRole("toolbar").getByRole("button", { name, exact: true });
const hand = (page: Page) => page.locator(".hand-card");
const seat = (page: Page, name: string) => page.locator(".free-seats button", { hasText: name });
const choose = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

async function more(page: Page, name: string) {
  await action(page, "More…").click();
  await choose(page, name);
}

async function open(page: Page, prepare?: () => Promise<void>): Promise<void> {
  await page.goto("/free");
  await page.getByLabel("Your name").fill("Ada");
  await prepare?.();
  await button(page, "Open the table").click();
  await expect(stock(page)).toBeVisible();
}

async function seatAndDeal(ada: Page, ben: Page, cards: number): Promise<void> {
  await join(ben, ada.url(), "Ben");
  await expect(seat(ada, "Ben")).toBeVisible();
  await action(ada, "Deal…").click();
  await choose(ada, `${cards}`);
  for (const page of [ada, ben]) await expect(hand(page)).toHaveCount(cards);
}

async function middle(thing: Locator) {
  await thing.hover({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await thing.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** With BAIZE_SCREENS set to a folder, leaves a picture there. */
async function picture(page: Page, name: string) {
  const folder = process.env.BAIZE_SCREENS;
  if (folder) await page.screenshot({ path: joinPath(folder, `free ${name}.png`) });
}

const ranks = ["S", ...[1, 2, 3, 4].flatMap((n) => [..."TNPF"].map((phase) => phase + n)), "\\"];
const rankOf = (card: string) => (card.endsWith("\\") ? 17 : ranks.indexOf(card.slice(1)));
const notesOf = ([, kind, n]: string) =>
  Number(n) ? (kind === "T" ? [Number(n) - 1 || 4, Number(n)] : [Number(n)]) : [];
const inScale = (a: string, b: string) => [1, 17].includes(Math.abs(rankOf(a) - rankOf(b)));
const fits = (card: string, top: string) =>
  inScale(card, top) || rankOf(card) === rankOf(top) || notesOf(card).some((note) => notesOf(top).includes(note));

test("two phones play a whole game of Force Majeure by hand, through a kill @slow", async ({ visitor, server }) => {
  const [ada, ben] = [await visitor(smallPhone), await visitor(smallPhone)];
  await open(ada, async () => {
    await ada.getByText("Which cards").tap();
    await button(ada, "Double Back").tap();
  });
  await picture(ada, "alone");
  await seatAndDeal(ada, ben, 7);
  await action(ada, "Turn up").tap();
  await expect(faceUp(ben)).toHaveCount(1);
  await expectFit(ben);

  let [mover, other] = [ben, ada];
  for (let turn = 1; ; turn++) {
    const top = (await faceUp(mover).locator("[data-card]").getAttribute("data-card")) ?? "";
    let held = await handOf(mover);
    while (!held.some((card) => fits(card, top))) {
      await action(mover, (await stock(mover).isVisible()) ? "Draw" : "Refill the stock").tap();
      await expect(hand(mover)).toHaveCount(held.length + 1);
      held = await handOf(mover);
    }
    const first = held.find((card) => fits(card, top)) ?? "";
    const next = held.find(
      (card) => card[0] === first[0] && inScale(card, first) && Math.max(rankOf(card), rankOf(first)) < 17,
    );
    const laid = next ? [first, next] : [first];
    for (const card of laid) await handCard(mover, card).tap({ position: { x: 12, y: 20 } });
    if (next) {
      await expect(mover.locator(".free-hint")).toContainText("Harmonic Scale");
      await picture(mover, "scale");
    }
    await faceUp(mover).tap();
    await expect(faceUp(other).locator("[data-card]")).toHaveAttribute("data-card", next ?? first);
    if (held.length === laid.length) break;
    if (turn === 3) {
      await server.restart();
      await other.reload();
    }
    await action(mover, "End turn").tap();
    await expect(other).toHaveTitle(/Your turn/);
    [mover, other] = [other, mover];
  }
  const points = (await handOf(other)).length;
  await more(other, "Show my hand to all");
  await expect(mover.getByRole("region", { name: "Cards shown to you" }).locator("li")).toHaveCount(points);
  await picture(mover, "shown");
  await mover.locator(".free-seats button").last().tap();
  await picture(mover, "seat");
  await mover.getByLabel("Points to add").fill(`${points}`);
  await button(mover, "Add").tap();
  await expect(logOf(other)).toContainText(`score by +${points}`);
  await action(mover, "More…").tap();
  await picture(mover, "more");
  await choose(mover, "Gather every card");
  await expect(stock(other)).toHaveAccessibleName(/pile of 54/);
});

test("a drag is seen face down as it happens, and the second to grab is told", async ({ page: ada, visitor }) => {
  const ben = await visitor(smallPhone);
  const link = await tapLink(ben);
  await open(ada);
  await seatAndDeal(ada, ben, 3);
  const from = await middle(stock(ada));
  await ada.mouse.move(from.x, from.y);
  await ada.mouse.down();
  await ada.mouse.move(from.x + 220, from.y, { steps: 3 });
  await expect(ben.locator(".piece.carried")).toContainText("Ada");
  await picture(ben, "carried");
  await action(ben, "Draw").tap();
  await expect(ben.getByText("Ada has hold of those cards.")).toBeVisible();
  await ada.mouse.up();
  await expect(logOf(ben)).toContainText("Ada moved a card");

  await ada.getByRole("button", { name: "Face-down card", exact: true }).click();
  await ada.keyboard.press("p");
  await expect(logOf(ben)).toContainText("Ada peeked at a card");
  const peeked = await ada.locator(".free-shown [data-card]").getAttribute("data-card");
  await picture(ada, "desktop");
  const sent = JSON.stringify(link.received);
  for (const card of [peeked, ...(await handOf(ada))]) expect(sent).not.toContain(JSON.stringify(card));
  expect(sent).toContain(JSON.stringify((await handOf(ben))[0]));

  await action(ben, "Draw").tap();
  await expect(hand(ben)).toHaveCount(4);
  await button(ben, "Undo").tap();
  await expect(logOf(ada)).toContainText("Ben had seen a card by it.");
  await expect(hand(ben)).toHaveCount(3);
});

test("a table is worked by keys, saved as a set-up, replayed and written as a game @slow", async ({ page }) => {
  await open(page, () => page.getByRole("radio", { name: "Standard" }).check());
  const table = page.url();
  await page.keyboard.press("u");
  await faceUp(page).press("Enter");
  await more(page, "Name this area…");
  await page.getByLabel("Name", { exact: true }).fill("Waste <b>");
  await page.keyboard.press("Enter");
  await expect(faceUp(page)).toHaveAccessibleName(/^Waste <b>/);
  await faceUp(page).press("Shift+ArrowDown");
  await expect(logOf(page)).toContainText("Ada moved a card");

  await stock(page).press("Enter");
  await more(page, "Search");
  await button(page, /^ace of spades$/i).click();
  await choose(page, "Take");
  expect(await handOf(page)).toEqual(["AS"]);

  await button(page, "The rules so far").click();
  await page.getByLabel("A new rule").fill('Aces are "high".');
  await choose(page, "Add");
  await expect(page.locator(".free-note li")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await button(page, "This table").click();
  await choose(page, "Save as a set-up");
  await page.getByLabel("Name", { exact: true }).fill("Patience");
  await choose(page, "Save");
  await expect(page.getByText("Saved. It is under")).toBeVisible();

  await page.goto(table.replace("/t/", "/free/"));
  await expect(pieces(page)).toHaveCount(1);
  await button(page, "The end").click();
  await expect(handCard(page, "AS")).toBeVisible();
  await picture(page, "replay");

  await page.goto("/free");
  await button(page, /My set-ups/).click();
  await page.getByRole("dialog").getByText("Patience").click();
  await expect(stock(page)).toHaveAccessibleName(/pile of 51/);
  await button(page, "The rules so far").click();
  await page.getByRole("link", { name: "Write this as a game" }).click();
  await expect(page.locator(".cm-content")).toContainText('label="Waste <b>"');
  await expect(page.locator(".cm-content")).toContainText('Aces are \\"high\\".');
  await expect(hand(page).first()).toBeVisible();
});
