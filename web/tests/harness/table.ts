import { expect, type Page } from "@playwright/test";
import type { Created, NewTable, Settings, Sight, Sitter } from "../../src/api/wire.gen";

export interface Plan {
  game?: string;
  /** By default, Ada and an easy bot. Named seats are the page's own; `{}` stays empty. */
  seats?: Sitter[];
  options?: Record<string, string>;
  settings?: Settings;
  /** Deals again until the first seat's sight is like this. */
  until?(sight: Sight): boolean;
}

/** Makes a table that deals once it is full, and takes the page to it. Returns its path. */
export async function openTable(page: Page, plan: Plan = {}): Promise<string> {
  const { game = "force-majeure", seats = [{ name: "Ada" }, { bot: "easy" }], options, settings, until } = plan;
  const setup = { game, players: seats.length, options, settings: { pace: "instant" as const, ...settings } };
  const data: NewTable = { setup, seats, start: true };
  // The cheapest address from which the client's storage can be reached.
  await page.goto("/healthz");
  for (;;) {
    const response = await page.request.post("/api/v1/tables", { data });
    expect(response.ok(), await response.text()).toBe(true);
    const created: Created = await response.json();
    if (until && !until(await firstSight(page, created))) continue;
    await page.evaluate((token) => localStorage.setItem("baize.token", JSON.stringify(token)), created.token);
    await page.goto(`/t/${created.id}`);
    return `/t/${created.id}`;
  }
}

function firstSight(page: Page, created: Created): Promise<Sight> {
  return page.evaluate(
    ({ id, token }) =>
      new Promise<Sight>((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/tables/${id}/socket`);
        socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
        socket.onmessage = ({ data }) => {
          const sight = JSON.parse(data).update?.sights.find(({ seat }: Sight) => seat === 1);
          if (!sight) return;
          socket.close();
          resolve(sight);
        };
      }),
    created,
  );
}

/** Ada, the host and first to move, and Ben, at a table that has been dealt. */
export async function openForTwo(ada: Page, ben: Page, plan: Plan = {}): Promise<string> {
  const path = await openTable(ada, { ...plan, seats: [{ name: "Ada" }, {}] });
  await join(ben, path, "Ben");
  await expect(ben.locator(".hand-card").first()).toBeVisible();
  return path;
}

/** Follows an invitation and sits down. */
export async function join(page: Page, path: string, name: string): Promise<void> {
  await page.goto(path);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Sit down").click();
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export function handCard(page: Page, card: string) {
  return page.locator(`.hand-card:has([data-card=${JSON.stringify(card)}])`).first();
}

/** Taps a card of the hand, on the corner that is sure to show. */
export function pick(page: Page, card: string): Promise<void> {
  return handCard(page, card).click({ position: { x: 20, y: 20 } });
}

export function pile(page: Page, number: string | number) {
  return page.getByRole("button", { name: `Pile ${number},` });
}

/** For `until`: the first seat has a move like this. */
export function canMove(like: RegExp) {
  return ({ legal }: Sight) => legal.some((move) => like.test(move));
}

/** The page's hand, in the order in which it lies. */
export async function handOf(page: Page): Promise<string[]> {
  await page.locator(".hand-card").first().waitFor();
  return page.locator(".hand [data-card]").evaluateAll((cards) => cards.map((card) => card.dataset.card ?? ""));
}

/** The log of moves, which is in the page at every size. */
export function logOf(page: Page) {
  return page.locator(".table-side [aria-label=Moves]");
}

/** On a shared device, hides a hand that lingers and shows the next. */
export async function passDevice(page: Page): Promise<void> {
  await page.locator(".curtain").waitFor();
  if (await button(page, "Done: hide my cards").isVisible()) await button(page, "Done: hide my cards").click();
  await button(page, "Show my cards").click();
}

export async function seatTools(page: Page, name: string): Promise<void> {
  await button(page, "Players and invitation").click();
  await button(page, `Options for ${name}`).click();
}

/** What a newcomer would press next on a turn-based board, most pressing first. */
const nextControls = [
  ".outcome",
  ".curtain button",
  ".prompt.mine .button.primary",
  ".spot.target",
  ".hand-card.playable[aria-pressed=false]",
];

/** Waits for something to press, and presses it. Returns false once the game is over. */
export async function pressNext(page: Page, press = (selector: string) => tapCorner(page, selector)): Promise<boolean> {
  const found = await page.waitForFunction((all) => all.find((one) => document.querySelector(one)), nextControls);
  const selector = (await found.jsonValue()) ?? "";
  if (selector === ".outcome") return false;
  await press(selector);
  return true;
}

// In a fanned hand only a card's corner is sure to show.
function tapCorner(page: Page, selector: string): Promise<void> {
  return page
    .locator(selector)
    .first()
    .click({ position: { x: 20, y: 20 } });
}

export async function playToEnd(page: Page): Promise<void> {
  while (await pressNext(page));
}

/** Plays until the turn has passed to someone else, who must be a person. */
export async function playTurn(page: Page): Promise<void> {
  await expect(page.locator(".prompt.mine")).toBeVisible();
  for (;;) {
    const next = await page.waitForFunction(
      (all) => (document.querySelector(".prompt.mine") ? all.find((one) => document.querySelector(one)) : "passed"),
      nextControls,
    );
    const selector = (await next.jsonValue()) ?? "";
    if (selector === "passed") return;
    await tapCorner(page, selector);
  }
}
