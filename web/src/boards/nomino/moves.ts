import type { View } from "../../api/nomino.gen";

/** A move that puts something on a cell. The dealer's two name no card. */
export interface Laying {
  move: string;
  verb: string;
  card?: string;
  cell: string;
  turned: boolean;
}

export const doubleBack = "DB";

export function layingOf(move = ""): Laying | undefined {
  const [verb = "", ...words] = move.split(" ");
  const card = verb === "place" || verb === "replace" ? words.shift() : undefined;
  const [cell, turned] = words;
  return cell ? { move, verb, card, cell, turned: turned !== undefined } : undefined;
}

export function isTransition(card = ""): boolean {
  return card[1] === "T";
}

/** The view as it will look once a move that is on its way has arrived. */
export function withPending(view: View, seat: number, pending?: string): View {
  const laying = layingOf(pending);
  if (!laying) return view;
  const { verb, cell, turned, card = view.starter } = laying;
  if (!card) return { ...view, stockCell: cell };
  const table = [...view.table.filter((placed) => placed.cell !== cell), { cell, card, turned }];
  if (verb === "start") return { ...view, table, starter: undefined };
  const hand = view.hand.filter((_, i) => i !== view.hand.indexOf(card)).concat(verb === "replace" ? [doubleBack] : []);
  return { ...view, table, hand, counts: view.counts.map((n, i) => (i === seat - 1 ? hand.length : n)) };
}
