// Every screen that a player meets, on the smallest phone: in the pseudo-language, and in each that is shipped.
import { readFileSync } from "node:fs";
import { test as base, expect, smallPhone } from "./harness";
import { pseudo, Reader, shipped } from "./harness/reader";
import { handCard, openTable, pick, pressNext } from "./harness/table";

const test = base.extend<{ reader: Reader }>({
  reader: async ({ page, locale }, use) => use(await Reader.of(page, locale ?? pseudo)),
});

const builtIn = ["force-majeure", "nomino", "focus", "nockwood"];

/** Hurries the tutor along until the lesson is at a step, counted from 0. */
async function reach({ page }: Reader, step: number): Promise<void> {
  await expect(async () => {
    await page.clock.fastForward(1000);
    expect(await page.locator(`.lesson-steps > :nth-child(${step + 1})`).isVisible()).toBe(true);
  }).toPass({ intervals: [10] });
}

for (const tag of [pseudo, ...shipped]) {
  test.describe(`in ${tag} @slow`, () => {
    test.use({ ...smallPhone, locale: tag });

    test("the front page, and setting up", async ({ page, reader }) => {
      await page.goto("/");
      await reader.read("front page", ".home-games .button");
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await reader.readDialog("Language");
      for (const [i, game] of builtIn.entries()) {
        await reader.readDialog(page.locator(".home-games > li").nth(i).locator("button").nth(1), `set up ${game}`);
      }
      await reader.button("Play with friends").click();
      await reader.read("set up for friends", "dialog[open]");
      await page.goto("/t/AAAA-AAAA");
      await reader.read("no such table");
      await page.goto("/nowhere");
      await reader.read("no such page");
    });

    test("a table that fills", async ({ page, reader, visitor }) => {
      const path = await openTable(page, { seats: [{ name: "Ada" }, {}, {}], settings: { goal: 30, hints: true } });
      await reader.button("Options for {name}", { name: "Ada" }).click();
      await reader.read("lobby");
      const ben = await Reader.of(await visitor({ ...smallPhone, locale: tag }), tag);
      await ben.page.goto(path);
      await ben.page.getByLabel(ben.say("Your name")).fill("Ben");
      await ben.read("invitation");
      await ben.button("Sit down").click();
      await ben.button("Options for {name}", { name: "Ben" }).waitFor();
      await ben.read("lobby of a guest");
      await reader.button("Add bot").click();
      await reader.read("a match", ".hand-card");
      for (const panel of ["Rules", "Moves and chat", "Players and invitation", "Settings"])
        await reader.readDialog(panel);
    });

    test("a game to its end, and its replay", async ({ page, reader }) => {
      const path = await openTable(page, { options: { hand: "3", "turn-limit": "12" } });
      await reader.read("force-majeure", ".prompt.mine");
      while (await pressNext(page)) await reader.read("force-majeure, later");
      await reader.read("outcome", ".outcome");
      await page.locator('.outcome a[href^="/replay"]').click();
      await page.locator('.replay-findings[aria-busy="false"]').waitFor();
      await reader.button("Next move").click();
      await reader.read("replay");
      await page.goto(path.replace("/t/", "/history/"));
      await reader.read("history", 'a[href^="/replay/"]');
      await page.goto("/");
      await reader.read("my tables", `a[href="${path}"]`);
    });

    test("the other boards", async ({ page, reader }) => {
      for (const game of ["nockwood", "nomino"]) {
        await openTable(page, { game });
        await reader.read(game, ".prompt.mine");
        await page.locator(".hand-card").last().click();
        await reader.read(`${game}, picked`);
      }
      await openTable(page, { game: "focus", seats: [{ name: "Ada" }, { name: "Ben" }], options: { stagger: "turn" } });
      await reader.read("focus", ".focus-pad");
      await page.locator('.focus-flip[aria-disabled="false"]').click();
      await page.locator(".focus-pair .card").first().waitFor();
      await expect(async () => {
        await page.locator('[data-move="call low"]').first().click();
        await expect(page.locator(".table-side [aria-label] li").nth(2)).toBeAttached({ timeout: 500 });
      }).toPass();
      await reader.read("focus, called");
      await openTable(page, { seats: [{ name: "Ada" }, { name: "Ben" }] });
      await reader.read("curtain", ".curtain");
    });

    test("a written game keeps its author's words", async ({ page, reader }) => {
      reader.authored.push(
        ...["stock", "pile", "play", "draw", "discard", "hand", "suit"].flatMap((word) => [
          word,
          word.charAt(0).toUpperCase() + word.slice(1),
        ]),
      );
      await openTable(page, { game: "crazy-eights" });
      await reader.read("written", ".prompt.mine");
      await pressNext(page);
      await reader.read("written, picked");
      await page.goto("/library");
      await reader.read("library", 'a[href^="/library/"]');
      await page.goto("/library/crazy-eights");
      await reader.read("a game of the library");
    });

    test("a lesson to its end, and the start of the others", async ({ page, reader }) => {
      const playOn = async (card: string, pile: number) => {
        await pick(page, card);
        await page
          .getByRole("button", { name: reader.say("Pile {number}", { number: String(pile) }) })
          .last()
          .click();
      };
      await page.clock.install();
      await page.goto("/learn");
      await reader.read("lessons", 'a[href="/learn/nomino"]');
      for (const game of builtIn.toReversed()) {
        await page.goto(`/learn/${game}`);
        await reader.read(`before the lesson of ${game}`, ".lesson-welcome");
        await reader.button("Deal the cards").click();
        await reach(reader, 0);
        await reader.read(`lesson of ${game}`, ".board");
      }
      await playOn("LP3", 1);
      await reader.read("lesson, refused", ".lesson-refusal");
      await playOn("HT2", 1);
      await expect(page.locator(".lesson-refusal [data-card=HF1]")).toBeVisible();
      await reader.read("lesson, nudged");
      for (const card of ["HF1", "HT2", "HN2"]) {
        await playOn(card, 1);
        await expect(handCard(page, card)).toHaveCount(0);
      }
      await reach(reader, 2);
      await reader.read("lesson, drawing");
      await reader.button("Draw").click();
      await handCard(page, "LP4").waitFor();
      await reader.button("Draw").click();
      await reach(reader, 3);
      await playOn("HP3", 1);
      await reach(reader, 4);
      await pick(page, "HL\\");
      await pick(page, "LN4");
      await reader.read("lesson, splitting");
      await reader.button("Split off a pile").click();
      await reach(reader, 5);
      await playOn("LP4", 2);
      await reader.read("lesson, won", ".lesson-coach.won");
    });

    test("a free table", async ({ page, reader }) => {
      await page.goto("/free");
      await page.getByLabel(reader.say("Your name")).fill("Ada");
      await reader.read("free, start");
      await reader.button("Open the table").click();
      await reader.read("free, alone", ".piece");
      await reader.button("Deal…").click();
      await reader.read("free, deal", "dialog[open]");
      await page.getByRole("button", { name: "7", exact: true }).click();
      for (const thing of [".free-cloth .piece", ".hand-card"]) {
        await page.locator(thing).last().click();
        await reader.read(`free, ${thing}`);
        await reader.readDialog("More…", `free, more for ${thing}`);
      }
      await reader.button("New pile").click();
      await reader.readDialog(page.locator(".free-seats button").first(), "free, seat");
      for (const panel of ["The rules so far", "Moves and chat", "This table"]) await reader.readDialog(panel);
      await page.goto(`${page.url().replace("/t/", "/free/")}?step=2`);
      await reader.read("free, replay", ".piece");
    });

    test("a player, a challenge and a club", async ({ page, reader, visitor }) => {
      const ben = await Reader.of(await visitor({ ...smallPhone, locale: tag }), tag);
      for (const [one, name] of [
        [reader, "Ada"],
        [ben, "Ben"],
      ] as const) {
        await one.page.goto("/me");
        await one.page.getByLabel(one.say("Your name")).fill(name);
        await one.read("no player yet");
        await one.button("Continue").click();
        await one.button("Make a recovery key").waitFor();
      }
      await reader.button("Make a recovery key").click();
      await reader.read("your player", ".me-key");
      for (const dialog of ["Add a device", "Delete my player"]) await reader.readDialog(dialog);
      await ben.page.locator('main a[href^="/players/"]').click();
      await ben.read("a player's page");

      await page.goto(ben.page.url());
      await reader.button("Challenge {name}", { name: "Ben" }).click();
      await page.getByRole("radio", { name: reader.say("Over days") }).check();
      await reader.read("a challenge", "dialog[open]");
      await reader.button("Send the challenge").click();
      await reader.read("a challenge, sent", ".lobby");
      await ben.page.goto("/");
      await ben.button("Accept").waitFor();
      await ben.read("challenged");
      await ben.button("Accept").click();
      await ben.read("a slow game", "[role=timer]");

      await page.goto("/clubs");
      await reader.button("Start a club").click();
      await page.getByLabel(reader.say("Name of the club")).fill("Cy");
      await reader.read("a new club", "dialog[open]");
      await reader.button("Start the club").click();
      await reader.read("a club", ".club-heading");
      await ben.page.goto(await page.getByLabel(reader.say("Link"), { exact: true }).inputValue());
      await ben.read("invited to a club");
      await ben.button("Join the club").click();
      for (const part of ["Members", "Standings", "Tournaments"]) {
        await page.getByRole("link", { name: reader.say(part), exact: true }).click();
        await reader.read(`a club's ${part}`);
      }
      await reader.button("New tournament").click();
      await page.getByLabel(reader.say("Name of the tournament")).fill("Cy 1");
      await reader.read("a new tournament", "dialog[open]");
      await reader.button("Open it for entries").click();
      await reader.button("Enter the tournament").click();
      await ben.page.goto(page.url());
      await ben.button("Enter the tournament").click();
      await ben.button("Withdraw").waitFor();
      await ben.read("entered");
      await reader.button("Start the tournament").click();
      await reader.button("Start the tournament").last().click();
      await reader.button("Set the result").waitFor();
      await reader.read("a tournament");
      await reader.readDialog("Set the result");
    });

    test("rules and records", async ({ page, reader }) => {
      reader.authored.push("none"); // A word to type as an option's value.
      await page.goto("/rules");
      await reader.read("shelf of rules", 'a[href="/rules/nomino"]');
      for (const game of builtIn) {
        await page.goto(`/rules/${game}`);
        await reader.read(`rules of ${game}`, ".rules-ruling");
      }
      reader.authored.push("easy", "medium"); // The record's players are so named.
      await page.goto("/replay");
      await reader.read("open a record");
      const buffer = readFileSync(new URL("records/focus.baize", import.meta.url));
      await page.locator("input[type=file]").setInputFiles({ name: "1.baize", mimeType: "text/plain", buffer });
      await reader.read("replay of focus", '.replay-findings[aria-busy="false"]');
    });

    test("the deck guide", async ({ page, reader }) => {
      await page.goto("/guide");
      await reader.read("guide", '#app main a[href^="/guide/no"]');
      const links = await page.locator('main a[href^="/guide/"]').evaluateAll((all) => all.map((a) => a.pathname));
      for (const path of new Set([...links, "/guide/name?cards=LN1+MN1+HN1+LP1"])) {
        await page.goto(path);
        await reader.read(path, "main .card");
      }
    });
  });
}
