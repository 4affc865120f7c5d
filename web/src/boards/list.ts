import type { ComponentType } from "preact";
import { lazy } from "../lib/lazy";
import type { BoardProps, Deck, EditorProps } from "./contract";

interface Entry {
  deck: Deck;
  /** The cards that stand for the game on the front page. */
  cover: string[];
  Component: ComponentType<BoardProps>;
  /** Takes the place of the named options in the set-up form. */
  editor?: { options: string[]; Component: ComponentType<EditorProps> };
}

// The server sends each game the view that its board expects.
function board<View>(load: () => Promise<{ default: ComponentType<BoardProps<View>> }>) {
  return lazy(load) as ComponentType<BoardProps>;
}

export const boards = new Map<string, Entry>([
  [
    "force-majeure",
    { deck: "nogame", cover: ["LN1", "MP1", "HF1"], Component: board(() => import("./force-majeure")) },
  ],
  [
    "nomino",
    {
      deck: "nogame",
      cover: ["HF2", "HT3", "HN3"],
      Component: board(() => import("./nomino")),
      editor: { options: ["table", "obstacles"], Component: lazy(() => import("./nomino/editor")) },
    },
  ],
  ["focus", { deck: "nogame", cover: ["HF4", "MF3", "LF2"], Component: board(() => import("./focus")) }],
  ["nockwood", { deck: "nockwood", cover: ["He/Co", "Co/Sp", "Sp/Fl"], Component: board(() => import("./nockwood")) }],
]);
