import type { Locator, Page } from "@playwright/test";
import { expect, phone, test } from "./harness";
import { tapLink } from "./harness/link";
import { button, canMove, handCard, handOf, logOf, openForTwo, openTable, pick, pile, playTurn } from "./harness/table";

const long = { hand: "12" };

async function corner(target: Locator) {
  const { x, y } = (await target.boundingBox()) ?? { x: 0, y: 0 };
  return { x: x + 26, y: y + 26 };
}

async function lift(page: Page, card: string) {
  const { x, y } = await corner(handCard(page, card));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 30, y - 30);
}

async function dropOn(page: Page, target: Locator) {
  const { x, y } = await corner(target);
  await page.mouse.move(x, y);
  await page.mouse.up();
}

function playable(legal: string[]): string {
  return legal.find((move) => move.startsWith("play"))?.split(" ")[1] ?? "";
}

test("on a slow link my card moves at once, and a reload then loses nothing", async ({ visitor }) => {
  const page = await visitor({ reducedMotion: "no-preference" });
  const link = await tapLink(page);
  await openTable(page, { until: canMove(/^play/) });
  const hand = await handOf(page);
  const card = playable(link.legal());
  await pick(page, card);
  link.hold();
  const flight = page.evaluate(
    () =>
      new Promise((seen) =>
        new MutationObserver(() => document.querySelector(".flying") && seen(true)).observe(document.body, {
          childList: true,
        }),
      ),
  );
  await button(page, "Play it").click();
  expect(await flight).toBe(true);
  await expect(pile(page, 1).locator("[data-card]").last()).toHaveAttribute("data-card", card);
  expect(await handOf(page)).not.toContain(card);
  await expect(logOf(page)).not.toContainText("You played");

  await page.reload();
  expect(await handOf(page)).toEqual(hand);
  await expect(page.locator(".playable").first()).toBeVisible();
});

test("a second click during lag does not draw twice @slow", async ({ page }) => {
  const link = await tapLink(page);
  await openTable(page, { until: canMove(/^draw/) });
  const before = await handOf(page);
  link.hold();
  await page.getByRole("button", { name: /^Stock/ }).click({ clickCount: 3 });
  await page.keyboard.press("d");
  await expect.poll(link.moves).toEqual(["draw"]);
  link.release();
  await expect(logOf(page)).toContainText("You drew");
  expect(await handOf(page)).toHaveLength(before.length + 1);
  expect(link.moves()).toEqual(["draw"]);
});

test("a move made while the server is down is played when it is back @slow", async ({ page, server }) => {
  await openTable(page, { until: canMove(/^draw/) });
  await expect(button(page, "Draw")).toBeVisible();
  await server.kill();
  await button(page, "Draw").click();
  await server.start();
  await expect(logOf(page).getByText("drew")).toHaveCount(1);
});

test("of two moves that cross, neither is dropped in silence @slow", async ({ page: ada, visitor }) => {
  const ben = await visitor();
  const link = await tapLink(ben);
  await openForTwo(ada, ben, { options: { ...long, fouls: "strict" } });
  link.hold();
  await pick(ben, (await handOf(ben))[0] ?? "");
  await button(ben, "Play early: a foul").click();
  await playTurn(ada);
  link.release();
  await expect(ben.locator(".toast.error")).toBeVisible();
  await expect(logOf(ben)).not.toContainText("Foul");
  await playTurn(ben);
});

test("a drag outlives a change of turn, and my order outlives their move and a reload @slow", async ({
  page: ada,
  visitor,
}) => {
  const ben = await visitor();
  const link = await tapLink(ben);
  await openForTwo(ada, ben, { options: long });
  const [first = "", second = "", third = "", ...rest] = await handOf(ben);
  await lift(ben, first);
  await playTurn(ada);
  await expect(ben.locator(".prompt.mine")).toBeVisible();
  await expect(ben.locator(".dragged [data-card]")).toHaveAttribute("data-card", first);
  await dropOn(ben, handCard(ben, third));
  const order = [second, third, first, ...rest];
  await expect.poll(() => handOf(ben)).toEqual(order);
  expect(link.moves()).toEqual([]);

  await playTurn(ben);
  const kept = await handOf(ben);
  expect(kept.filter((card) => order.includes(card))).toEqual(order.filter((card) => kept.includes(card)));
  await playTurn(ada);
  await expect(ben.locator(".prompt.mine")).toBeVisible();
  expect(await handOf(ben)).toEqual(kept);
  await ben.reload();
  expect(await handOf(ben)).toEqual(kept);
});

test("a second finger does not break a drag @slow", async ({ visitor }) => {
  const page = await visitor(phone);
  const link = await tapLink(page);
  await openTable(page, { until: canMove(/^play/) });
  const hand = await handOf(page);
  const card = playable(link.legal());
  const screen = await page.context().newCDPSession(page);
  const touch = (
    type: "touchStart" | "touchMove" | "touchEnd",
    ...touchPoints: { x: number; y: number; id: number }[]
  ) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });

  const start = { ...(await corner(handCard(page, card))), id: 1 };
  const midway = { ...start, y: start.y - 90 };
  const stray = { ...(await corner(handCard(page, hand.find((other) => other !== card) ?? ""))), id: 2 };
  const onCloth = { x: 20, y: 200, id: 3 };
  await Promise.all([touch("touchStart", start), touch("touchMove", midway)]);
  for (const finger of [stray, onCloth]) {
    await touch("touchStart", midway, finger);
    await touch("touchMove", midway, { ...finger, y: finger.y - 40 });
    await touch("touchEnd", { ...finger, y: finger.y - 40 });
  }
  await expect(page.locator(".dragged [data-card]")).toHaveAttribute("data-card", card);
  await touch("touchMove", { ...(await corner(pile(page, 1))), id: 1 });
  await touch("touchEnd");
  await expect.poll(() => link.moves()[0]).toBe(`play ${card} 1`);
});

test("the hand sorts by button and rearranges by keyboard", async ({ page }) => {
  await openTable(page, { game: "nockwood" });
  const [first = "", second = "", ...rest] = await handOf(page);
  await handCard(page, first).focus();
  await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(() => handOf(page)).toEqual([second, first, ...rest]);
  await expect(handCard(page, first)).toBeFocused();
  await button(page, "Sort by large symbol").click();
  await expect.poll(() => handOf(page)).toEqual([first, second, ...rest]);
});

test("a screen reader hears the others' moves, on a phone too, and every card by name @slow", async ({
  page: ada,
  visitor,
}) => {
  const ben = await visitor(phone);
  await openForTwo(ada, ben, { game: "nockwood" });
  await playTurn(ada);
  const suit = "(Heart|Coin|Diamond|Shield|Spade|Flag)";
  await expect(ben.getByRole("log")).toContainText(new RegExp(`Ada (played|swapped) .*${suit}.*Your turn\\.`));
  for (const card of await ben.getByRole("toolbar", { name: "Your hand" }).getByRole("button").all()) {
    await expect(card).toHaveAccessibleName(new RegExp(suit));
  }
});
