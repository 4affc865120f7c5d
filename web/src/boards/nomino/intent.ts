import { useMemo, useState } from "preact/hooks";
import type { View } from "../../api/nomino.gen";
import type { BoardProps } from "../contract";
import { useEnding } from "../kit";
import { inReadingOrder } from "./cells";
import { doubleBack, isTransition, type Laying, layingOf } from "./moves";

export type Intent = ReturnType<typeof useIntent>;

/** What the player has chosen. It lasts for one step of the game. */
interface Choice {
  step: number;
  card?: string;
  turned?: boolean;
}

/** Turns picks of cards and cells into moves. It knows no rule: it only narrows the list of legal moves. */
export function useIntent(board: BoardProps<View>) {
  const { view, legal, step, pending, hint, play } = board;
  const ending = useEnding(board);
  const [chosen, choose] = useState<Choice>({ step });
  const choice = chosen.step === step && !pending ? chosen : { step };
  const layings = useMemo(() => (pending ? [] : legal.flatMap((move) => layingOf(move) ?? [])), [legal, pending]);
  const playable = [...new Set(layings.flatMap(({ card }) => card ?? []))];
  const dealing = layings.length > 0 && playable.length === 0;
  const obvious = playable.length === 1 && playable[0] !== doubleBack ? playable[0] : undefined;
  const card = dealing ? undefined : (choice.card ?? obvious);
  const hinted = layingOf(hint);
  const turned = choice.turned ?? (hinted?.card === card && hinted?.turned === true);

  /** Where a card can go. Where it fits either way up, it goes the way that the player holds it. */
  function targetsOf(held: string | undefined, heldTurned = false): Map<string, Laying> {
    const targets = new Map<string, Laying>();
    for (const laying of layings.filter((other) => other.card === held)) {
      if (!targets.has(laying.cell) || laying.turned === heldTurned) targets.set(laying.cell, laying);
    }
    return new Map([...targets].sort(([a], [b]) => inReadingOrder(a, b)));
  }

  /** A move that is not listed is sent all the same: the answer says why not. */
  function lay(cell: string, held = card) {
    if (pending) return;
    const heldTurned = held === card && turned;
    const there = view.table.find((placed) => placed.cell === cell);
    const verb = there?.card === doubleBack ? "replace" : "place";
    const opening = dealing ? layings[0]?.verb : `${verb} ${held}`;
    play(
      targetsOf(dealing ? undefined : held, heldTurned).get(cell)?.move ??
        `${opening} ${cell}${heldTurned ? " turned" : ""}`,
    );
  }

  const targets = targetsOf(card, turned);
  const open = card ? [...targets.keys()] : layings.filter((laying) => laying.card).map(({ cell }) => cell);
  return {
    /** The cells that should be in sight, the most pressing first. */
    cellsInQuestion: hinted && (!choice.card || card === hinted.card) ? [hinted.cell] : open,
    ending,
    layings,
    playable,
    dealing,
    hinted,
    card,
    /** The player picked the card, rather than its being the only one. */
    picked: choice.card !== undefined,
    turned,
    turnable: isTransition(dealing ? view.starter : card),
    targets,
    targetsOf,
    lay,
    pick: (picked?: string) => choose({ step, card: picked, turned: picked === card ? choice.turned : undefined }),
    turn: () => choose({ ...choice, turned: !turned }),
  };
}
