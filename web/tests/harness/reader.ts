import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";

/** English with accents, about 40% longer, which the server makes. */
export const pseudo = "en-XA";

/** The tags of the languages that have a file. */
export const shipped = readdirSync(new URL("../../../languages", import.meta.url))
  .filter((name) => name.endsWith(".po"))
  .map((name) => name.slice(0, -3).replace("_", "-"));

/** Names, which are the same in every language. */
const names =
  /\b(Baize|NoGame|Sam Smith|Pastel White|Jessica Arévalo|Ada|Ben|Cy|Lark|Wren|Finch|Pipit|Heron|Swift|Chrome|Linux|CSV)\b/g;
/** Addresses, cards, cells, table codes and the keys of a keyboard. */
const notation = /\S*:\/\/\S+|\b([A-Z][a-z]\/[A-Z][a-z]|Sigil|(?!LOW|MID|HIGH)[A-Z\d]+|\w*\d\w*|Enter|Esc|Shift)\b/g;
/** The browser's own lists, dates and units, which in the pseudo-language are English. */
const fromIntl =
  /\b(and|or|now|ago|in|at|today|tomorrow|yesterday|(sec|second|min|minute|hr|hour|day)s?|(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*)\b/g;
const latinWord = /(?<![\p{sc=Latin}])[a-z]{2,}(?![\p{sc=Latin}])/iu;
/** For a language that shares English's letters. */
const englishWord = /(?<!\p{L})(the|you|your|and|with|of|is|to|this|cards?|turn|games?|play|played)(?!\p{L})/iu;

/** Someone who reads a page in one language. Tests name controls in English, and it finds their translations. */
export class Reader {
  /** Words that stay their author's, such as the titles of written games. */
  readonly authored: string[] = [];

  private constructor(
    readonly page: Page,
    readonly tag: string,
    private readonly messages: Record<string, string>,
  ) {}

  static async of(page: Page, tag: string): Promise<Reader> {
    const { messages } = await (await page.request.get(`/api/v1/languages/${tag}`)).json();
    const { games } = await (await page.request.get("/api/v1/library")).json();
    const reader = new Reader(page, tag, messages);
    reader.authored.push(...games.map(({ title }: { title: string }) => title));
    return reader;
  }

  /** The translation of one of the client's messages, with its plain arguments filled in. */
  say(english: string, args: Record<string, string> = {}): string {
    const id =
      english in this.messages ? english : Object.keys(this.messages).find((id) => id.endsWith(`\x04${english}`));
    const words = this.messages[id ?? ""];
    if (!words) throw new Error(`${this.tag} has no message “${english}”`);
    return words.replace(/\{(\w+)\}/g, (_, name) => args[name] ?? "");
  }

  button(english: string, args?: Record<string, string>): Locator {
    return this.page.getByRole("button", { name: this.say(english, args), exact: true });
  }

  /** Opens a dialog by a button, reads it and closes it. */
  async readDialog(opener: string | Locator, name = String(opener)): Promise<void> {
    await (typeof opener === "string" ? this.button(opener) : opener).click();
    await this.read(name, "dialog[open]");
    await this.page.keyboard.press("Escape");
  }

  /**
   * Waits for the screen, unfolds it, and fails softly on English and on words that do not fit.
   * With BAIZE_SCREENS set to a folder, it leaves a picture there.
   */
  async read(name: string, ready = "h1"): Promise<void> {
    const { page, tag } = this;
    await page.locator(ready).first().waitFor();
    await expect(page.locator(".loading:visible")).toHaveCount(0);
    await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      return document.fonts.ready;
    });
    // A card is called by its notation, and a term is plain, until the server has answered; neither is English.
    await expect.soft.poll(() => this.english(), { message: `English in: ${name}`, timeout: 3000 }).toEqual([]);
    await expect.soft.poll(() => page.evaluate(misfits), { message: `Cut off in: ${name}`, timeout: 3000 }).toEqual([]);
    const folder = process.env.BAIZE_SCREENS;
    if (folder)
      await page.screenshot({ path: join(folder, `${tag} ${name}.png`.replaceAll("/", "_")), fullPage: true });
  }

  private async english(): Promise<string[]> {
    const latin = this.tag !== pseudo && new Intl.Locale(this.tag).maximize().script === "Latn";
    const authored = this.authored.toSorted((a, b) => b.length - a.length);
    return [...new Set(await this.page.evaluate(allWords))].filter((text) => {
      const ours = authored.reduce((rest, words) => rest.replaceAll(words, " "), text).replace(names, " ");
      const prose = ours.replace(notation, " ");
      return (latin ? englishWord : latinWord).test(this.tag === pseudo ? prose.replace(fromIntl, " ") : prose);
    });
  }
}

/** All that the page shows or says to a screen reader, but for notation and what is marked as not to be translated. */
function allWords(): string[] {
  const said = ["aria-label", "aria-valuetext", "aria-roledescription", "title", "placeholder", "alt", "label"];
  const words = [document.title];
  for (const element of document.querySelectorAll("#app *")) {
    if (element.closest("[translate=no], code, kbd, pre, textarea, style")) continue;
    for (const name of said) words.push(element.getAttribute(name) ?? "");
    for (const node of element.childNodes) if (node instanceof Text) words.push(node.data);
  }
  return words;
}

/** Our words that run off the screen, out of their button or box, or are cut short. What scrolls may be out of sight. */
function misfits(): string[] {
  const width = document.documentElement.clientWidth;
  const found = document.documentElement.scrollWidth > width ? ["The page is wider than the screen"] : [];
  const walker = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const parent = text.parentElement;
    if (!/\p{L}/u.test(text.data) || !parent?.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      continue;
    if (parent.closest(".visually-hidden, [translate=no], .mention-name, textarea, svg")) continue;
    // A name may be of any length, and a ticker is a glimpse of the log.
    if (parent.closest(".plate-name, .ticker, .lesson-told, .replay-legend bdi")) continue;
    const range = document.createRange();
    range.selectNode(text);
    const fault = leaves(range.getBoundingClientRect(), parent);
    if (fault) found.push(`“${text.data.trim()}” ${fault}`);
  }
  return found;

  function leaves(words: DOMRect, from: Element): string | undefined {
    // A line's box is taller than its letters.
    const [slackX, slackY] = [1.5, Number.parseFloat(getComputedStyle(from).fontSize) * 0.4];
    let [heldX, heldY, floats] = [true, true, false];
    for (let box: Element | null = from; box && box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.display === "inline" || style.display === "contents") continue;
      const edges = box.getBoundingClientRect();
      // What is hidden from sight by being made tiny is for screen readers.
      if (edges.width <= 1 || edges.height <= 1) return undefined;
      heldX &&= !/auto|scroll/.test(style.overflowX);
      heldY &&= !/auto|scroll/.test(style.overflowY);
      const painted = !floats && (box.matches(".button") || style.backgroundColor !== "rgba(0, 0, 0, 0)");
      const outX = words.left < edges.left - slackX || words.right > edges.right + slackX;
      const outY = words.top < edges.top - slackY || words.bottom > edges.bottom + slackY;
      const name = `${box.localName}.${[...box.classList].join(".")}`;
      if (heldX && outX && (painted || style.overflowX !== "visible")) return `is too wide for ${name}`;
      if (heldY && outY && (painted || style.overflowY !== "visible")) return `is too tall for ${name}`;
      floats ||= style.position === "absolute" || style.position === "fixed";
    }
    return heldX && (words.left < -slackX || words.right > width + slackX) ? "is off the screen" : undefined;
  }
}
