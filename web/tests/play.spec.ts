import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, sizes, slowIf, test } from "./harness";
import { tapLink } from "./harness/link";
import {
  button,
  canMove,
  handCard,
  handOf,
  logOf,
  openForTwo,
  openTable,
  passDevice,
  pick,
  pile,
  playToEnd,
  playTurn,
  pressNext,
} from "./harness/table";

// Small hands and a turn limit keep a game of any deal short.
const short = {
  "force-majeure": { hand: "3", "turn-limit": "24" },
  nockwood: { hand: "4", "turn-limit": "24" },
};

for (const [game, options] of Object.entries(short)) {
  for (const [size, device] of Object.entries(sizes)) {
    test(`one person finishes ${game} against bots on a ${size}, and has a rematch${slowIf(size === "desktop")}`, async ({
      visitor,
    }) => {
      const page = await visitor(device);
      await openTable(page, {
        game,
        options,
        seats: [{ name: "Ada" }, { bot: "easy" }, { bot: "random" }],
        until: canMove(/^(play|swap|draw)/),
      });
      await playToEnd(page);
      await expect(page.locator(".outcome h2")).toContainText("won");
      await expect(page.getByRole("link", { name: "Replay" })).toHaveAttribute("href", /^\/replay\/\w+\/1\?seat=1$/);
      await button(page, "Rematch").click();
      await playAgain(page);
    });
  }

  test(`${game} can be played by keyboard alone @slow`, async ({ page }) => {
    await openTable(page, { game, options: { ...options, "turn-limit": "10" }, until: canMove(/^(play|swap|draw)/) });
    while (await pressNext(page, (selector) => pressByKeys(page, selector)));
    await expect(page.locator(".outcome")).toBeFocused();
    await expect(logOf(page)).toContainText(/You (played|swapped|laid|split)/);
  });
}

/** The second game is on, or so short that it is over already. */
async function playAgain(page: Page) {
  await expect(page.locator('.prompt.mine, .outcome a[href*="/2?"]')).toBeVisible();
}

async function pressByKeys(page: Page, selector: string) {
  for (let presses = 0; presses < 80; presses++) {
    const key = await page.evaluate((wanted) => {
      const [focused, target] = [document.activeElement, document.querySelector(wanted)];
      if (!focused || !target || focused.matches(wanted)) return "Enter";
      const before = target.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
      if (focused.closest(".hand")?.contains(target)) return before ? "ArrowLeft" : "ArrowRight";
      return before ? "Shift+Tab" : "Tab";
    }, selector);
    await page.keyboard.press(key);
    if (key === "Enter") return;
  }
  throw new Error(`The keyboard cannot reach ${selector}.`);
}

test("two browsers play on through a reload and a killed server @slow", async ({ page: ada, visitor, server }) => {
  const ben = await visitor(phone);
  await openForTwo(ada, ben, { options: { hand: "12", "turn-limit": "4" } });
  await playTurn(ada);
  const hand = await handOf(ben);
  await ben.reload();
  expect(await handOf(ben)).toEqual(hand);
  await playTurn(ben);

  const [cards, log] = [await handOf(ben), await logOf(ben).textContent()];
  await server.kill();
  await expect(ben.getByText("Connection lost")).toBeVisible();
  await server.start();
  await expect(ben.getByText("Connection lost")).toBeHidden();
  expect(await handOf(ben)).toEqual(cards);
  await expect(logOf(ben)).toHaveText(log ?? "");

  await Promise.all([playToEnd(ada), playToEnd(ben)]);
  await button(ada, "Rematch").click();
  await expect(ben.getByText("Ada is ready.")).toBeVisible();
  await button(ben, "Rematch").click();
  await expect(ada.locator(".outcome")).toBeHidden();
});

test("a match is played to its end, with a score sheet between games @slow", async ({ page }) => {
  await openTable(page, {
    game: "force-majeure",
    options: { hand: "3" },
    settings: { goal: 1 },
    seats: [{ name: "Ada" }, { bot: "easy" }],
  });
  for (let games = 1; ; games++) {
    await playToEnd(page);
    await expect(page.getByRole("region", { name: "Score sheet" }).getByRole("link")).toHaveCount(games);
    if (await button(page, "Rematch").isVisible()) break;
    await button(page, "Next game").click();
    await expect(page.locator(".outcome")).toBeHidden();
  }
  await expect(page.locator(".outcome h2")).toContainText("won the match");
  await expectAccessible(page);
});

test("a game without a winner leaves the match open", async ({ page }) => {
  await openTable(page, { options: { hand: "12", "turn-limit": "1" }, settings: { goal: 500 } });
  await playToEnd(page);
  await expect(page.locator(".outcome")).toContainText("First to 500 points");
  await button(page, "Next game").click();
  await expect(page.locator(".table-title")).toContainText("Game 2");
});

test("a Phase Chord is laid with the chosen card on top @slow", async ({ page }) => {
  const link = await tapLink(page);
  await openTable(page, { options: { hand: "12" }, until: canMove(/^chord/) });
  const before = await handOf(page);
  const [, , , top = ""] =
    link
      .legal()
      .findLast((move) => move.startsWith("chord"))
      ?.split(" ") ?? [];
  await button(page, "Phase Chord").click();
  await pick(page, top);
  await button(page, "Lay the chord").click();
  await expect(logOf(page)).toContainText("You laid the Phase Chord");
  expect(link.moves()[0]?.split(" ")[3]).toBe(top);
  expect(await handOf(page)).toHaveLength(before.length - 3);
});

test("one power splits the pile, and another joins the piles @slow", async ({ page }) => {
  const link = await tapLink(page);
  const seats = [{ name: "Ada" }, { name: "Ben" }];
  const power = async (verb: string, offer: string) => {
    const [, quantum = "", cover = "", ...piles] =
      link
        .legal()
        .find((move) => move.startsWith(verb))
        ?.split(" ") ?? [];
    await button(page, offer).click();
    if (await page.getByText("Pick the Quantum card").isVisible()) await pick(page, quantum);
    if (await page.getByText("Pick a card to cover").isVisible()) await pick(page, cover);
    const confirm = page.locator(".prompt .primary");
    for (const number of piles)
      if (await pile(page, number).and(page.locator(".target")).isVisible()) await pile(page, number).click();
    if (await confirm.filter({ hasText: offer }).isVisible()) await confirm.click();
  };
  do {
    await openTable(page, { seats, options: { hand: "12", decks: "4" }, until: canMove(/^split/) });
    await button(page, "Show my cards").click();
    await power("split", "Split");
    await expect(pile(page, 2)).toBeVisible();
    // With nothing left to play, the turn ends by itself.
    await button(page, /^(End turn|Show my cards|Done: hide my cards)$/).waitFor();
    if (await button(page, "End turn").isVisible()) await button(page, "End turn").click();
    await passDevice(page);
    await expect(page.locator(".prompt.mine")).toBeVisible();
  } while (!link.legal().some((move) => move.startsWith("join")));
  await power("join", "Join");
  await expect(logOf(page)).toContainText("Ben joined");
});

test("playing out of turn is a foul, paid for with a card @slow", async ({ page: ada, visitor }) => {
  const ben = await visitor();
  await openForTwo(ada, ben, { options: { fouls: "strict" } });
  const [gift = ""] = await handOf(ada);
  await pick(ben, (await handOf(ben))[0] ?? "");
  await button(ben, "Play early: a foul").click();
  await expect(logOf(ben)).toContainText("played too early");
  await pick(ada, gift);
  await button(ada, "Give it").click();
  await expect(handCard(ben, gift)).toBeVisible();
});

test("playing a last card unannounced is a foul @slow", async ({ page }) => {
  const link = await tapLink(page);
  const seats = [{ name: "Ada" }, { name: "Ben" }];
  await openTable(page, { seats, options: { fouls: "strict", hand: "3" }, until: canMove(/^play/) });
  const fouled = logOf(page).getByText("without announcing");
  const press = async (selector: string) => {
    const announcing = selector.includes("primary") && (await button(page, "Announce last card").isVisible());
    const play = link.legal().find((move) => move.startsWith("play"));
    if (!announcing)
      return page
        .locator(selector)
        .first()
        .click({ position: { x: 20, y: 20 } });
    if (!play || !(await page.locator(".playable").isVisible()))
      return page.locator(".prompt button", { hasText: /End turn|Draw|Pass|Give/ }).click();
    await pick(page, play.split(" ")[1] ?? "");
    await page.locator(".spot.target").first().click();
    await expect(fouled).toBeAttached();
  };
  while ((await fouled.count()) === 0) {
    if (await pressNext(page, press)) continue;
    await button(page, "Rematch").click();
    await expect(page.locator(".outcome")).toBeHidden();
  }
  await expect(page.locator(".outcome")).toBeHidden();
});

test("a last card is announced with a button @slow", async ({ page }) => {
  await openTable(page, { options: { fouls: "strict", hand: "3" }, seats: [{ name: "Ada" }, { name: "Ben" }] });
  while ((await logOf(page).getByText("announced a last card").count()) === 0) {
    if (await pressNext(page)) continue;
    await button(page, "Rematch").click();
    await expect(page.locator(".outcome")).toBeHidden();
  }
});

test("a Musketeer may take a card instead of discarding", async ({ page }) => {
  await openTable(page, { options: { musketeers: "on" }, until: canMove(/^take/) });
  await button(page, "Take a card instead").click();
  await expect(logOf(page)).toContainText("You took");
});

test("a newcomer is told why not, given a hint, and shown a card and the rules @slow", async ({ visitor }) => {
  const page = await visitor(phone);
  await openTable(page, { settings: { hints: true }, until: ({ legal }) => legal.length === 1 && legal[0] !== "draw" });
  const idle = page.locator(".hand-card.idle").first();
  await idle.tap({ position: { x: 20, y: 20 } });
  await button(page, "Why not?").tap();
  await expect(page.locator(".toast")).toContainText(/in Scale|power/);

  await button(page, "Hint").tap();
  await expect(page.getByRole("button", { name: /playable, hinted/ }).first()).toBeVisible();

  await idle.hover({ position: { x: 20, y: 20 } });
  await page.mouse.down();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.up();
  await expect(page.getByRole("dialog").getByRole("heading", { level: 2 })).toHaveText(/LOW|MID|HIGH|Double Back/);
  await expectAccessible(page);
  await button(page, "Close").tap();

  await button(page, "Rules").tap();
  await expect(page.getByRole("dialog")).toContainText("Scale");
});

test("forced moves are made for a player who asks @slow", async ({ page }) => {
  await openTable(page, { until: canMove(/^draw/) });
  await button(page, "Settings").click();
  await page.getByLabel("Make forced moves for me").check();
  await expectAccessible(page);
  await expect(logOf(page)).toContainText("You drew");
});
