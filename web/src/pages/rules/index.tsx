import type { GameInfo } from "../../api/wire.gen";
import { t } from "../../lib/language";
import { navigate, type PageProps } from "../../lib/router";
import { playNow } from "../../setup/open";
import { OptionsForm } from "../../setup/options";
import { playersOf, WrittenGames } from "../../setup/written";
import { Button, Page } from "../../ui";
import { Book } from "./book";
import { Shelf } from "./shelf";

export default function RulesPage({ path: [name], query }: PageProps) {
  return (
    <Shelf
      title={t("Rules")}
      lead={t("Each game in short and in full, with its variants. What we had to decide ourselves is marked.")}
      name={name}
      buttons={(game) => (
        <a
          class="button primary"
          href={`/rules/${game.name}`}
          aria-label={t("Read the rules of {title}", { title: game.title })}
        >
          {t("Read the rules")}
        </a>
      )}
      page={(game) => <Rules key={game.ref} game={game} query={query} />}
    >
      <WrittenGames />
    </Shelf>
  );
}

/** The options are kept in the address, so that a variant has a link. */
function Rules({ game, query }: { game: GameInfo; query: URLSearchParams }) {
  const changed = (values: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(values).filter(([name, value]) =>
        game.options.some((option) => option.name === name && option.default !== value),
      ),
    );
  const options = changed(Object.fromEntries(query));
  const choose = (values: Record<string, string>) =>
    navigate(`/rules/${game.ref}?${new URLSearchParams(changed(values))}`.replace(/\?$/, ""), { replace: true });
  return (
    <Page
      title={t("Rules of {title}", { title: game.title })}
      lead={game.written ? t("A game for {players}.", { players: playersOf(game) }) : game.summary}
      actions={
        <>
          {!game.written && (
            <a class="button primary" href={`/learn/${game.name}`}>
              {t("Learn by playing")}
            </a>
          )}
          <Button kind={game.written ? "primary" : "plain"} icon="play" onClick={() => playNow(game.ref, options)}>
            {game.maxPlayers === 1
              ? t("Play", {}, "button: start a game")
              : game.minPlayers > 2
                ? t("Play bots")
                : t("Play a bot")}
          </Button>
        </>
      }
    >
      <div class="rules-page">
        <details class="panel rules-variants" open={matchMedia("(min-width: 960px)").matches}>
          <summary>{t("Variants")}</summary>
          {!game.written && <p class="muted small">{t("The text follows what you choose.")}</p>}
          <OptionsForm written={game.written} options={game.options} values={options} onChange={choose} unfolded />
        </details>
        <Book game={game} options={options} />
      </div>
    </Page>
  );
}
