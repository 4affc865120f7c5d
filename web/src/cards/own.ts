import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { request } from "../lib/api";
import { loadOnce } from "./sprites";

const declared = signal<string[]>([]);
const ids = new Map<string, string>();

/** Names the cards of a game's own deck, so that they are drawn together, each suit unlike the others. */
export function useOwnDeck(cards: string[] | undefined): void {
  useLayoutEffect(() => {
    if (cards) declared.value = cards;
  }, [cards]);
}

/** How a `use` element refers to a declared card, or to the back, once its sprite is in the page. */
export function ownHref(card: string | undefined): string | undefined {
  const cards = card === undefined || declared.value.includes(card) ? declared.value : [card];
  const key = cards.join();
  const id = ids.get(key) ?? `deck${ids.size}`;
  ids.set(key, id);
  const ready = loadOnce(id, async () => {
    // The first drawing of a board comes before its useOwnDeck, and no request should tell a player's cards.
    await new Promise((resume) => setTimeout(resume));
    if (key !== declared.peek().join() && cards.every((one) => declared.peek().includes(one))) return undefined;
    return (await request("/faces", { body: { id, cards } })).text();
  });
  const slug = card === "back" ? "_back" : (card?.replaceAll("/", ".") ?? "back");
  return ready ? `#art-${id}-${slug}` : undefined;
}
