import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../../api/nomino.gen";
import type { BoardProps } from "../contract";
import { inspect, useKeys } from "../kit";
import { cellAt, middleOf, nearest } from "./cells";
import type { Intent } from "./intent";
import { doubleBack } from "./moves";
import { focusCell } from "./tabletop";

/** What taps and keys do, and where the keyboard goes next. */
export function useControls(root: RefObject<HTMLElement | null>, board: BoardProps<View>, intent: Intent) {
  const { view, legal } = board;
  const [cursor, setCursor] = useCursor(view, intent);
  // A cell is focused once it has been drawn as a target, so that a screen reader hears it as one.
  const [wanted, setWanted] = useState<{ cell: string }>();
  useLayoutEffect(() => wanted && focusCell(root.current, wanted.cell), [wanted]);

  function focusHand() {
    root.current?.querySelector<HTMLElement>('.hand [tabindex="0"]')?.focus({ preventScroll: true });
  }

  function pickCard(card: string, cell = [...intent.targetsOf(card).keys()][0]) {
    intent.pick(card);
    if (cell) setWanted({ cell });
  }

  function pickCell(cell: string, byKey: boolean) {
    const there = view.table.find((placed) => placed.cell === cell)?.card;
    const fitting = intent.layings.find((laying) => laying.cell === cell)?.card;
    if (intent.dealing) intent.lay(cell);
    else if (cell === view.stockCell && legal.length > 0) board.play(view.stock > 0 ? "draw" : "pass");
    else if (intent.card && (!there || there === doubleBack)) intent.lay(cell);
    else if (fitting) pickCard(fitting, cell);
    else if (there) inspect(there);
    if (byKey && intent.targets.has(cell) && view.stockCell) focusHand();
  }

  function visitTarget(by: number) {
    const targets = [...intent.targets.keys()];
    const next = targets.at(targets.includes(cursor) ? (targets.indexOf(cursor) + by) % targets.length : 0);
    if (next) focusCell(root.current, next);
  }

  useKeys((key) => {
    if (key === "n") visitTarget(1);
    if (key === "p") visitTarget(-1);
    if (key === "t" && intent.turnable) intent.turn();
    if (key === "escape") {
      intent.pick();
      focusHand();
    }
  });

  return {
    cursor,
    setCursor,
    pickCard,
    pickCell,
    pickFromHand(card: string, again: boolean, hurried: boolean) {
      if (legal.length === 0 || intent.dealing) inspect(card);
      else if (again && intent.picked && !hurried) intent.pick();
      else pickCard(card);
    },
  };
}

/** The cell that the keyboard is at. The dealer's starts at a fair choice: the stock aside, the first card central. */
function useCursor(view: View, { dealing, targets }: Intent): [string, (cell: string) => void] {
  const stage = view.table.length > 0 ? "play" : view.stockCell ? "start" : "stock";
  const [moved, setMoved] = useState<{ stage: string; cell: string }>();
  const middle = middleOf(view);
  const aside = { column: middle.column - 3, row: middle.row - 1 };
  const suggested = dealing && nearest([...targets.keys()], stage === "stock" ? aside : middle);
  const cursor = moved?.stage === stage ? moved.cell : suggested || (view.table[0]?.cell ?? cellAt(middle));
  return [cursor, (cell) => setMoved({ stage, cell })];
}
