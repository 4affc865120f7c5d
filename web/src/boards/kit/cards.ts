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
  if (/^([2-9TJQKA][CDHS]|Joker)$/.test(card)) return "standard";
  if (/^[a-z0-9_/-]+$/.test(card)) return "own";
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
  if (deckOf(card) === "own") return card.replace(/\b-|[_/]/g, " ");
  if (deckOf(card) === "standard") return standardName(card);
  return factsOf(card)?.name ?? card;
}

const ranks: Record<string, string> = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const suits: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

function standardName(card: string): string {
  const [rank = "", suit = ""] = card;
  return card === "Joker" ? "joker" : `${ranks[rank] ?? rank} of ${suits[suit]}`;
}

/** A card as it is written in a sentence: 10♦ for TD, red 3 for red/3, and otherwise its notation. */
export function cardLabel(card: string): string {
  if (deckOf(card) === "own") return cardName(card);
  if (deckOf(card) !== "standard" || card === "Joker") return card;
  // The selector keeps a phone from drawing the suit as an emoji.
  return `${card.charAt(0).replace("T", "10")}${"♣♦♥♠"["CDHS".indexOf(card.charAt(1))]}\uFE0E`;
}

function fetchDeck(deck: Deck): void {
  if (asked.has(deck) || !(deck in deckCards)) return;
  asked.add(deck);
  api<{ cards: Facts[] }>(`/cards/${deck}`).then(
    ({ cards }) => {
      known.value = new Map([...known.value, ...cards.map((facts) => [facts.card, facts] as const)]);
    },
    () => setTimeout(() => asked.delete(deck), retryMillis),
  );
}
