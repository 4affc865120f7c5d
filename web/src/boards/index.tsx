import type { GameInfo } from "../api/wire.gen";
import { useOwnDeck } from "../cards";
import { useGame } from "../lib/games";
import { t } from "../lib/language";
import { Notice } from "../ui";
import type { BoardProps, Deck } from "./contract";
import { BoardContext } from "./kit/context";
import { Inspector } from "./kit/inspector";
import { boardOf } from "./list";

export type * from "./contract";

/** Draws any game. Its parent must be `.felt` and have a height. */
export function Board({ game, ...props }: BoardProps & { game: string | GameInfo }) {
  const fetched = useGame(typeof game === "string" ? game : undefined).data;
  const info = typeof game === "string" ? fetched : game;
  useOwnDeck(info?.cards);
  if (!info) return null;
  const board = boardOf(info);
  const deck = info.deck as Deck;
  if (!board)
    return <Notice kind="error">{t("This client has no board for “{title}”.", { title: info.title })}</Notice>;
  return (
    <BoardContext.Provider value={{ ...props, deck }}>
      <div class="board">
        <board.Component {...props} />
      </div>
      <Inspector />
    </BoardContext.Provider>
  );
}
