import { signal } from "@preact/signals";
import { deckCards } from "../../api/decks.gen";
import type { Facts } from "../../api/guide.gen";
import { api } from "../../lib/api";
import { list, perLanguage, t } from "../../lib/language";
import { capital } from "../../lib/words";
import type { Deck } from "../contract";

const cache = perLanguage(() => ({ known: signal(new Map<string, Facts>()), asked: new Set<Deck>() }));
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
  return cache().known.value.get(card);
}

/** The facts of a whole deck, in deck order. Empty until the answer is in. */
export function factsOfDeck(deck: Deck): Facts[] {
  fetchDeck(deck);
  return [...cache().known.value.values()].filter(({ card }) => deckOf(card) === deck);
}

/** A card's name in words, or its notation until that is known. */
export function cardName(card: string): string {
  if (deckOf(card) === "own") return card.replace(/\b-|[_/]/g, " ");
  if (deckOf(card) === "standard") return standardName(card);
  return factsOf(card)?.name ?? card;
}

function standardName(card: string): string {
  const [rank = "", suit = ""] = card;
  if (card === "Joker") return t("joker");
  return t(
    "{rank, select, T {10} J {jack} Q {queen} K {king} A {ace} other {{rank}}} of {suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}",
    { rank, suit },
  );
}

/** A card's name where it opens a line. */
export function cardTitle(card: string): string {
  const [rank = "", suit = ""] = card;
  if (deckOf(card) === "own") return capital(cardName(card));
  if (deckOf(card) !== "standard") return cardName(card);
  if (card === "Joker") return t("Joker");
  return t(
    "{rank, select, T {10} J {Jack} Q {Queen} K {King} A {Ace} other {{rank}}} of {suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}",
    { rank, suit },
  );
}

export function cardNames(cards: string[]): string {
  return list(cards.map(cardName), "unit");
}

/** A card as it is written in a sentence: 10♦ for TD, red 3 for red/3, and otherwise its notation. */
export function cardLabel(card: string): string {
  if (deckOf(card) === "own") return cardName(card);
  if (card === "Joker") return cardTitle(card);
  if (deckOf(card) !== "standard") return card;
  // The selector keeps a phone from drawing the suit as an emoji.
  return `${card.charAt(0).replace("T", "10")}${"♣♦♥♠"["CDHS".indexOf(card.charAt(1))]}\uFE0E`;
}

function fetchDeck(deck: Deck): void {
  const { known, asked } = cache();
  if (asked.has(deck) || !(deck in deckCards)) return;
  asked.add(deck);
  api<{ cards: Facts[] }>(`/cards/${deck}`).then(
    ({ cards }) => {
      known.value = new Map([...known.value, ...cards.map((facts) => [facts.card, facts] as const)]);
    },
    () => setTimeout(() => asked.delete(deck), retryMillis),
  );
}
