import type { ComponentType } from "preact";
import type { GameInfo } from "../api/wire.gen";
import { t } from "../lib/language";
import { lazy } from "../ui/lazy";
import type { BoardProps, EditorProps } from "./contract";
import { ownNames } from "./focus/names";
import { gamesNight } from "./nomino/presets";

type Keys = [key: string, effect: string][];

const handKeys = (): Keys => [
  ["← →", t("Move along your hand")],
  [t("Shift ← →"), t("Rearrange your hand")],
  [t("Enter", {}, "on the keyboard"), t("Pick a card")],
  [t("Esc", {}, "on the keyboard"), t("Put it back")],
  ["I", t("Name a card, and show what it goes with")],
];

interface Entry {
  /** The cards that stand for the game on the front page. */
  cover: string[];
  Component: ComponentType<BoardProps>;
  /** The keys that it answers to, and what each does. */
  keys(): Keys;
  /** The options that a new table starts from, where they make a better first sight than the defaults. */
  options?: Record<string, string>;
  /** The names that this player has chosen, by the key of the rules' words that they replace. */
  ownWords?(): Record<string, string>;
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
      keys: () => [
        ...handKeys(),
        [t("Enter again"), t("Play it, where only one pile fits")],
        ["1 to 9", t("Pick that pile")],
        ["D", t("Draw", {}, "take a card")],
        ["E", t("End your turn")],
      ],
    },
  ],
  [
    "nomino",
    {
      cover: ["HF2", "HT3", "HN3"],
      Component: board(() => import("./nomino")),
      keys: () => [
        ...handKeys(),
        ["N, P", t("Next and previous place where it fits")],
        ["T", t("Turn a Transition")],
        [t("Arrows", {}, "keys of the keyboard"), t("Move about the table; with Shift, pan")],
        [t("Enter", {}, "on the keyboard"), t("Lay the card there")],
        ["+ − 0", t("Zoom in, out, and to the whole table")],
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
      keys: () => [
        ["1 2 3", t("Call LOW, MID or HIGH; at a shared screen, each button shows its key")],
        [t("Space or F"), t("Flip")],
      ],

      ownWords: ownNames,
    },
  ],
  [
    "nockwood",
    {
      cover: ["He/Co", "Co/Sp", "Sp/Fl"],
      Component: board(() => import("./nockwood")),
      keys: () => [...handKeys(), ["P", t("Play it")], ["S", t("Swap it")]],
    },
  ],
]);

const generic: Entry = {
  cover: [],
  Component: board(() => import("./generic")),
  keys: () => [
    ...handKeys(),
    [t("Enter again"), t("Play it, where it can do only one thing")],
    ["N, P", t("Next and previous place or button that can be picked")],
    ["D", t("Draw", {}, "take a card")],
  ],
};

export function boardOf({ ref, written }: GameInfo): Entry | undefined {
  return written ? generic : boards.get(ref);
}
