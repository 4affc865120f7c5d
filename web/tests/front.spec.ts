import { expect, expectAccessible, expectNoOverflow, expectTouchable, landscape, phone, slowIf, test } from "./harness";
import { button, openTable } from "./harness/table";

test("one click starts a game, all in under 200 kB, and My tables leads back to it", async ({ page }) => {
  // A visitor who looks before clicking is sent both decks' pictures.
  await page.goto("/", { waitUntil: "networkidle" });
  await button(page, "Play now").click();
  await expect(page.locator(".hand-card use").first()).toBeAttached();
  await expect(page).toHaveTitle(/Your turn/);
  await page.waitForLoadState("networkidle");
  const fetched = await page.evaluate(() =>
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].map((entry) =>
      entry.toJSON(),
    ),
  );
  const bytes = fetched.reduce((sum, { transferSize }) => sum + transferSize, 0);
  console.log(`From the front page to a dealt hand: ${Math.round(bytes / 1000)} kB`);
  expect(bytes).toBeLessThan(200_000);
  expect(
    fetched.map(({ name }) => name).filter((name) => /\/assets\/(lab|studio|scan|guide|learn|replay)-/.test(name)),
  ).toEqual([]);

  const table = page.url();
  await page.getByRole("link", { name: "Baize, front page" }).click();
  await page.getByRole("link", { name: /Force Majeure.*Your turn/ }).click();
  await expect(page).toHaveURL(table);
});

test("a wrong code, a wrong link and a deal that cannot be made say why", async ({ page }) => {
  await page.goto("/t/ABCDEFGH");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No such table");
  await page.getByRole("link", { name: "Go to the front page" }).click();
  await page.getByLabel("Been given a code?").fill("ABCD-EFGH");
  await button(page, "Join").click();
  await expect(page.getByRole("alert")).toContainText(/table/i);

  await button(page, "Set up Nockwood").click();
  await page.getByRole("group", { name: "Players" }).getByLabel("8").check();
  await button(page, "Deal").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/cards/);
  await page.getByRole("group", { name: "Players" }).getByLabel("4").check();
  await button(page, "Deal").click();
  await expect(page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(3);
});

test("a number that is out of range is kept as typed and refused, never swapped for another @slow", async ({
  page,
}) => {
  await page.goto("/");
  await button(page, "Set up Force Majeure").click();
  await page.getByLabel("A match").check();
  const goal = page.getByRole("spinbutton");
  await goal.clear();
  await goal.pressSequentially("600");
  await button(page, "Deal").click();
  await expect(goal).toHaveValue("600");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/1 to \d+/);
  await goal.fill("6");
  const [request] = await Promise.all([page.waitForRequest("**/tables"), button(page, "Deal").click()]);
  expect(request.postDataJSON().setup.settings.goal).toBe(6);
});

for (const [name, device] of Object.entries({
  "a phone, in light colours": { ...phone, colorScheme: "light" as const },
  "a phone on its side, in dark colours": { ...landscape, colorScheme: "dark" as const },
})) {
  test(`the front page and full tables suit ${name}${slowIf(device.colorScheme === "dark")}`, async ({ visitor }) => {
    const page = await visitor(device);
    const check = async () => {
      await expectAccessible(page);
      await expectTouchable(page);
      await expectNoOverflow(page);
    };
    await page.goto("/");
    await expect(button(page, "Play now")).toBeEnabled();
    await check();
    await button(page, "Set up Force Majeure").click();
    for (const fold of await page.locator("summary").all()) await fold.click();
    await check();

    const seats = [{ name: "Ada" }, ...Array.from({ length: 7 }, () => ({ bot: "easy" }))];
    for (const game of ["force-majeure", "nockwood", "nomino", "focus"]) {
      await openTable(page, { game, seats, options: { decks: "2" } });
      await expect(page.locator(".prompt.mine, .focus-flip.primary")).toBeVisible();
      await check();
      for (const part of await page.locator(".plate, .spot").all()) await expect(part).toBeInViewport({ ratio: 0.95 });
    }
  });
}
