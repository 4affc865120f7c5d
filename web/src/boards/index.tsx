import type { ComponentType } from "preact";
import { lazy } from "../lib/lazy";
import { Notice } from "../ui";
import type { BoardProps, Deck } from "./contract";
import { BoardContext } from "./kit/context";
import { Inspector } from "./kit/inspector";

export type * from "./contract";

interface Entry {
  deck: Deck;
  Component: ComponentType<BoardProps>;
}

// The server sends each game the view that its board expects.
function entry<View>(deck: Deck, load: () => Promise<{ default: ComponentType<BoardProps<View>> }>): Entry {
  return { deck, Component: lazy(load) as ComponentType<BoardProps> };
}

const boards = new Map([
  ["force-majeure", entry("nogame", () => import("./force-majeure"))],
  ["nomino", entry("nogame", () => import("./nomino"))],
  ["focus", entry("nogame", () => import("./focus"))],
  ["nockwood", entry("nockwood", () => import("./nockwood"))],
]);

/** Draws any game. Its parent must be `.felt` and have a height. */
export function Board({ game, ...props }: BoardProps & { game: string }) {
  const board = boards.get(game);
  if (!board) return <Notice kind="error">This client has no board for “{game}”.</Notice>;
  return (
    <BoardContext.Provider value={{ ...props, deck: board.deck }}>
      <div class="board">
        <board.Component {...props} />
      </div>
      <Inspector />
    </BoardContext.Provider>
  );
}
