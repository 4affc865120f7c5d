import { expect, expectAccessible, expectNoOverflow, smallPhone, test } from "./harness";

const highCard = `"""Everyone plays one of two cards at once. <img src=x onerror=alert(1)>

# Winning
- The *highest* card wins.
- Of two as high, the first from the dealer's left."""
game("High <b>Card</b>", deck="standard", players=(2, 3), by="By North")
size = option("hand", 2, range(1, 6), help="Cards dealt to each player")
stock = pile(seen_by="nobody", holds=deck)
hand = fan(each="player", seen_by="owner")
def play():
    shuffle(stock)
    deal(size, stock, hand)
    picks = choose_all(players, play=lambda p: hand[p])
    finish(max(players, key=lambda p: picks[p].rank))
`;

test("a published game is passed on by its link, listed by its author, and found @slow", async ({ page, visitor }) => {
  await page.goto("/library");
  await expect(page.getByRole("link", { name: "Hearts", exact: true })).toBeVisible();
  const ref = await page.evaluate(async (body) => {
    await fetch("/api/v1/device", { method: "POST", body: "{}" });
    return (await (await fetch("/api/v1/library?remixes=hearts", { method: "POST", body })).json()).ref;
  }, highCard);

  const friend = await visitor(smallPhone);
  await friend.goto("/library?q=north");
  await expect(friend.getByText("No listed game fits that.")).toBeVisible();

  await page.goto(`/library/${ref}`);
  await expect(page.getByRole("heading", { name: "High <b>Card</b>" })).toBeVisible();
  await expect(page.getByRole("article")).toContainText("<img src=x onerror=alert(1)>");
  await expect(page.getByRole("link", { name: "Hearts" })).toBeVisible();
  await page.getByLabel("List it in the library").click();
  await expect(page.getByText("Anyone on this server can find it.")).toBeVisible();
  await expect(page.getByText(/quick games/)).toBeVisible({ timeout: 120_000 });
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByText(`/library/${ref}`)).toBeVisible();

  await friend.getByLabel("Players").selectOption("3");
  await friend.getByRole("link", { name: "High <b>Card</b>" }).click();
  await expect(friend.getByText(/quick games/)).toBeVisible();
  await expect(friend.getByLabel("List it in the library")).toHaveCount(0);
  await expectNoOverflow(friend);
  await friend.goBack();
  await expect(friend.getByLabel("Players")).toHaveValue("3");
  await friend.getByRole("button", { name: "Play High <b>Card</b>" }).click();
  await expect(friend).toHaveURL(/\/t\//);
});
