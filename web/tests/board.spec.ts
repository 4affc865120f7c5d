import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoOverflow, smallPhone, test } from "./harness";
import { button, handOf, logOf, openForTwo, openTable, passDevice, pick } from "./harness/table";

const bots = (n: number) => [{ name: "Ada" }, ...Array.from({ length: n }, () => ({ bot: "random" }))];
const place = (page: Page, name: string) => page.locator(`[data-place="at-${name}"]`);
const cardsIn = (page: Page, name: string) => place(page, name).locator("[data-card]");

async function publish(page: Page, text: string): Promise<string> {
  const response = await page.request.post("/api/v1/library", { data: text });
  expect(response.ok(), await response.text()).toBe(true);
  return (await response.json()).ref;
}

test.use(smallPhone);

test("a trick game is dealt from the front page, and a finished trick stays to be seen", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Crazy Eights" })).toBeVisible();
  await button(page, "Set up Nockwood").click();
  await page.getByRole("combobox", { name: /^Game/ }).selectOption({ label: "Last Light" });
  await expect(page.getByRole("group", { name: "Players" }).getByLabel("8")).toHaveCount(0);
  await button(page, "Deal").click();
  const [card = ""] = await handOf(page);
  // A held clock keeps the trick on show however slow this machine is.
  await page.clock.install();
  await pick(page, card);
  await expectAccessible(page);
  await page.clock.pauseAt(Date.now() + 3000);
  await button(page, /^Play /).press("Enter");
  await expect(logOf(page)).toContainText("to the past");
  await expect(cardsIn(page, "trick")).toHaveCount(2);
  await expect(place(page, "trick")).toContainText("You");
  await page.clock.resume();
  await expect(place(page, "past").getByRole("button")).toHaveAccessibleName(/and 1 more/);
  await expectNoOverflow(page);
});

test("several cards make a meld, and one is dragged to a place", async ({ page }) => {
  const game = await publish(
    page,
    `game("Pairs", deck="standard", players=1)
hand = fan(each="player", seen_by="owner", holds=[c for c in deck if c.rank <= 3 and c.colour == "red"])
row = pile(count=2, spread=True)
def play():
    while hand[dealer]:
        pairs = [g for g in groups(hand[dealer], 2, 2) if g[0].rank == g[1].rank]
        m = offer(dealer, meld=pairs, lay=[(c, r) for c in hand[dealer] for r in row])
        if m.meld:
            move(m.meld, hand[dealer], row[0])
        else:
            move(m.lay[0], hand[dealer], m.lay[1])
    finish(dealer)
`,
  );
  await openTable(page, { game, seats: bots(0) });
  await pick(page, "2D");
  await expect(page.locator(".hand-card.playable")).toHaveCount(2);
  await pick(page, "2H");
  await button(page, /^Meld/).click();
  await expect(cardsIn(page, "row.1")).toHaveCount(2);
  await page.locator('.hand-card:has([data-card="3H"])').dragTo(place(page, "row.2"));
  await expect(cardsIn(page, "row.2")).toHaveAttribute("data-card", "3H");
});

test("the written Nomino has the common board, whose grid is played by keyboard", async ({ page }) => {
  await openTable(page, { game: "nomino.game", seats: bots(1) });
  const laid = page.locator(".any-grid [data-card]");
  await expect(async () => {
    const card = page.locator(".hand-card.playable");
    const picked = await page.locator('.hand-card[aria-pressed="true"], .any-spot.chosen').count();
    if (!picked && (await card.count()) > 0) await card.first().press("Enter");
    await page.keyboard.press("n");
    await page.keyboard.press("Enter");
    await expect(logOf(page)).toContainText(/You (put|placed) .* on [a-m]\d/, { timeout: 200 });
  }).toPass({ intervals: [0] });
  await expect(laid.first()).toBeVisible();
  await expectAccessible(page);
});

test("those who choose at once see who has yet to, and keep their pick meanwhile @slow", async ({ page, visitor }) => {
  const ben = await visitor();
  await openForTwo(page, ben, { game: "quiet-market" });
  const [[mine = ""], [his = ""]] = await Promise.all([handOf(page), handOf(ben)]);
  await pick(ben, his);
  await pick(page, mine);
  await button(page, /^Keep/).click();
  await expect(page.locator(".prompt")).toContainText("Ben is still choosing");
  await expect(logOf(ben)).toContainText("Ada made a choice");
  await button(ben, /^Keep/).click();
  await expect(cardsIn(page, "kept.2")).toHaveAttribute("data-card", his);
});

test("a patience is played by tapping and dragging on the cloth", async ({ page }) => {
  await openTable(page, { game: "ladder", seats: bots(0), until: ({ legal }) => legal.length === 5 });
  const first = await cardsIn(page, "turned").getAttribute("data-card");
  await button(page, "Waste 2, empty, park here").click();
  await expect(cardsIn(page, "waste.2")).toHaveAttribute("data-card", first ?? "");
  await place(page, "turned").dragTo(place(page, "waste.4"));
  await button(page, "Park waste 4").click();
  await expect(cardsIn(page, "waste.4")).toHaveCount(1);
});

// Its fault is too rare for the trial games that come before publishing.
const peek = `"""Look, <b>then</b> bid."""
game("<i>Peek</i>", deck="standard", players=2)
stock = pile(seen_by="nobody", holds=deck, label="<u>stock</u>")
hand = fan(each="player", seen_by="owner")
def play():
    deal(1, stock, hand)
    choose(players[0], look=True)
    show(hand[dealer], to=players[0])
    choose(players[0], bid=range(3), prompt="<s>Bid</s>")
    asked = [choose(dealer, ask=range(200)) for _ in range(3)]
    finish(players[2 if asked == [199, 199, 199] else 0])
`;

test("on one device shown cards go with their player, and a fault ends the game @slow", async ({ page }) => {
  await openTable(page, { game: await publish(page, peek), seats: [{ name: "Ada" }, { name: "Ben" }] });
  await passDevice(page);
  await button(page, "Look").click();
  await expect(cardsIn(page, "row 0")).toHaveAttribute("data-card", "KS");
  await expect(page.locator(".prompt")).toContainText("<s>Bid</s>");
  await button(page, "Bid 2").click();
  await expect(button(page, "Show my cards")).toBeVisible();
  await expect(page.locator(".board [data-card]")).toHaveCount(0);
  await passDevice(page);
  for (const told of [0, 1, 2]) {
    await expect(logOf(page).getByText("asked")).toHaveCount(told);
    await page.getByRole("combobox", { name: "Ask" }).selectOption({ label: "199" });
    await button(page, "Ask").click();
  }
  await expect(page.locator(".outcome")).toContainText(/a fault in the rules stopped the game/i);
});

const signal = `game("Signal", deck="standard", players=2)
stock = pile(seen_by="nobody", holds=deck)
hand = fan(each="player", seen_by="owner")
def play():
    deal(1, stock, hand)
    choose(players[0], signal=True)
    show(hand[players[0]], to=dealer)
    say("The password is owl.", to=dealer)
    choose(players[0], rest=True)
    choose(dealer, rest=True)
    choose(players[0], rest=True)
    finish(dealer)
`;

test("what a player was shown or told while another had the device waits for them", async ({ page }) => {
  await openTable(page, { game: await publish(page, signal), seats: [{ name: "Ada" }, { name: "Ben" }] });
  await passDevice(page);
  await button(page, "Signal").click();
  await button(page, "Rest").click();
  await expect(button(page, "Show my cards")).toBeVisible();
  await expect(page.getByText("owl")).toHaveCount(0);
  await passDevice(page);
  await expect(cardsIn(page, "row 0")).toHaveCount(1);
  await expect(page.getByText("The password is owl.")).toBeVisible();
  await button(page, "Hide my cards").click();
  await expect(page.getByText("owl")).toHaveCount(0);
});

test("a card that was shown is still there after a reload", async ({ page }) => {
  await openTable(page, { game: await publish(page, peek), seats: bots(1) });
  await button(page, "Look").click();
  await expect(cardsIn(page, "row 0")).toHaveAttribute("data-card", "KS");
  await page.reload();
  await expect(cardsIn(page, "row 0")).toHaveAttribute("data-card", "KS");
});

test("the record of a game that the server has never seen is replayed", async ({ page }) => {
  const text = peek.replace(/^(?=.)/gm, "| ");
  await page.goto("/replay");
  await page.getByLabel("Or type or paste a record").fill(`game: peek\nplayers: 2\n${text}\n1 look\n1 bid 0\n`);
  await button(page, "Replay this record").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Replay of <i>Peek</i>");
  await expect(page.locator(".any-caption").first()).toHaveText("<u>stock</u>");
  await expect(page.locator('.open-hand [data-card="KS"]')).toBeVisible();
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toContainText("Look, <b>then</b> bid.");
});
