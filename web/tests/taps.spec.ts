import type { Page } from "@playwright/test";
import type { View } from "../src/api/force-majeure.gen";
import type { Sight } from "../src/api/wire.gen";
import { expect, slowIf, smallPhone, test } from "./harness";
import { hurry } from "./harness/hurry";
import { button, canMove, handCard, handOf, logOf, openTable, pick, playToEnd } from "./harness/table";

test.use(smallPhone);

const told = (page: Page, words: string | RegExp) => () => expect(logOf(page)).toContainText(words);
const shown = (page: Page, selector: string) => () => page.locator(selector).first().waitFor();
const tables = (asked: string[]) => asked.filter((request) => request === "POST /tables");

/** A card that can be played, and that the next in its Scale can follow. */
function runFrom({ legal, view }: Sight): string | undefined {
  const leads = (card: string) => (view as View).hand.includes(card.replace("N", "P"));
  return legal.flatMap((move) => /^play (.N\d) 1$/.exec(move)?.[1] ?? []).find(leads);
}

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  test.describe(`a double tap counts once (motion: ${reducedMotion})${slowIf(reducedMotion !== "reduce")}`, () => {
    test.use({ contextOptions: { reducedMotion } });

    test("on the boards @slow", async ({ page }) => {
      const { link, doubleTap } = await hurry(page);
      let card: string | undefined;
      await openTable(page, {
        options: { hand: "12" },
        until(sight) {
          card = runFrom(sight);
          return card !== undefined && !canMove(/^(chord|split)/)(sight);
        },
      });
      await pick(page, card ?? "");
      expect(await doubleTap(button(page, "Play it"), shown(page, ".playable"))).toEqual([`play ${card} 1`]);
      expect(await doubleTap(button(page, "End turn"), told(page, /Wren|Finch/))).toEqual(["end"]);

      await openTable(page, { game: "nockwood", until: canMove(/^play/) });
      await handOf(page);
      const play = link.legal().find((move) => move.startsWith("play")) ?? "";
      // The first card may always be swapped too, so a double tap only picks it.
      expect(await doubleTap(handCard(page, play.slice(5)))).toEqual([]);
      expect(await doubleTap(button(page, "Play and draw"), told(page, "You played"))).toEqual([play]);

      await openTable(page, { game: "nomino", options: { table: "4x4" }, seats: [{ bot: "easy" }, { name: "Ada" }] });
      const starting = () => page.getByText("starts the game").waitFor();
      expect(await doubleTap(button(page, /^Put it on/), starting)).toEqual([expect.stringMatching(/^stock/)]);
      const cell = page.locator(".nomino-cell.target, .nomino-cell.open").nth(5);
      expect(await doubleTap(cell, told(page, "You started"))).toEqual([expect.stringMatching(/^start/)]);

      // The tap that lays a card puts it under the finger, where a second would inspect it.
      await openTable(page, { game: "nomino", options: { table: "4x4" }, seats: [{ bot: "easy" }, { name: "Ada" }] });
      expect(await doubleTap(button(page, /^Put it on/), starting)).toEqual([expect.stringMatching(/^stock/)]);
      await cell.tap();
      expect(await doubleTap(cell)).toEqual([expect.stringMatching(/^start/)]);
      await told(page, "You started")();
      await expect(page.getByRole("dialog")).toBeHidden();
    });

    test("on the way to a table, and at it", async ({ page, visitor }) => {
      const { doubleTap } = await hurry(page);
      await page.goto("/");
      await doubleTap(page.getByRole("button", { name: "Play with friends" }).first());
      await page.getByRole("radio", { name: "4", exact: true }).check();
      await page.getByLabel("Your name").fill("Ada");
      expect(tables(await doubleTap(page.locator(".dialog-actions .primary"), shown(page, ".lobby")))).toHaveLength(1);

      const ivy = await visitor({ ...smallPhone, reducedMotion });
      const guest = await hurry(ivy);
      const seated = (name: string) => () => ivy.locator(".person", { hasText: name }).first().waitFor();
      await ivy.goto(page.url());
      await ivy.getByLabel("Your name").fill("Ivy");
      expect(await guest.doubleTap(button(ivy, "Sit down"), seated("Ivy"))).toEqual(["POST /me", "sit"]);
      await ivy.getByText("Someone else plays on this device").tap();
      await ivy.getByLabel("Their name").fill("Jo");
      expect(await guest.doubleTap(button(ivy, "Seat them"), seated("Jo"))).toEqual(["sit"]);

      expect(await doubleTap(button(page, /^Deal/), shown(page, ".hand-card"))).toEqual(["start"]);
      await doubleTap(button(page, "Players and invitation"));
      await doubleTap(button(page, "Options for Ada"));
      expect(await doubleTap(button(page, "Leave this seat"))).toEqual([]);
      await expect(button(page, /Press again/)).toBeVisible();
    });

    test("after a game, in a lesson and in the Lab @slow", async ({ page }) => {
      const { doubleTap } = await hurry(page);
      await openTable(page, { game: "nockwood", options: { "turn-limit": "2" }, until: canMove(/^play/) });
      await playToEnd(page);
      const dealt = () => page.locator(".outcome").waitFor({ state: "hidden" });
      expect(await doubleTap(button(page, "Rematch"), dealt)).toEqual(["ready"]);

      await page.goto("/rules/nockwood");
      expect(tables(await doubleTap(button(page, "Play a bot"), shown(page, ".hand-card")))).toHaveLength(1);
      await page.goto("/");
      const hide = page.locator(".home-tables button.icon-only");
      await expect(hide).toHaveCount(2);
      const hidden = () => expect(hide).toHaveCount(1);
      expect(await doubleTap(hide.first(), hidden)).toHaveLength(1);
      await hidden();

      await page.goto("/learn/focus");
      expect(await doubleTap(button(page, "Deal the cards"))).toEqual([]);
      await expect(page.locator(".lesson-refusal")).toHaveCount(0);

      await page.goto("/lab");
      await page.getByRole("radio", { name: "1,000", exact: true }).check();
      await page.getByLabel("Skill and drama too").uncheck();
      let studies = 0;
      page.on("websocket", () => studies++);
      await doubleTap(button(page, "Run the study"));
      await page.getByRole("heading", { name: "Method" }).waitFor();
      expect(studies).toBe(1);
      const variant = page.getByRole("button", { name: /^Play this variant/ }).first();
      expect(tables(await doubleTap(variant, shown(page, ".hand-card")))).toHaveLength(1);
    });
  });
}

test("a quick player is not held back @slow", async ({ page }) => {
  const { link, doubleTap, stopClock } = await hurry(page);
  await openTable(page, { game: "nockwood", until: canMove(/^play/) });
  await handOf(page);
  // No time passes from here on, so whatever made a player wait would wait for ever.
  await stopClock();
  const play = link.legal().find((move) => move.startsWith("play")) ?? "";
  await handCard(page, play.slice(5)).tap({ position: { x: 20, y: 20 } });
  await button(page, "Play and draw").tap();
  await told(page, "You played")();
  await button(page, "Rules").tap();
  await page.keyboard.press("Escape");
  await button(page, "Rules").press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();

  await page.goto("/replay/example");
  await doubleTap(button(page, "Next move"));
  await expect(page).toHaveURL(/move=2/);

  await openTable(page, { game: "focus", seats: [{ name: "Ada" }, { name: "Ben" }], settings: { openMillis: 200 } });
  await stopClock();
  for (const flips of [1, 2, 3]) {
    await page.locator('.focus-flip[aria-disabled="false"]').tap();
    await expect(page.locator(".focus-direction")).toContainText(`flip ${flips}`);
  }
});

test("under strict fouls, only the labelled button plays early @slow", async ({ page, visitor }) => {
  const { link } = await hurry(page);
  const ben = await visitor();
  const path = await openTable(ben, { options: { fouls: "strict" }, seats: [{ name: "Ben" }, {}] });
  await page.goto(path);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Sit down").tap();
  const [card = ""] = await handOf(page);
  expect(link.legal()).toContain("early");
  const refused = () => link.received.filter(({ type }) => type === "refused").length;
  const slips = [
    () => button(page, /^Stock/).tap(),
    () => page.keyboard.press("e"),
    () => page.keyboard.press("d"),
    () => pick(page, card).then(() => button(page, /^Pile 1/).tap()),
  ];
  for (const [i, slip] of slips.entries()) {
    await slip();
    await expect.poll(refused).toBe(i + 1);
  }
  expect(link.moves()).not.toContain("early");
  await button(page, "Play early: a foul").tap();
  await told(page, "played too early")();
});
