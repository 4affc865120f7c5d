import type { Page } from "@playwright/test";
import type { ServerMessage, Update } from "../src/api/wire.gen";
import { expect, expectAccessible, landscape, phone, test } from "./harness";
import { button, canMove, handOf, logOf, openTable, passDevice, playTurn, pressNext, seatTools } from "./harness/table";

const two = { options: { hand: "12" }, seats: [{ name: "Ada" }, { name: "Ben" }] };

function hand(page: Page) {
  return page.locator(".hand");
}

test.use(phone);

for (const [name, size] of Object.entries({ upright: phone, "on its side": landscape })) {
  test(`with the phone ${name}, a hand is shown by a button away from it, and can be hidden again`, async ({
    visitor,
  }) => {
    const page = await visitor(size);
    await openTable(page, two);
    await expect(page.getByText("Pass the device to Ada")).toBeVisible();
    await expect(hand(page)).toHaveCount(0);
    await expectAccessible(page);
    const show = await button(page, "Show my cards").boundingBox();
    await button(page, "Show my cards").click();
    const adas = await handOf(page);
    const cards = await hand(page).boundingBox();
    expect((show?.y ?? 0) + (show?.height ?? 0)).toBeLessThan(cards?.y ?? 0);

    await button(page, "Hide my cards").click();
    await expect(hand(page)).toHaveCount(0);
    await button(page, "Show my cards").click();
    await playTurn(page);
    await passDevice(page);
    expect((await handOf(page)).filter((card) => adas.includes(card))).toEqual([]);
    await expect(logOf(page)).not.toContainText(/ got |drew [LMH]/);
  });
}

test("a card drawn at the end of a turn is seen before the device is passed", async ({ page }) => {
  await openTable(page, { ...two, options: { hand: "3", "free-draw": "on" }, until: canMove(/^take/) });
  await button(page, "Show my cards").click();
  await button(page, "Take a card instead").click();
  await expect.poll(() => handOf(page)).toHaveLength(4);
  await button(page, "Done: hide my cards").click();
  await expect(page.getByText("Pass the device to Ben")).toBeVisible();
  await expect(hand(page)).toHaveCount(0);
});

test("when one of two leaves, the other's hand stays hidden until they ask", async ({ page }) => {
  await openTable(page, two);
  await button(page, "Show my cards").click();
  await seatTools(page, "Ada");
  await button(page, "Leave this seat").click();
  await button(page, /Press again/).click();
  await button(page, "Close").click();
  for (const again of [false, true]) {
    if (again) await page.reload();
    await expect(page.getByText("Pass the device to Ben")).toBeVisible();
    await expect(hand(page)).toHaveCount(0);
    await expect(logOf(page)).not.toContainText(" got ");
  }
  await button(page, "Show my cards").click();
  await expect(hand(page)).toBeVisible();
});

test("a bot that plays for one of two is not passed the device, and stays until that one is back", async ({ page }) => {
  await openTable(page, { ...two, game: "nockwood", options: {}, until: canMove(/^play/) });
  await seatTools(page, "Ben");
  await button(page, "Let a bot play for now").click();
  await button(page, "Close").click();
  while (!/Wren (played|swapped)/.test((await logOf(page).textContent()) ?? "")) {
    await expect(page.getByText("Pass the device to Ben")).toBeHidden();
    if (!(await pressNext(page))) return;
  }
  await page.reload();
  await expect(page.getByText("A bot is playing for Ben.")).toBeVisible();
  await button(page, "I’m back").click();
  await expect(logOf(page)).toContainText("Ben has the seat back.");
});

// No game with a board has several seats due yet, so this one's updates are rewritten on their way.
test("where several seats are due, the device goes from one to the next", async ({ page }) => {
  let tell = (_seats: number[]) => {};
  await page.routeWebSocket(/\/socket$/, (browser) => {
    browser.connectToServer().onMessage((text) => {
      const message: ServerMessage = JSON.parse(String(text));
      const update = message.type === "welcome" ? message.update : undefined;
      const withDue = (seats: number[]) => ({ ...(update as Update), turn: 3, due: seats.map((seat) => ({ seat })) });
      if (update) tell = (seats) => browser.send(JSON.stringify({ type: "update", ...withDue(seats) }));
      browser.send(update ? JSON.stringify({ ...message, update: withDue([1, 2, 3]) }) : text);
    });
  });
  await openTable(page, { ...two, seats: [...two.seats, { bot: "easy" }] });
  await expect(page.getByText("Pass the device to Ada")).toBeVisible();
  await button(page, "Show my cards").click();
  await expect(page).toHaveTitle(/Your turn/);
  tell([2, 3]);
  await expect(page.getByText("Pass the device to Ben")).toBeVisible();
  await expect(hand(page)).toHaveCount(0);
  tell([3]);
  await expect(page.locator(".curtain")).toBeHidden();
  await expect(page).not.toHaveTitle(/Your turn/);
});
