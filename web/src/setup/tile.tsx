import "./tile.css";
import type { ComponentChildren } from "preact";
import type { GameInfo } from "../api/wire.gen";
import { Card } from "../boards/kit/card";
import { boards } from "../boards/list";

/** One item of a `.home-games` list. Its children are its buttons. */
export function GameTile({ game, children }: { game: GameInfo; children: ComponentChildren }) {
  return (
    <li class="home-game">
      <div class="felt">
        <Spread cards={boards.get(game.ref)?.cover ?? []} />
      </div>
      <div>
        <h3>{game.title}</h3>
        <p class="muted small">{game.summary}</p>
      </div>
      <div class="row">{children}</div>
    </li>
  );
}

export function Spread({ cards }: { cards: string[] }) {
  return (
    <div class="home-spread">
      {cards.map((card, i) => (
        <Card key={card} card={card} style={{ "--place": i - (cards.length - 1) / 2 }} />
      ))}
    </div>
  );
}
