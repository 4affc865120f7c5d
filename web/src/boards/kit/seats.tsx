import "./seats.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../lib/language";
import { levelWord } from "../../lib/levels";
import { timeLeft } from "../../lib/time-left";
import { classes } from "../../lib/words";
import { Icon, Mark } from "../../ui";
import type { Player } from "../contract";
import { Card } from "./card";
import { cardNames } from "./cards";
import { useBoard } from "./context";

interface SeatsProps {
  /** How many cards each seat holds; seat n is `counts[n - 1]`. */
  counts?: number[];
  /** Every hand, where the game itself shows them, as at its end. */
  shown?: string[][];
  /** More to show for a seat, such as a badge. */
  extra?(seat: number): ComponentChildren;
}

/** Everyone but the viewer, in the order of play from the viewer's left. Each is the place "seat-N". */
export function Seats({ counts, shown, extra }: SeatsProps) {
  const { players, seat, hands = shown } = useBoard();
  const others = [...players.slice(seat), ...players.slice(0, Math.max(0, seat - 1))];
  return (
    <ul class={classes("seats plain-list", others.length > 3 && "crowded")} aria-label={t("Players")}>
      {others.map((player) => (
        <li key={player.seat}>
          <Plate seat={player.seat} cards={counts?.[player.seat - 1]}>
            {extra?.(player.seat)}
          </Plate>
          {hands && <OpenHand cards={hands[player.seat - 1] ?? []} />}
        </li>
      ))}
    </ul>
  );
}

function OpenHand({ cards }: { cards: string[] }) {
  return (
    <div class="open-hand" role="img" aria-label={cardNames(cards) || t("No cards")}>
      {cards.map((card, i) => (
        <span key={i}>
          <Card card={card} />
        </span>
      ))}
    </div>
  );
}

/** One player's name, turn, clock and presence: the viewer's own unless `seat` is given. */
export function Plate({ seat, cards, children }: { seat?: number; cards?: number; children?: ComponentChildren }) {
  const board = useBoard();
  const player = board.players[(seat ?? board.seat) - 1];
  if (!player) return null;
  const due = player.due ?? board.turn === player.seat;
  return (
    <div class={classes("plate", due && "due", player.away && "away")} data-place={`seat-${player.seat}`}>
      <Avatar player={player} won={board.result?.winners.includes(player.seat)} />
      <div class="plate-text">
        <bdi class="plate-name">
          {player.name}
          {player.level && <span class="plate-level"> · {levelWord(player.level)}</span>}
        </bdi>
        <div class="plate-facts">
          {due && <span class="visually-hidden">{t("to move,")}</span>}
          {cards !== undefined && <CardCount cards={cards} />}
          {player.score !== undefined && <span title={t("Score in this match")}>★ {player.score}</span>}
          {player.away && <span>{player.bot ? t("bot stands in") : t("away")}</span>}
          {due && player.deadline !== undefined && <Countdown deadline={player.deadline} />}
          {children}
        </div>
      </div>
      {player.remark && (
        <bdi key={player.remark} class="remark" aria-hidden="true">
          {player.remark}
        </bdi>
      )}
    </div>
  );
}

type Face = Pick<Player, "seat" | "name" | "mark" | "bot" | "away">;

export function Avatar({ player, won }: { player: Face; won?: boolean }) {
  const icon = won ? "crown" : player.bot ? "bot" : player.away ? "offline" : undefined;
  if (player.mark && !icon) return <Mark mark={player.mark} class="avatar" />;
  return (
    <span class={`avatar avatar-${player.seat}`} aria-hidden="true" translate={false}>
      {" "}
      {icon ? <Icon name={icon} /> : [...player.name][0]?.toUpperCase()}
    </span>
  );
}

function CardCount({ cards }: { cards: number }) {
  return (
    <span class="card-count" role="img" aria-label={t("{n, plural, one {# card} other {# cards}}", { n: cards })}>
      <span class="card-count-backs">
        {Array.from({ length: Math.min(cards, 7) }, (_, i) => (
          <i key={i} />
        ))}
      </span>
      {cards}
    </span>
  );
}

function Countdown({ deadline }: { deadline: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  return (
    <span class={classes("countdown", seconds <= 5 && "urgent")} role="timer">
      <Icon name="clock" />{" "}
      {seconds >= 3600
        ? timeLeft(seconds * 1000, "narrow")
        : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </span>
  );
}
