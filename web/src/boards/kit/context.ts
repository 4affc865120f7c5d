import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { BoardProps, Deck } from "../contract";

export const BoardContext = createContext<(BoardProps & { deck: Deck }) | undefined>(undefined);

export function useBoard() {
  const board = useContext(BoardContext);
  // Not translated: it is for programmers.
  if (!board) throw new Error("This part must be drawn inside a Board.");
  return board;
}
