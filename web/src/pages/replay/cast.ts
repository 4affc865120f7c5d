import type { Played } from "../../api/learn.gen";
import { nameOnRecord } from "../../lib/levels";

/** Who played each seat when a move was made, counting from 1; with 0, who was dealt in. */
export function namesAt({ names, handovers = [] }: Played, move: number): string[] {
  const cast = [...names];
  for (const handover of handovers) if (handover.move <= move) cast[handover.seat - 1] = handover.name;
  return cast.map(nameOnRecord);
}

export function finishers(played: Played): string[] {
  return namesAt(played, played.moves);
}

/** Everyone who played a seat, in order of first appearance. */
export function playersOf({ names, handovers = [] }: Played, seat: number): string[] {
  const later = handovers.filter((handover) => handover.seat === seat).map(({ name }) => name);
  return [...new Set([names[seat - 1] ?? "", ...later])].map(nameOnRecord);
}

/** The changes of player that came just before a move. */
export function changesAt(played: Played, move: number): { from: string; to: string }[] {
  if (!played.handovers?.some((handover) => handover.move === move)) return [];
  const before = namesAt(played, move - 1);
  return namesAt(played, move).flatMap((to, i) => (to === before[i] ? [] : { from: before[i] ?? "", to }));
}
