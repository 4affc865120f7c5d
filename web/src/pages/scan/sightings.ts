import type { Card, CardName } from "../../api/scan.gen";

export type Point = [number, number];

/** A card in the picture: as the server read it, or as a person has corrected it. */
export interface Sighting extends CardName {
  id: number;
  /** Where its label goes, in the picture's pixels. */
  at: Point;
  /** Absent for a card that was added by hand. */
  corners?: Point[];
  /** For a card added by hand: it lies upside down. */
  turned?: boolean;
  /** A card back counts only once someone says that it is the Double Back. */
  back?: "unasked" | "face-down";
}

export const doubleBack = "DB";

export function sightingsOf(cards: Card[]): Sighting[] {
  return cards.map(({ card, deck, name, corners, matrix }, id) => ({
    id,
    card,
    deck,
    name,
    corners,
    // The Matrix is the one part of a card that is sure to be in view.
    at: matrix.reduce((sum, [x, y]) => [sum[0] + x / 4, sum[1] + y / 4], [0, 0]),
    back: card === doubleBack ? "unasked" : undefined,
  }));
}

export function counted(sightings: Sighting[]): Sighting[] {
  return sightings.filter(({ back }) => !back);
}

/** What a card is called on the picture. Backs are numbered, so that a question can point at one. */
export function labelOf(sighting: Sighting, all: Sighting[]): string {
  if (!sighting.back) return sighting.card;
  const backs = all.filter(({ card, corners }) => card === doubleBack && corners);
  return backs.length > 1 ? `Back ${backs.indexOf(sighting) + 1}` : "Back";
}

export function nameOf({ back, name }: Sighting): string {
  return back === "face-down" ? "face down" : back ? "a card back" : name;
}
