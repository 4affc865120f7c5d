import { expect, expectAccessible, expectNoOverflow, expectTouchable, phone, test } from "./harness";
import { tapLink } from "./harness/link";
import { button, handOf, join, logOf, openForTwo, openTable, playTurn, seatTools } from "./harness/table";

const long = { hand: "12" };

test("a friend joins by code over plain HTTP, and names and chat stay text", async ({
  page: host,
  visitor,
  server,
}) => {
  const origin = server.url.replace("127.0.0.1", "baize.test");
  await host.goto(origin);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await button(host, "Play with friends").click();
  await host.getByLabel("Your name").fill("<b>{2}[LN1]</b>");
  await button(host, "Make the table").click();
  await button(host, "Copy link").click();
  await expect(host.getByText("Link copied.")).toBeVisible();
  await expect(host.getByAltText("QR code")).not.toHaveJSProperty("naturalWidth", 0);

  const guest = await visitor(phone);
  await guest.goto(origin);
  await guest
    .getByLabel("Been given a code?")
    .fill(` ${(await host.locator(".share-code").innerText()).toLowerCase()} `);
  await button(guest, "Join").click();
  await guest.getByLabel("Your name").fill("   ");
  await button(guest, "Sit down").click();
  await expect(guest.getByText("cannot be empty")).toBeVisible();
  await guest.getByLabel("Your name").fill("مريم 李");
  await button(guest, "Sit down").click();
  await expect(host.getByRole("list", { name: "Seats" })).toContainText("مريم 李");
  await guest.getByLabel("Message").fill("<img src=x> {1} [LN1] こんにちは");
  await button(guest, "Send").click();
  await expect(host.getByRole("list", { name: "Chat" })).toContainText("<img src=x> {1} [LN1] こんにちは");
  await expectAccessible(guest);
  await expectTouchable(guest);
  await expectNoOverflow(guest);

  await button(host, "Deal for 2").click();
  await playTurn(host);
  await expect(logOf(guest)).toContainText("<b>{2}[LN1]</b>");
  await button(host, "Well played").click();
  await expect(guest.locator(".remark")).toContainText("Well played");
});

test("a spectator sees the play and is sent no hand @slow", async ({ page: ada, visitor }) => {
  const [ben, watcher] = [await visitor(), await visitor()];
  const link = await tapLink(watcher);
  await watcher.goto(await openForTwo(ada, ben, { options: long }));
  await expect(watcher.getByText("You are watching")).toBeVisible();
  await playTurn(ada);
  await expect(watcher.getByText("Ben is playing")).toBeVisible();
  await expect(logOf(watcher)).toContainText(/Ada (played|laid|split)/);

  const hidden = [...(await handOf(ada)), ...(await handOf(ben))];
  expect(hidden.filter((card) => JSON.stringify(link.received).includes(JSON.stringify(card)))).toEqual([]);
  await expect(watcher.locator(".hand")).toHaveCount(0);
  await expectAccessible(watcher);
  await button(ada, "Players and invitation").click();
  await expect(ada.getByText("1 person watching")).toBeVisible();
});

test("when the host goes, a bot stands in and the role passes on; the seat comes back @slow", async ({
  page: ada,
  visitor,
}) => {
  const ben = await visitor();
  const path = await openForTwo(ada, ben, { options: long, settings: { standInSeconds: 1 } });
  await ada.goto("about:blank");
  await expect(ben.getByText("bot stands in")).toBeVisible();
  await expect(ben).toHaveTitle(/Your turn/);
  await button(ben, "Players and invitation").click();
  await expect(ben.getByText("you · acting host")).toBeVisible();
  await button(ben, "Options for Ada").click();
  await expect(ben.getByText("cannot remove them")).toBeVisible();
  await expect(button(ben, /Remove|Make host/)).toHaveCount(0);
  await expectAccessible(ben);
  await button(ben, "Close").click();

  await ada.goto(path);
  await expect(ben.getByText("bot stands in")).toBeHidden();
  await playTurn(ben);
  await expect(ada.locator(".prompt.mine")).toBeVisible();
  await expect(ben).not.toHaveTitle(/Your turn/);
});

test("a seat moves to another device, once @slow", async ({ page: ada, visitor }) => {
  await openTable(ada);
  const hand = await handOf(ada);
  await seatTools(ada, "Ada");
  await button(ada, "Move to another device").click();
  const link = await ada
    .getByRole("dialog", { name: "Move to another device" })
    .getByLabel("Link", { exact: true })
    .inputValue();
  const other = await visitor(phone);
  await other.goto(link);
  expect(await handOf(other)).toEqual(hand);
  expect(other.url()).not.toContain("claim");
  await expect(ada.locator(".hand")).toHaveCount(0);
  await expect(ada.getByText("Your seat has moved to another device.")).toBeVisible();
  await expect(logOf(other)).toContainText("Ada moved to another device.");

  await ada.goto("/");
  await ada.goto(link);
  await expect(ada.getByText("used already")).toBeVisible();
});

test("a leaver has no hold on the seat that someone else takes @slow", async ({ page: ada, visitor }) => {
  const [ben, cleo] = [await visitor(), await visitor()];
  const path = await openForTwo(ada, ben);
  const hand = await handOf(ben);
  await seatTools(ben, "Ben");
  await button(ben, "Leave this seat").click();
  await button(ben, /Press again/).click();
  await cleo.goto(path);
  await button(cleo, "Take a seat").click();
  await cleo.getByLabel("Your name").fill("Cleo");
  await button(cleo, "Sit down").click();
  expect(await handOf(cleo)).toEqual(hand);

  await ben.reload();
  await expect(ben.getByText("You are watching")).toBeVisible();
  await expect(ben.locator(".hand")).toHaveCount(0);
  await expect(button(ben, "Take a seat")).toBeHidden();
});

test("the host changes the game and bars someone @slow", async ({ page: ada, visitor }) => {
  const ben = await visitor();
  await join(ben, await openTable(ada, { seats: [{ name: "Ada" }, {}, {}] }), "Ben");
  await button(ada, "Change the game").click();
  await ada.getByRole("combobox", { name: "Game" }).selectOption("nockwood");
  await button(ada, "Save").click();
  await expect(ben.getByRole("heading", { level: 1 })).toHaveText("Nockwood");
  await button(ada, "Options for Ben").click();
  await button(ada, "Remove and bar").click();
  await button(ada, /Press again/).click();
  await expect(ben.getByRole("heading", { level: 1 })).toHaveText("This table is closed to you");
});

test("a turn clock counts down, and then the move is made @slow", async ({ page }) => {
  await openTable(page, { game: "nockwood", settings: { turnSeconds: 5 } });
  await expect(page.getByRole("timer")).toHaveText(/0:0\d/);
  await expect(logOf(page)).toContainText(/Ada ran out of time. Lark, a bot, plays the turn.Lark (played|swapped)/);
});
