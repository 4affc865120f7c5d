import type { Page } from "@playwright/test";
import { expect, smallLandscape, test } from "./harness";
import { button, openForTwo, openTable, playTurn } from "./harness/table";

const cardWidth = 60;

/** Lays the cards in a row, in the table's theme at a phone's size, and photographs them. */
async function photograph(page: Page, cards: string[]): Promise<Buffer> {
  await expect(page.locator(".hand use").first()).toBeAttached();
  await page
    .locator(".hand .art-card")
    .first()
    .evaluate(
      (model, { cards, cardWidth }) => {
        const theme = /^#art-[^-]+/.exec(model.querySelector("use")?.getAttribute("href") ?? "")?.[0];
        const row = document.body.appendChild(Object.assign(document.createElement("div"), { id: "row" }));
        row.style.cssText = "position: fixed; inset: 0 auto auto 0; z-index: 99; display: flex";
        for (const card of cards) {
          const face = row.appendChild(model.cloneNode(true) as SVGElement);
          face.style.cssText = `width: ${cardWidth}px; height: ${cardWidth * 1.4}px`;
          face.querySelector("use")?.setAttribute("href", `${theme}-${card}`);
        }
      },
      { cards, cardWidth },
    );
  return page.locator("#row").screenshot();
}

/** Of the two cards in the photograph that are most alike, the share of pixels that plainly differ in lightness. */
function leastDifference(page: Page, photo: Buffer): Promise<number> {
  return page.evaluate(
    async ({ bytes, cardWidth }) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      // The notation is cut off: the pictures must do by themselves.
      canvas?.drawImage(image, 0, -cardWidth / 4);
      const greys = Array.from({ length: image.width / cardWidth }, (_, i) =>
        [...(canvas?.getImageData(i * cardWidth, 0, cardWidth, image.height).data ?? [])].filter(
          (_, at) => at % 4 === 1,
        ),
      );
      const difference = (a: number[], b: number[]) =>
        a.filter((grey, at) => Math.abs(grey - (b[at] ?? 0)) > 48).length / a.length;
      return Math.min(...greys.flatMap((a, i) => greys.slice(i + 1).map((b) => difference(a, b))));
    },
    { bytes: [...photo], cardWidth },
  );
}

for (const [game, what, cards, share] of [
  ["nockwood", "suits", ["He", "Co", "Di", "Sh", "Sp", "Fl"].map((suit) => `${suit}-${suit}`), 0.03],
  ["force-majeure", "Harmonies", ["LN1", "MN1", "HN1"], 0.5],
] as const) {
  test(`no two ${what} look alike to someone who sees no colour @slow`, async ({ page }) => {
    await openTable(page, { game });
    const screen = await page.context().newCDPSession(page);
    await screen.send("Emulation.setEmulatedVisionDeficiency", { type: "achromatopsia" });
    expect(await leastDifference(page, await photograph(page, [...cards]))).toBeGreaterThan(share);
  });
}

test("my turn chimes until I mute it, and with reduced motion no card flies", async ({ page: ada, visitor }) => {
  const ben = await visitor();
  await openForTwo(ada, ben, { options: { hand: "12" } });
  const noticed = await ben.evaluateHandle(() => {
    const counts = { notes: 0, flights: 0 };
    OscillatorNode.prototype.start = () => void counts.notes++;
    OscillatorNode.prototype.stop = () => undefined;
    new MutationObserver(() => {
      counts.flights += document.querySelectorAll(".flying").length;
    }).observe(document.body, { childList: true });
    return counts;
  });
  const round = async () => {
    await playTurn(ada);
    await expect(ben).toHaveTitle(/Your turn/);
    await playTurn(ben);
    return noticed.jsonValue();
  };
  await button(ben, "Mute").click();
  expect(await round()).toEqual({ notes: 0, flights: 0 });
  await button(ben, "Turn sound on").click();
  expect(await round()).toEqual({ notes: 2, flights: 0 });
});

test("pages keep clear of a notch", async ({ visitor }) => {
  const page = await visitor(smallLandscape);
  const screen = await page.context().newCDPSession(page);
  await screen.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47 } });
  await page.goto("/");
  await button(page, "Set up Nomino").tap();
  for (const selector of [".logo", ".masthead-scheme", ".page-main", ".dialog"]) {
    const { left, right } = await page.locator(selector).evaluate((part) => part.getBoundingClientRect().toJSON());
    expect([selector, left >= 47, right <= 640 - 47]).toEqual([selector, true, true]);
  }
});

test("no style gives text-decoration more than its line, which older Safari would ignore", async ({ page }) => {
  await page.goto("/");
  const sheet = await page.request.get((await page.locator("link[rel=stylesheet]").getAttribute("href")) ?? "");
  expect(new Set((await sheet.text()).match(/(?<=text-decoration:)[^;}]+/g))).toEqual(new Set(["none", "underline"]));
});
