import type { ComponentType } from "preact";
import type { GameInfo } from "../api/wire.gen";
import { lazy } from "../ui/lazy";
import type { BoardProps, EditorProps } from "./contract";
import { inOwnNames } from "./focus/names";
import { gamesNight } from "./nomino/presets";

type Keys = [key: string, effect: string][];

const handKeys: Keys = [
  ["← →", "Move along your hand"],
  ["Shift ← →", "Rearrange your hand"],
  ["Enter", "Pick a card"],
  ["Esc", "Put it back"],
  ["I", "Name a card, and show what it goes with"],
];

interface Entry {
  /** The cards that stand for the game on the front page. */
  cover: string[];
  Component: ComponentType<BoardProps>;
  /** The keys that it answers to, and what each does. */
  keys: Keys;
  /** The options that a new table starts from, where they make a better first sight than the defaults. */
  options?: Record<string, string>;
  /** Puts the rules' text into the names that this player has chosen. */
  reword?(text: string): string;
  /** Takes the place of the named options in the set-up form. */
  editor?: { options: string[]; Component: ComponentType<EditorProps> };
}

// The server sends each game the view that its board expects.
function board<View>(load: () => Promise<{ default: ComponentType<BoardProps<View>> }>) {
  return lazy(load) as ComponentType<BoardProps>;
}

/** The boards that were made for one game, by its `ref`. A written game may share the name, but never that. */
export const boards = new Map<string, Entry>([
  [
    "force-majeure",
    {
      cover: ["LN1", "MP1", "HF1"],
      Component: board(() => import("./force-majeure")),
      keys: [
        ...handKeys,
        ["Enter again", "Play it, where only one pile fits"],
        ["1 to 9", "Pick that pile"],
        ["D", "Draw"],
        ["E", "End your turn"],
      ],
    },
  ],
  [
    "nomino",
    {
      cover: ["HF2", "HT3", "HN3"],
      Component: board(() => import("./nomino")),
      keys: [
        ...handKeys,
        ["N, P", "Next and previous place where it fits"],
        ["T", "Turn a Transition"],
        ["Arrows", "Move about the table; with Shift, pan"],
        ["Enter", "Lay the card there"],
        ["+ − 0", "Zoom in, out, and to the whole table"],
      ],
      options: { table: gamesNight.table, obstacles: gamesNight.obstacles },
      editor: { options: ["table", "obstacles"], Component: lazy(() => import("./nomino/editor")) },
    },
  ],
  [
    "focus",
    {
      cover: ["HF4", "MF3", "LF2"],
      Component: board(() => import("./focus")),
      keys: [
        ["1 2 3", "Call LOW, MID or HIGH; at a shared screen, each button shows its key"],
        ["Space or F", "Flip"],
      ],
      reword: inOwnNames,
    },
  ],
  [
    "nockwood",
    {
      cover: ["He/Co", "Co/Sp", "Sp/Fl"],
      Component: board(() => import("./nockwood")),
      keys: [...handKeys, ["P", "Play it"], ["S", "Swap it"]],
    },
  ],
]);

const generic: Entry = {
  cover: [],
  Component: board(() => import("./generic")),
  keys: [
    ...handKeys,
    ["Enter again", "Play it, where it can do only one thing"],
    ["N, P", "Next and previous place or button that can be picked"],
    ["D", "Draw"],
  ],
};

export function boardOf({ ref, written }: GameInfo): Entry | undefined {
  return written ? generic : boards.get(ref);
}
