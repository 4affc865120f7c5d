import type { Page } from "@playwright/test";
import type { Me } from "../src/api/players.gen";
import { expect, expectFit, smallPhone, test } from "./harness";
import { button, join, logOf, openForTwo, playTurn } from "./harness/table";

test.use(smallPhone);

const yourMove = (page: Page) => page.getByRole("region", { name: "Your move" });
const meanwhile = (page: Page) => page.getByRole("region", { name: "Since you last looked" });
const choose = (page: Page, label: string) => page.getByRole("radio", { name: label, exact: true }).check();

/** Makes a browser a player, and returns the path of their page. */
async function enrol(page: Page, name: string): Promise<string> {
  await page.goto("/me");
  await page.getByLabel("Your name").fill(name);
  await button(page, "Continue").click();
  await expect(page.getByRole("heading", { name: "Notifications" })).toBeVisible();
  const me: Me = await page.evaluate(async () => (await fetch("/api/v1/me")).json());
  return `/players/${me.player?.id}`;
}

async function challenge(page: Page, opponent: string, speed: "Live" | "Over days"): Promise<void> {
  await page.goto(opponent);
  await button(page, /^Challenge /).click();
  await page.getByRole("combobox", { name: "Game" }).selectOption("force-majeure");
  await choose(page, speed);
  await button(page, "Send the challenge").click();
  await expect(page.getByText("Kept for")).toBeVisible();
}

test("a challenge becomes a slow game that outlasts a kill, and each is shown what they missed", async ({
  page: ada,
  visitor,
  server,
}) => {
  const ben = await visitor(smallPhone);
  const bensPage = await enrol(ben, "Ben");
  await enrol(ada, "Ada");
  await challenge(ada, bensPage, "Over days");
  await ada.goto("/healthz");

  await ben.goto("/");
  await expect(yourMove(ben)).toContainText("Ada challenges you");
  await expectFit(ben);
  await button(ben, "Accept").click();
  await expect(ben.getByRole("timer")).toHaveText(/1d|23h/);
  await ben.getByRole("link", { name: "Come back later" }).click();
  await expect(ben.locator(".home-table")).toContainText("In progress");
  await expect(yourMove(ben)).toBeHidden();
  await ben.goto("/healthz");

  await server.restart();
  await ada.goto("/");
  await expect(yourMove(ada)).toBeInViewport();
  await yourMove(ada).getByRole("link", { name: /left/ }).click();
  await playTurn(ada);

  await ben.goto("/");
  await yourMove(ben)
    .getByRole("link", { name: /with Ada/ })
    .click();
  await expect(meanwhile(ben)).toContainText("Ada");
  await expect(meanwhile(ben)).not.toContainText("dealt");
  await expectFit(ben);
  await playTurn(ben);
  await expect(meanwhile(ben)).toBeHidden();
});

test("a challenge can be declined for good, and its seat is nobody else's @slow", async ({ page: ada, visitor }) => {
  const [ben, eve] = [await visitor(smallPhone), await visitor(smallPhone)];
  const bensPage = await enrol(ben, "Ben");
  await enrol(ada, "Ada");
  await challenge(ada, bensPage, "Live");
  await eve.goto(ada.url());
  await expect(eve.getByText("Kept for Ben")).toBeVisible();
  await expect(button(eve, "Sit down")).toBeHidden();

  await ben.goto(ada.url());
  await button(ben, "Decline").click();
  await button(ben, "No more challenges from Ada").click();
  await expect(ada.getByText("Ben declined")).toBeVisible();
  await expect(button(eve, "Sit down")).toBeVisible();
  await ada.goto(bensPage);
  await button(ada, "Challenge Ben").click();
  await button(ada, "Send the challenge").click();
  await expect(ada.getByRole("dialog")).toContainText("cannot be challenged just now");
});

test("an open table is found on the front page, and leaves it once it is full @slow", async ({
  page: ada,
  visitor,
}) => {
  await ada.goto("/");
  await button(ada, "Open a table").click();
  await ada.getByLabel("Your name").fill("Ada");
  await expectFit(ada);
  await button(ada, "Make the table").click();
  await expect(ada.getByText("Listed as open")).toBeVisible();

  const ben = await visitor(smallPhone);
  await ben.goto("/");
  await ben.getByRole("link", { name: /1 seat free.*Ada/ }).click();
  await join(ben, ben.url(), "Ben");
  await expect(ada.locator(".hand-card").first()).toBeVisible();
  await ben.goto("/");
  await expect(ben.getByText("No table is open just now.")).toBeVisible();
});

test("a tab that was out of sight is shown what it missed @slow", async ({ page: ada, visitor }) => {
  const ben = await visitor(smallPhone);
  await openForTwo(ada, ben, { settings: { turnHours: 1 } });
  const hide = (hidden: boolean) =>
    ben.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await hide(true);
  await playTurn(ada);
  await expect(logOf(ben)).toContainText("Ada");
  await hide(false);
  await expect(meanwhile(ben)).toContainText("Ada");
  await meanwhile(ben).getByRole("button", { name: "Close" }).click();
  await ben.reload();
  await expect(ben).toHaveTitle(/Your turn/);
  await expect(meanwhile(ben)).toBeHidden();
});

test("the stand-in can be switched off @slow", async ({ page }) => {
  await page.goto("/");
  await button(page, "Play with friends").click();
  await page.getByText("Clock, hints and pace").click();
  await page.getByLabel("A bot stands in after").selectOption({ label: "Never" });
  await button(page, "Make the table").click();
  await expect(page.getByText("No bot stands in")).toBeVisible();
});

// Neither the browser nor the server may reach a real push service, so the subscription is made up and never stored.
test("notifications are off until asked for, and the worker shows what it is pushed", async ({ page, context }) => {
  const subscription = { endpoint: "https://push.invalid/a", keys: { p256dh: "p", auth: "a" } };
  await context.grantPermissions(["notifications"]);
  await page.addInitScript((made) => {
    PushManager.prototype.subscribe = async () => ({ toJSON: () => made }) as unknown as PushSubscription;
    PushManager.prototype.getSubscription = async () => null;
  }, subscription);
  const sent: unknown[] = [];
  await page.route("**/api/v1/push", (route) => {
    if (route.request().method() !== "PUT") return route.continue();
    sent.push(route.request().postDataJSON());
    return route.fulfill({ status: 204 });
  });
  const devtools = await context.newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [one] }) => one && resolve(one.registrationId),
    ),
  );
  await devtools.send("ServiceWorker.enable");

  await enrol(page, "Ada");
  const toggle = page.getByLabel("Notifications on this device");
  await expect(toggle).not.toBeChecked();
  await toggle.click();
  await expect(page.getByText("This device will tell you")).toBeVisible();
  expect(sent).toEqual([subscription]);

  const data = JSON.stringify({ title: "Hearts", body: "It is your turn.", path: "/", topic: "A", language: "en" });
  const origin = new URL(page.url()).origin;
  await devtools.send("ServiceWorker.deliverPushMessage", { origin, registrationId: await registered, data });
  const shown = () =>
    page.evaluate(async () => (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body));
  await expect.poll(shown).toEqual(["It is your turn."]);

  // The server has no subscription, as after signing out.
  await page.reload();
  await expect(toggle).not.toBeChecked();
});

test("the browser finds Baize fit for the home screen", async ({ page, context }) => {
  await page.goto("/");
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
