import { signal } from "@preact/signals";
import { deckCards } from "../../api/decks.gen";
import type { Facts } from "../../api/guide.gen";
import { api } from "../../lib/api";
import type { Deck } from "../contract";

const known = signal(new Map<string, Facts>());
const asked = new Set<Deck>();
const retryMillis = 5000;

/** The deck that has a card, for one that is drawn away from any board. */
export function deckOf(card: string): Deck {
  return (Object.keys(deckCards).find((deck) => deckCards[deck]?.includes(card)) ?? "nogame") as Deck;
}

/** What the server says of a card. A component that asks is drawn again once the answer is in. */
export function factsOf(card: string): Facts | undefined {
  fetchDeck(deckOf(card));
  return known.value.get(card);
}

/** The facts of a whole deck, in deck order. Empty until the answer is in. */
export function factsOfDeck(deck: Deck): Facts[] {
  fetchDeck(deck);
  return [...known.value.values()].filter(({ card }) => deckOf(card) === deck);
}

/** A card's name in words, or its notation until that is known. */
export function cardName(card: string): string {
  return factsOf(card)?.name ?? card;
}

function fetchDeck(deck: Deck): void {
  if (asked.has(deck)) return;
  asked.add(deck);
  api<{ cards: Facts[] }>(`/cards/${deck}`).then(
    ({ cards }) => {
      known.value = new Map([...known.value, ...cards.map((facts) => [facts.card, facts] as const)]);
    },
    () => setTimeout(() => asked.delete(deck), retryMillis),
  );
}
