import { useState } from "preact/hooks";
import type { GamePage } from "../../api/library.gen";
import type { GameInfo } from "../../api/wire.gen";
import { useApi } from "../../lib/api";
import { download } from "../../lib/browser";
import { libraryLink, useGame, useGames } from "../../lib/games";
import { authored, list, rich, t } from "../../lib/language";
import { type Company, NewTableDialog } from "../../setup/new-table";
import { playNow } from "../../setup/open";
import { factsOf } from "../../setup/written";
import { Button, Loading, Notice, Page } from "../../ui";
import { Sharing } from "./sharing";
import { PlaytestVerdict } from "./verdict";

/** One game's page, which prints as its rules sheet. */
export function GameSheet({ name }: { name: string }) {
  const { data: page, error } = useApi<GamePage>(`/library/${encodeURIComponent(name)}`);
  if (page) return <Sheet page={page} />;
  return (
    <Page title={t("Library")} width="narrow">
      {error ? (
        <div class="stack">
          <Notice kind="error">{error}</Notice>
          <a href="/library">{t("See the games that are here")}</a>
        </div>
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function Sheet({ page }: { page: GamePage }) {
  const catalog = useGames().data;
  const game = useGame(page.ref).data;
  const [company, setCompany] = useState<Company>();
  const alone = page.players.at(-1) === 1;
  return (
    <Page title={page.title} bare>
      <div class="game-sheet">
        <header class="stack">
          <div>
            <h1 {...authored}>{page.title}</h1>
            <p class="muted">{factsOf(page)}</p>
            {page.credit && <p {...authored}>{page.credit}</p>}
            {page.remixes && (
              <p>
                {rich("A remix of {title}.", {
                  title: (
                    <a href={libraryLink(page.remixes)}>
                      <bdi {...authored}>{page.remixes.title}</bdi>
                    </a>
                  ),
                })}
              </p>
            )}
          </div>
          <div class="row unprinted">
            <Button kind="primary" icon="play" onClick={() => playNow(page.ref)}>
              {alone ? t("Play", {}, "button: start a game") : t("Play bots")}
            </Button>
            {!alone && (
              <Button icon="people" disabled={!game} onClick={() => setCompany("friends")}>
                {t("Play with friends")}
              </Button>
            )}
            <a class="button" href={`/invent?remix=${encodeURIComponent(page.ref)}`}>
              {t("Remix")}
            </a>
          </div>
        </header>
        <article class="panel prose">
          <h2>{t("Rules")}</h2>
          {page.rules ? (
            // The server escapes the author's words, and makes no links or pictures
            <div class="prose" {...authored} dangerouslySetInnerHTML={{ __html: page.rules }} />
          ) : (
            <p class="muted">
              {t("Its author has not put the rules into words. The table will offer only legal moves.")}
            </p>
          )}
          {game && <Variants game={game} />}
          <p class="muted small printed">
            {t("Play it at {address}", { address: location.origin + libraryLink(page) })}
          </p>
        </article>
        <aside class="stack unprinted">
          <Sharing page={page} />
          <PlaytestVerdict name={page.ref} />
          <div class="row">
            <Button icon="print" onClick={() => print()}>
              {t("Print the rules")}
            </Button>
            <Button icon="download" onClick={() => download(`${page.ref.split("@")[0]}.game`, page.text)}>
              {t("Save the file")}
            </Button>
          </div>
        </aside>
        <details class="panel game-text unprinted">
          <summary>{t("The game as it is written")}</summary>
          <pre>{page.text}</pre>
        </details>
      </div>
      {catalog && game && company && (
        <NewTableDialog catalog={catalog} game={game} company={company} onClose={() => setCompany(undefined)} />
      )}
    </Page>
  );
}

function Variants({ game }: { game: GameInfo }) {
  const options = game.options.filter((option) => option.name !== "turn-limit");
  if (options.length === 0) return null;
  return (
    <>
      <h3>{t("Variants")}</h3>
      <ul>
        {options.map(({ name, label, help, choices, min, max, default: usual }) => (
          <li key={name}>
            {rich("{option}: {values}; usually {usual}.", {
              option: <b {...authored}>{label}</b>,
              values: choices
                ? list(
                    choices.map(({ value }) => value),
                    "unit",
                  )
                : t("{min} to {max}", { min: min ?? 0, max: max ?? 0 }),
              usual,
            })}{" "}
            <bdi {...authored}>{help}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}
