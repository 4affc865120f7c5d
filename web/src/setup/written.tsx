import "./written.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Offering } from "../api/wire.gen";
import { rulesLink, useLibrary } from "../lib/games";
import { Button, Notice } from "../ui";

const deckNames: Record<string, string> = {
  nogame: "NoGame deck",
  nockwood: "Nockwood deck",
  standard: "Standard deck",
};

interface WrittenGamesProps {
  /** Shows only so many until the reader asks for all. */
  few?: number;
  buttons?(game: Offering): ComponentChildren;
}

/** The written games on offer. They have no pictures, which would fetch another deck. */
export function WrittenGames({ few, buttons }: WrittenGamesProps) {
  const { data, error } = useLibrary();
  const [all, setAll] = useState(false);
  const games = data?.games ?? [];
  const shown = all ? games : games.slice(0, few);
  return (
    <section class="stack">
      <h2>More games</h2>
      <p class="muted">Old favourites and new ideas, each written as one page of rules.</p>
      {error && <Notice kind="error">{error}</Notice>}
      <ul class="written-games plain-list">
        {shown.map((game) => (
          <li key={game.ref}>
            <div>
              <h3>
                <a href={rulesLink(game)}>
                  <bdi>{game.title}</bdi>
                </a>
              </h3>
              <p class="small">
                {playersOf(game)} · {deckNames[game.deck] ?? "Its own deck"}
              </p>
              <p class="muted small" dir="auto">
                {game.summary}
              </p>
            </div>
            {buttons?.(game)}
          </li>
        ))}
      </ul>
      {few && games.length > few && (
        <Button class="written-all" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show all ${games.length}`}
        </Button>
      )}
    </section>
  );
}

/** "1 player", "2 to 6 players", "4 or 6 players". */
export function playersOf({ players }: Pick<Offering, "players">): string {
  const [least = 1] = players;
  const most = players.at(-1) ?? least;
  if (most === 1) return "1 player";
  if (players.length > 2 && most - least === players.length - 1) return `${least} to ${most} players`;
  return `${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(players.map(String))} players`;
}
