import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoOverflow, expectTouchable, phone, test } from "./harness";
import { tapLink } from "./harness/link";
import {
  button,
  handOf,
  join,
  logOf,
  openForTwo,
  openTable,
  playToEnd,
  playTurn,
  pressNext,
  seatTools,
} from "./harness/table";

const long = { hand: "12" };

async function remove(host: Page, name: string, how = "Remove") {
  await seatTools(host, name);
  await button(host, how).click();
  await button(host, /Press again/).click();
  await button(host, "Close").click();
}

test("a removal is told to everyone, and earlier moves keep their player's name @slow", async ({
  page: ada,
  visitor,
}) => {
  const ben = await visitor(phone);
  await openForTwo(ada, ben, { options: long });
  await playTurn(ada);
  await playTurn(ben);
  await remove(ada, "Ben");
  await expect(ben.getByText("The host has removed you from your seat.")).toBeVisible();
  await expect(button(ada, "Take a seat")).toBeHidden();
  await expect(logOf(ada)).toContainText(/Ben (played|laid|split|drew).*The host removed Ben. Wren, a bot, plays/);
  const log = await logOf(ada).innerText();
  await ada.reload();
  await expect(logOf(ada)).toHaveText(log, { useInnerText: true });
  await expectAccessible(ben);
});

test("of several free seats a newcomer chooses one by name, and a player gets only their own @slow", async ({
  page: ada,
  visitor,
}) => {
  const [ben, cleo, newPhone] = [await visitor(), await visitor(), await visitor(phone)];
  const path = await openTable(ada, { options: long, seats: [{ name: "Ada" }, {}, {}] });
  await join(ben, path, "Ben");
  await expect(ada.getByRole("list", { name: "Seats" })).toContainText("Ben");
  await join(cleo, path, "Cleo");
  const hand = await handOf(cleo);
  await remove(ada, "Ben");
  await remove(ada, "Cleo");

  await button(ben, "Take a seat").click();
  await expect(ben.getByText("This takes Ben’s seat, and its cards.")).toBeVisible();
  await newPhone.goto(path);
  await button(newPhone, "Take a seat").click();
  await newPhone.getByLabel("Your name").fill("Cleo");
  await newPhone.getByLabel("Which seat?").selectOption("Cleo’s seat");
  await expectTouchable(newPhone);
  await button(newPhone, "Sit down").click();
  expect(await handOf(newPhone)).toEqual(hand);
  await expect(logOf(ada)).toContainText("Cleo took over from Finch.");
});

test("at a table without spectators, a stranger waits at the door for the host's yes @slow", async ({ visitor }) => {
  const [ada, ben, cleo] = [await visitor(phone), await visitor(phone), await visitor(phone)];
  const path = await openForTwo(ada, ben, { options: long, settings: { noSpectators: true } });
  const hand = await handOf(ben);
  await remove(ada, "Ben");
  await expect(ben.locator(".door")).toContainText("The host has removed you from your seat.");

  await cleo.goto(path);
  await cleo.getByLabel("Your name").fill("Cleo");
  await expectAccessible(cleo);
  const becamePlayer = cleo.waitForResponse((r) => r.url().endsWith("/me") && r.request().method() !== "GET");
  await button(cleo, "Ask the host").click();
  await becamePlayer;
  await expectAccessible(cleo);
  await expect(cleo.getByText("The host has been asked")).toBeVisible();
  await expect(ada.getByText("Cleo asks for Ben’s seat")).toBeVisible();
  await expectNoOverflow(ada);
  await button(ada, "Let them in").click();
  expect(await handOf(cleo)).toEqual(hand);
  await expect(ben.getByText("The host has removed you from your seat")).toBeVisible();
});

test("a rematch counts down, and waits for a friend who has stepped away @slow", async ({ page: ada, visitor }) => {
  const ben = await visitor(phone);
  await openForTwo(ada, ben, { options: { ...long, "turn-limit": "2" } });
  await Promise.all([playToEnd(ada), playToEnd(ben)]);
  await button(ada, "Rematch").click();
  await expect(ben.getByRole("timer")).toHaveText(/Dealing in 0:[123]\d/);
  await expect(ben).toHaveTitle(/Play again/);
  await expect(ben.getByRole("link", { name: "Replay" })).toHaveAttribute("target", "_blank");
  await ben.goto("about:blank");
  await expect(ada.getByRole("timer")).toHaveText(/Dealing in 1:\d\d/);
  await button(ada, "Let a bot stand in for Ben").click();
  await expect(logOf(ada)).toContainText("Wren, a bot, stands in for Ben.");
});

test("in an outage a move is not shown as made, and no socket is tried until the server answers", async ({
  page,
  server,
}) => {
  const link = await tapLink(page);
  await openTable(page, { options: long, seats: [{ name: "Ada" }, { bot: "easy" }], settings: { pace: "slow" } });
  const hand = await handOf(page);
  await page.evaluate(() => {
    const Real = WebSocket;
    Object.assign(window, {
      sockets: 0,
      WebSocket: new Proxy(Real, {
        construct(_, [url]) {
          Reflect.set(window, "sockets", Reflect.get(window, "sockets") + 1);
          return new Real(url);
        },
      }),
    });
  });
  await server.kill();
  await expect(page.getByText("Connection lost")).toBeVisible();
  while (!(await page.getByText("Your move will be sent").isVisible())) await pressNext(page);
  await expect.poll(() => handOf(page)).toEqual(hand);
  for (let tries = 0; tries < 2; tries++) await page.waitForEvent("requestfailed");
  expect(await page.evaluate(() => Reflect.get(window, "sockets"))).toBe(0);

  await server.start();
  await expect(page.getByText("Connection lost")).toBeHidden();
  await expect(logOf(page)).toContainText(/You (played|laid|split|drew)/);
  // The page may then end the turn by itself.
  expect(link.moves().filter((move) => move !== "end")).toHaveLength(1);
});

test("a turn that the page would end by itself does not dismiss a stand-in @slow", async ({ page }) => {
  const link = await tapLink(page);
  await openTable(page, { options: { ...long, "turn-limit": "6" }, settings: { pace: "fast" } });
  await seatTools(page, "Ada");
  await button(page, "Let a bot play for now").click();
  await button(page, "Close").click();
  await expect(page.locator(".outcome")).toBeVisible({ timeout: 120_000 });
  expect(link.moves()).toEqual([]);
});

test("how to play follows the table's options", async ({ page }) => {
  await openTable(page, { game: "nockwood", options: { hand: "5" } });
  await expect(page.locator(".primer")).toContainText(/Deal (5|five) each/);
});
