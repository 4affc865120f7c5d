// Starting a free table, and the set-ups that this browser keeps for that.
import type { FreeLayout, FreeRule, FreeView } from "../api/wire.gen";
import { messageOf } from "../lib/api";
import { freeRef } from "../lib/games";
import { Work } from "../lib/work";
import { toast } from "../ui";
import { openTable, ownName } from "./open";

export interface SetUp {
  name: string;
  options: Record<string, string>;
  layout: FreeLayout;
}

export const setUps = new Work<SetUp>("set-ups", { afresh: true });

/** It has only what a watcher sees: cards in hands, and those that lie face down, are dealt anew. */
export function layoutOf({ piles, areas }: FreeView, note: FreeRule[]): FreeLayout {
  return { piles: piles.map(({ id, version, ...pile }) => pile), areas, note };
}

export function openFreeTable({ options, layout }: Partial<SetUp>, noSpectators = false): Promise<void> {
  const setup = { game: freeRef, players: 0, options, settings: { noSpectators } };
  return openTable({ setup, seats: [{ name: ownName() }], layout }).catch((failure) =>
    toast(messageOf(failure), "error"),
  );
}
