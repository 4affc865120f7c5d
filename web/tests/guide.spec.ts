import type { Page } from "@playwright/test";
import type { Drill } from "../src/api/guide.gen";
import { expect, expectAccessible, expectNoOverflow, expectTouchable, phone, test } from "./harness";
import { button, openTable } from "./harness/table";

const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function openDrill(page: Page, name: string): Promise<Drill> {
  const dealt = page.waitForResponse("**/guide/drills/*");
  await page.goto(`/guide/practice/${name}`);
  return (await dealt).json();
}

test.describe("on a phone", () => {
  test.use(phone);

  test("the guide reads from its first page to its last @slow", async ({ page }) => {
    await page.goto("/guide");
    await expect(page.getByRole("link", { name: "Phase Chord" })).toBeVisible();
    await expectAccessible(page);
    await expectNoOverflow(page);
    const titles = await page.getByRole("list", { name: "Pages" }).getByRole("heading").allTextContents();
    expect(titles).toHaveLength(7);
    for (const title of titles) {
      await page.getByRole("link", { name: title }).last().tap();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      await expect(page.locator(".art-blank")).toHaveCount(0);
      await expectAccessible(page);
      await expectNoOverflow(page);
    }
    await expect(page.getByText("Our ruling")).toHaveCount(3);
  });

  test("picked cards are named, completed and given their chance", async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto("/guide/name");
    await button(page, "LOW New Circle").tap();
    await button(page, "MID New Circle").tap();
    await expect(heading(page, "No name covers them all")).toBeVisible();
    await region(page, "With one more card").getByRole("button", { name: "Add HIGH New Circle" }).tap();
    await expect(heading(page, "Phase Chord")).toBeVisible();
    await expect(region(page, "Chances")).toContainText("1.6%, or 1 in 63");
    await page.getByLabel("Hand of").fill("3");
    await expect(page).toHaveURL(/hand=3/);
    await page.reload();
    await expect(region(page, "Chances")).toContainText("12 of 26,235 hands");
    await expectAccessible(page);
    await expectNoOverflow(page);
    await expectTouchable(page);

    await page.getByLabel("Hand of").fill("99");
    await expect(region(page, "Chances").getByRole("alert")).toHaveText("A hand has 1 to 55 cards, not 99.");
    await expect(region(page, "Chances")).not.toContainText("hands");
  });

  test("a name is in sight on a small screen, and goes when the entry is refused", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto("/guide/name");
    await page.getByLabel("Type cards").fill("LN1 MN1 HN1");
    await expect(page.getByText("Phase Chord", { exact: true }).first()).toBeInViewport({ ratio: 1 });
    await page.getByLabel("Type cards").fill("LN1 MN1 HN9");
    await expect(page.getByRole("alert")).toContainText("HN9");
    await expect(page.getByText("Phase Chord")).toHaveCount(0);
  });

  test("a drill counts its questions, takes no scroll for an answer, and ends with a result", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const { questions } = await openDrill(page, "scale");
    await expect(page.getByText("Question 1 of 10")).toBeVisible();
    const { x = 0, y = 0 } = (await page.locator(".guide-choice").first().boundingBox()) ?? {};
    const screen = await page.context().newCDPSession(page);
    for (const [type, up] of [
      ["touchStart", 0],
      ["touchMove", 40],
      ["touchMove", 120],
    ] as const) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 20, y: y + 20 - up }] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(page.locator("[data-stage=asked]")).toBeVisible();

    for (const [i, { choices, answer }] of questions.slice(0, 10).entries()) {
      await expect(page.getByText(`Question ${i + 1} of 10`)).toBeVisible();
      const wrong = i === 0 ? 0 : 1;
      await page.keyboard.press(`Digit${((choices.indexOf(answer) + wrong) % choices.length) + 1}`);
      if (wrong) await button(page, "Next").press("Enter");
    }
    await expect(heading(page, "1 of 10 right")).toBeVisible();
    await button(page, "Another round").tap();
    await expect(page.getByText("Question 1 of 10")).toBeVisible();
  });

  test("the match drill times me beside the bots @slow", async ({ page }) => {
    const { questions } = await openDrill(page, "stagger");
    await button(page, "Start").tap();
    await expect(page.locator("[data-stage=asked]")).toBeVisible();
    await button(page, questions[0]?.answer ?? "").tap();
    await expect(page.getByRole("row", { name: /^You \d+\.\d\d s$/ })).toBeVisible();
    await expect(page.getByRole("row", { name: "Hard bot 0.78 s" })).toBeVisible();
    await expect(page.locator("[data-stage=asked]")).toBeVisible();
    await expectAccessible(page);
    await expectNoOverflow(page);
    await expectTouchable(page);
  });
});

test("a figure with no card to show has no nameless picture", async ({ page }) => {
  await page.goto("/guide");
  await page.getByRole("link", { name: "Notation" }).last().click();
  await page.getByLabel("Type a card").fill("");
  await expect(page.locator(".guide-reader .card")).toHaveCount(0);
  await expectAccessible(page);
});

test("a term in a game opens its place in the guide, which is only then loaded @slow", async ({ page, context }) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await openTable(page);
  await page.locator(".hand-card").first().press("i");
  const opening = context.waitForEvent("page");
  await page.getByRole("dialog").getByRole("link", { name: "in Scale" }).first().click();
  const guide = await opening;
  await expect(guide).toHaveURL(/\/guide\/groups#scale$/);
  await expect(region(guide, "Scale")).toBeFocused();
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(asked.filter((url) => url.includes("guide/topics"))).toEqual([]);

  await guide.goto("/guide/parts#quantum");
  await expect(heading(guide, "Quantum cards")).toBeInViewport();
});

test("the figures answer to the reader @slow", async ({ page }) => {
  await page.goto("/guide/nogame");
  await button(page, "Next card").click();
  await button(page, "Phase Chord").click();
  await expect(region(page, "A ring of ranks").getByRole("status")).toContainText("Phase Chord: MP1 HP1");
  await expect(page.locator(".guide-ring button:not(.unrelated)")).toHaveCount(3);

  await page.goto("/guide/nockwood");
  await page.locator("[aria-pressed=true]").press("ArrowRight");
  await expect(page.getByText("Di/Di connects with the 10 cards")).toBeVisible();

  await page.goto("/guide/notation");
  await button(page, "LN1M").click();
  await expect(region(page, "Typing a card").getByRole("status")).toContainText("LN1H");

  await page.goto("/guide/groups");
  await region(page, "Harmonic Quadrant").getByRole("status").getByRole("link").click();
  await expect(page.locator(".guide-names h2").first()).toHaveText("Harmonic Quadrant");
});

test("typed cards are named and saved, and a mistake is explained @slow", async ({ page }) => {
  await page.goto("/guide/name");
  const field = page.getByLabel("Type cards");
  await field.fill("ms, lf4, lm/ <b>");
  await expect(page.getByRole("alert")).toContainText("<b>");
  await field.fill("ms, lf4, lm/");
  await expect(heading(page, "Split Harmonic Scale")).toBeVisible();
  await button(page, "MID Solid").press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(region(page, "Chances")).toContainText("Any Split Harmonic Scale of 4 or more");
  await button(page, "Remove LOW Full Cross").click();
  await expect(field).toHaveValue("LM\\ MS MT1");

  await field.fill("he/he he/co");
  await expect(heading(page, "Part of a set")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Nockwood" })).toBeChecked();
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "PNG" }).click();
  expect(await (await saving).failure()).toBeNull();
});

test("a streak grows by keyboard, ends with a reason, and its best is kept @slow", async ({ page }) => {
  const { questions } = await openDrill(page, "scale");
  for (const [i, { choices, answer }] of questions.slice(0, 2).entries()) {
    await expect(page.locator(".guide-choice [data-card]").first()).toHaveAttribute("data-card", choices[0] ?? "");
    await expect(page.locator("[data-stage=asked]")).toBeVisible();
    await page.keyboard.press(`Digit${((choices.indexOf(answer) + i) % choices.length) + 1}`);
    await expect(page.getByRole("definition")).toHaveText([String(1 - i), "1"]);
  }
  await expect(page.getByText(questions[1]?.why ?? "")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-stage=asked]")).toBeVisible();

  await page.reload();
  await expect(page.getByRole("definition")).toHaveText(["0", "1"]);
  await page.getByRole("radio", { name: "Name the Key" }).check();
  await expect(heading(page, "What is this card's Key?")).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText(["0", "0"]);
});
