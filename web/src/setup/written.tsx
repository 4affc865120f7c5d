import "./written.css";
import type { ComponentChildren } from "preact";
import type { LibraryEntry } from "../api/library.gen";
import { libraryLink, useGames, useLibrary } from "../lib/games";
import { authored, list, t } from "../lib/language";
import { Notice } from "../ui";

const deckNames = (): Record<string, string> => ({
  nogame: t("NoGame deck"),
  nockwood: t("Nockwood deck"),
  standard: t("Standard deck"),
});

interface WrittenListProps {
  games: LibraryEntry[];
  buttons?(game: LibraryEntry): ComponentChildren;
}

const few = 6;

/** A few of the written games, and the ways to all of them and to writing one. */
export function WrittenGames({ buttons }: Pick<WrittenListProps, "buttons">) {
  const { data, error } = useLibrary();
  // The designers' games stand just above, so their written twins are left to the library.
  const above = useGames().data?.games.map(({ title }) => title) ?? [];
  const games = data?.games.filter(({ title }) => !above.includes(title)) ?? [];
  return (
    <section class="stack">
      <h2>{t("More games")}</h2>
      <p class="muted">
        {t(
          "Old favourites and new ideas, each written as one page of rules. For one of your own, answer five questions, try it at once, and send it to friends.",
        )}
      </p>
      {error && <Notice kind="error">{error}</Notice>}
      <WrittenList games={games.slice(0, few)} buttons={buttons} />
      <div class="row">
        <a class="button primary" href="/invent">
          {t("Invent a game")}
        </a>
        <a class="button" href="/library">
          {t("All games")}
        </a>
      </div>
    </section>
  );
}

/** They have no pictures, which would fetch another deck. */
export function WrittenList({ games, buttons }: WrittenListProps) {
  return (
    <ul class="written-games plain-list">
      {games.map((game) => (
        <li key={game.ref}>
          <div>
            <h3>
              <a href={libraryLink(game)}>
                <bdi {...authored}>{game.title}</bdi>
              </a>
            </h3>
            <p class="small">{factsOf(game)}</p>
            <p class="muted small" {...authored}>
              {game.summary}
            </p>
          </div>
          {buttons?.(game)}
        </li>
      ))}
    </ul>
  );
}

/** "2 to 6 players · Standard deck · about 5 minutes". */
export function factsOf(game: Pick<LibraryEntry, "players" | "deck" | "minutes">): string {
  const length = game.minutes ? [t("about {n, plural, one {# minute} other {# minutes}}", { n: game.minutes })] : [];
  return [playersOf(game), deckNames()[game.deck] ?? t("Its own deck"), ...length].join(" · ");
}

/** "1 player", "2 to 6 players", "4 or 6 players". */
export function playersOf({ players }: Pick<LibraryEntry, "players">): string {
  const [least = 1] = players;
  const most = players.at(-1) ?? least;
  if (players.length <= 1) return t("{n, plural, one {# player} other {# players}}", { n: most });
  if (players.length > 2 && most - least === players.length - 1) return t("{least} to {most} players", { least, most });
  // Translators: {numbers} is a list such as "4 or 6".
  return t("{numbers} players", { numbers: list(players.map(String), "disjunction") });
}
