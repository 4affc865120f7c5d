import { useRef } from "preact/hooks";
import type { Event } from "../../api/wire.gen";
import type { View } from "../../api/written.gen";
import type { BoardProps } from "../contract";
import { without } from "./moves";
import { placeNamed } from "./places";

/** Cards that were shown for a moment. */
export interface Showing {
  /** Whose they are, with {2} for a player. */
  by: string;
  cards: string[];
}

interface Memory {
  events?: Event[];
  seat: number;
  /** What the viewer has been shown since their last move. */
  shown: Showing[];
  /** Who laid a card on a place, by "PLACE CARD". */
  layers: Map<string, number>;
}

const mostShown = 8;

/** What the events have told that the view does not hold. */
export function useMemory({ view, events: latest, past, seat, hands }: BoardProps<View>): Memory {
  const events = past ?? latest;
  const kept = useRef<Memory>({ seat, shown: [], layers: new Map() });
  const now = kept.current;
  if (now.events === events && now.seat === seat) return now;
  // The past tells it all again. Without it, nothing is kept from another seat, or for one who makes no moves.
  if (past || now.seat !== seat || seat === 0 || hands) now.shown = [];
  if (hands && events.length === 0) now.layers.clear();
  Object.assign(now, { events, seat });
  for (const { kind, seat: actor, other, cards = [], where: [from, to] = [] } of events) {
    if (kind === "choose" && (actor === seat || seat === 0)) now.shown = [];
    if (kind === "move") for (const card of cards) now.layers.set(`${to} ${card}`, other ?? 0);
    const place = kind === "show" && cards.length > 0 ? placeNamed(view, from) : undefined;
    // What lies open to the viewer anyway needs no second place.
    if (!place || (!place.hidden && without(cards, place.cards ?? []).length === 0)) continue;
    now.shown = [...now.shown, { by: actor ? `{${actor}}` : place.label, cards }].slice(-mostShown);
  }
  return now;
}
