import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../api/wire.gen";
import { useGame, useGames } from "../../lib/games";
import { t } from "../../lib/language";
import { GameTile } from "../../setup/tile";
import { Loading, Notice, Page } from "../../ui";

interface ShelfProps {
  title: string;
  lead: string;
  /** The game that the address names, if any. */
  name?: string;
  buttons(game: GameInfo): ComponentChildren;
  page(game: GameInfo): ComponentChildren;
  /** Follows the designers' games. */
  children?: ComponentChildren;
}

/** A section with a page for each game: that page, or else the games to choose from. */
export function Shelf({ title, lead, name, buttons, page, children }: ShelfProps) {
  const { data, error } = useGames();
  const named = useGame(name?.toLowerCase());
  if (named.data) return <>{page(named.data)}</>;
  if (name && !named.error) return <Loading />;
  return (
    <Page title={title} lead={lead}>
      <div class="stack">
        {error && <Notice kind="error">{error}</Notice>}
        {name && data && (
          <Notice kind="warning">{t("There is no game called “{name}”. Choose one of these.", { name })}</Notice>
        )}
        <h2 class="visually-hidden">{t("The games")}</h2>
        <ul class="home-games plain-list">
          {data?.games.map((game) => (
            <GameTile key={game.name} game={game}>
              {buttons(game)}
            </GameTile>
          ))}
        </ul>
        {children}
      </div>
    </Page>
  );
}
