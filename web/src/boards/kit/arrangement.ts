import { useRef, useState } from "preact/hooks";
import { load, save } from "../../lib/storage";
import { useBoard } from "./context";
import { type Compare, type Held, moved, reconcile } from "./order";

export interface HandSort {
  /** The browser keeps the choice by this name. */
  name: "deck order" | "Harmony" | "Note" | "suit" | "rank" | "large symbol" | "small symbol";
  /** Cards with equal keys, or with none, stay in the order given. */
  key?: (card: string) => number;
}

interface Arrangement {
  held: Held[];
  /** The sort in force; none once the player has moved a card. */
  sort?: HandSort;
  touched?: number;
}

/** Keeps a hand in the order that its player chose, which a reload or passing the device does not lose. */
export function useArrangement(cards: string[], sorts: HandSort[]) {
  const { deck, seat } = useBoard();
  const [, redraw] = useState({});
  const key = `hand.${deck}.${seat}`;
  const kept = useRef<{ key: string; now: Arrangement }>(undefined);
  if (kept.current?.key !== key) kept.current = { key, now: recall(key, cards, sorts) };
  const now = kept.current.now;

  const by = ({ key = () => 0 }: HandSort): Compare => {
    return (a, b) => key(a) - key(b) || cards.indexOf(a) - cards.indexOf(b);
  };
  const remember = () => save(key, { sort: now.sort?.name, cards: now.held.map(({ card }) => card) });
  const change = (held: Held[], sort?: HandSort) => {
    Object.assign(now, { held, sort });
    remember();
    redraw({});
  };

  const before = now.held;
  now.held = reconcile(before, cards, now.touched, now.sort && by(now.sort));
  if (!now.sort && now.held.some((entry, i) => entry !== before[i])) remember();
  const nextSort = sorts[(sorts.findIndex(({ name }) => name === now.sort?.name) + 1) % sorts.length];

  return {
    held: now.held,
    touched: now.touched,
    nextSort,
    touch(id: number) {
      now.touched = id;
    },
    move: (id: number, to: number) => change(moved(now.held, id, to)),
    sort: (sort: HandSort) =>
      change(
        [...now.held].sort((a, b) => by(sort)(a.card, b.card)),
        sort,
      ),
  };
}

// An order made by hand belongs to the cards that it was made for.
function recall(key: string, cards: string[], sorts: HandSort[]): Arrangement {
  const saved = load<{ sort?: string; cards?: string[] }>(key, {});
  const order = Array.isArray(saved.cards) ? saved.cards : [];
  const same = order.filter((card) => cards.includes(card)).length > cards.length / 2;
  if (!saved.sort && same) return { held: reconcile([], order) };
  return { held: [], sort: sorts.find(({ name }) => name === saved.sort) ?? sorts[0] };
}
