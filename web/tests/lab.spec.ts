import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import type { Catalog } from "../src/api/wire.gen";
import { expect, expectAccessible, expectNoOverflow, phone, test } from "./harness";

async function runFile(page: Page, study: string): Promise<void> {
  await page.goto("/lab");
  await page.getByRole("radio", { name: "File" }).check();
  // With it, iOS would grey out the file.
  await expect(page.getByLabel("Open a file")).not.toHaveAttribute("accept");
  const buffer = Buffer.from(`\ufeff${study}`, "utf16le"); // as PowerShell saves it
  await page.getByLabel("Open a file").setInputFiles({ name: "study.toml", mimeType: "text/plain", buffer });
  await expect(page.getByLabel("Study file")).toHaveValue(study);
  await page.getByRole("button", { name: "Run the study" }).click();
}

test.describe("on a phone", () => {
  test.use(phone);

  test("a designer compares two variants, saves the report and plays one", async ({ page, visitor }, info) => {
    await page.goto("/lab");
    await page.getByRole("combobox", { name: /^Game/ }).selectOption("nockwood");
    await page.getByRole("button", { name: "Add a variant" }).click();
    await page.getByRole("dialog").getByRole("group", { name: "Players" }).getByRole("radio", { name: "3" }).check();
    await page.getByRole("button", { name: "Done" }).click();
    await page.getByLabel("Your question").fill('Is <b>three</b> a "crowd"?');
    await page.getByLabel("What matters most").selectOption("Eliminations");
    await page.getByRole("radio", { name: "1,000", exact: true }).check();
    await page.getByLabel("Skill and drama too").uncheck();
    await expectAccessible(page);
    await expectNoOverflow(page);

    await page.getByRole("button", { name: "Run the study" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText('Is <b>three</b> a "crowd"?');
    await expect(page.getByRole("heading", { name: "Method" })).toBeVisible();
    await page.reload();
    await expect(page.locator(".rep-headline")).toContainText("the number of eliminations");
    await expect(page.getByText("2 variants on the same 1,000 deals")).toBeVisible();
    await expectAccessible(page);
    await expectNoOverflow(page);

    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: "Report", exact: true }).click();
    await (await saving).saveAs(info.outputPath("report.html"));
    const saved = await visitor({ ...phone, colorScheme: "dark", offline: true });
    await saved.goto(pathToFileURL(info.outputPath("report.html")).href);
    await expectAccessible(saved);
    await expectNoOverflow(saved);
    const record = saved.waitForEvent("download");
    await saved.getByRole("link", { name: "typical" }).first().click();
    expect((await record).suggestedFilename()).toBe("2-players-typical.baize");

    await page.getByRole("link", { name: "typical" }).first().click();
    await expect(page.getByText("2 players: the typical game").first()).toBeVisible();
    await page.goBack();

    let tables = 0;
    page.on(
      "request",
      (request) => (tables += Number(request.method() === "POST" && request.url().endsWith("/tables"))),
    );
    const making = page.waitForRequest("**/api/v1/tables");
    await page.getByRole("button", { name: "Play this variant: 3 players" }).dblclick();
    expect((await making).postDataJSON().setup).toMatchObject({ game: "nockwood", players: 3 });
    await expect(page).toHaveURL(/\/t\//);
    expect(tables).toBe(1);
  });
});

test("a long study converges in sight, keeps another waiting, and reports when it is stopped @slow", async ({
  page,
  visitor,
}) => {
  await runFile(page, "game = 'nockwood'\ngames = 1e9\nsweep.sigil = ['none', 'winning']");
  await expect(page.locator(".lab-funnel")).toHaveCount(2);
  await expect(page.getByRole("heading", { name: "The answer so far" })).toBeVisible();

  const next = await visitor();
  await runFile(next, "game = 'nomino'");
  await expect(next.getByText("Waiting behind 1 other study")).toBeVisible();
  await next.getByRole("link", { name: "Cancel" }).click();
  await expect(next.getByLabel("Study file")).toHaveValue("game = 'nomino'");

  await page.getByRole("button", { name: "Stop and report" }).click();
  await expect(page.getByText("Unfinished.")).toBeVisible();
  await expect(page.getByRole("button", { name: "CSV" })).toBeVisible();
});

test("the form keeps each game's variants, and the file follows it until it is written by hand", async ({ page }) => {
  await page.goto("/lab");
  const game = page.getByRole("combobox", { name: /^Game/ });
  const variants = page.locator(".lab-list li");
  const tab = (name: string) => page.getByRole("radio", { name }).check();
  await game.selectOption("nockwood");
  await page.getByRole("button", { name: "Add a variant" }).click();
  await page.keyboard.press("Escape");
  await expect(variants).toHaveCount(1);
  await tab("File");
  await tab("Form");
  await page.getByRole("button", { name: "Add a variant" }).click();
  await page.getByRole("group", { name: "Players" }).getByRole("radio", { name: "3" }).check();
  await page.getByRole("button", { name: "Done" }).click();
  await game.selectOption("nomino");
  await expect(variants).toHaveText(["Standard rules"]);
  await page.reload();
  await game.selectOption("nockwood");
  await expect(variants).toHaveText([/2 players/, /3 players/]);

  await tab("File");
  await expect(page.getByLabel("Study file")).toHaveValue(/players = 3/);
  await page.getByLabel("Study file").fill("question = 'By hand?'");
  await page.getByRole("button", { name: "Start again from the form" }).click();
  await expect(page.getByLabel("Study file")).toHaveValue(/players = 3/);
  await page.getByRole("button", { name: "My studies" }).click();
  await page.getByRole("button", { name: /^By hand/ }).click();
  await expect(page.getByLabel("Study file")).toHaveValue("question = 'By hand?'");
});

test("a study outlasts a reload and a refused one, and leaves its report when another is taken @slow", async ({
  page,
}) => {
  const quick = "game = 'nockwood'\ngames = 20\nskill.games = 0\ndrama.games = 0";
  const playing = page.getByText(/^Playing: /);
  async function runNext(study: string) {
    await page.getByRole("link", { name: "Lab", exact: true }).click();
    await page.getByLabel("Study file").fill(study);
    await page.getByRole("button", { name: "Run the study" }).click();
  }
  await runFile(page, quick);
  await expect(page.getByRole("heading", { name: "Method" })).toBeVisible();
  await runNext("question = 'Endless?'\ngame = 'nockwood'\ngames = 1e9");
  await expect(playing).toBeVisible();
  await page.reload();
  await expect(page.getByText("the study has started again")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Endless?");

  await runNext("game = 'nockwod'");
  await expect(page.getByRole("alert")).toContainText("nockwod");
  await page.getByRole("link", { name: "Endless?" }).click();
  await expect(playing).toBeVisible();

  await runNext(quick);
  await expect(page.getByRole("heading", { name: "Method" })).toBeVisible();
  await page.goBack();
  await page.getByRole("button", { name: "My reports (3)" }).click();
  await page.getByRole("button", { name: /^Endless/ }).click();
  await page.reload();
  await expect(page.getByText("Unfinished.")).toBeVisible();
});

test("the form offers the numbers of players that a game takes", async ({ page }) => {
  await page.route("**/api/v1/games", async (route) => {
    const catalog: Catalog = await (await route.fetch()).json();
    const seating: Record<string, object> = {
      nockwood: { players: [1], teams: [0], bots: ["easy"] },
      nomino: { players: [4, 6], teams: [2, 3] },
    };
    await route.fulfill({
      json: { ...catalog, games: catalog.games.map((game) => ({ ...game, ...seating[game.name] })) },
    });
  });
  await page.goto("/lab");
  const game = page.getByRole("combobox", { name: /^Game/ });
  await game.selectOption("nomino");
  await page.getByRole("button", { name: "Add a variant" }).click();
  const players = page.getByRole("group", { name: "Players" });
  await expect(players.locator("label")).toHaveText(["4", "6"]);
  await players.getByRole("radio", { name: "6" }).check();
  await expect(players).toContainText("In 3 teams.");
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.locator(".lab-list li")).toHaveText([/^4 players/, /^6 players/]);

  await page.getByRole("radio", { name: "Hard" }).check();
  await game.selectOption("nockwood");
  await page.getByRole("radio", { name: "File" }).check();
  await expect(page.getByLabel("Study file")).toHaveValue(/bots = "easy".*\["turns", "stalls"\].*players = 1\n/s);
});

test("a mistake names its line, and the file is kept", async ({ page }) => {
  const study = "game = 'nockwood'\nsigl = 'wild'";
  await runFile(page, study);
  await expect(page.getByRole("alert")).toHaveText(/Line 2: .*did you mean "sigil"/);
  await expect(page.getByLabel("Study file")).toHaveValue(study);
});

test.describe("with the lab turned off", () => {
  test.use({ serverArgs: ["--no-lab"] });

  test("the page says so", async ({ page }) => {
    await page.goto("/lab");
    await expect(page.getByText("The lab is turned off")).toBeVisible();
    expect((await page.request.get("/api/v1/lab/studies")).status()).toBe(404);
  });
});
