/** A card in a hand. The id tells twins apart, and lasts as long as the card is held. */
export interface Held {
  id: number;
  card: string;
}

export type Compare = (a: string, b: string) => number;

let lastId = 0;

/**
 * Brings `held` up to date with `cards`, never moving a card that stays. A new card goes to its
 * place by `compare`, or else to the end. Of two twins, the one last `touched` leaves first.
 */
export function reconcile(held: Held[], cards: string[], touched?: number, compare?: Compare): Held[] {
  const unclaimed = [...cards];
  const claim = ({ card }: Held) => unclaimed.includes(card) && unclaimed.splice(unclaimed.indexOf(card), 1).length > 0;
  const staying = new Set([...held].sort((a, b) => Number(a.id === touched) - Number(b.id === touched)).filter(claim));
  const next = held.filter((entry) => staying.has(entry));
  for (const card of unclaimed) {
    const place = compare ? next.findIndex((other) => compare(card, other.card) < 0) : -1;
    next.splice(place < 0 ? next.length : place, 0, { id: ++lastId, card });
  }
  return next;
}

export function moved(held: Held[], id: number, to: number): Held[] {
  const entry = held.find((other) => other.id === id);
  if (!entry) return held;
  const rest = held.filter((other) => other !== entry);
  rest.splice(Math.max(0, to), 0, entry);
  return rest;
}

/** The entries that stand for `cards`, preferring the twin last `touched`. */
export function entriesFor(held: Held[], cards: string[], touched?: number): Set<Held> {
  const found = new Set<Held>();
  for (const card of cards) {
    const twins = held.filter((entry) => entry.card === card && !found.has(entry));
    const entry = twins.find(({ id }) => id === touched) ?? twins[0];
    if (entry) found.add(entry);
  }
  return found;
}
