import "../../setup/table-rows.css";
import "./home.css";
import { useState } from "preact/hooks";
import type { GameInfo } from "../../api/wire.gen";
import { messageOf } from "../../lib/api";
import { findGame, useGames } from "../../lib/games";
import { t } from "../../lib/language";
import { type Company, NewTableDialog } from "../../setup/new-table";
import { playNow } from "../../setup/open";
import { OpenTables } from "../../setup/open-tables";
import { GameTile, Spread } from "../../setup/tile";
import { WrittenGames } from "../../setup/written";
import { Button, Icon, IconButton, type IconName, Notice, Page, toast } from "../../ui";
import { Join } from "./join";
import { useListed } from "./listed";
import { MyTables } from "./my-tables";
import { YourMove } from "./your-move";

const heroCards = ["LF4", "MT2", "HP3", "LN2", "MF1"];

const tools = (): [href: string, icon: IconName, title: string, text: string][] => [
  ["/guide", "cards", t("Know the cards"), t("Every card of both decks, and what it goes with.")],
  ["/lab", "chart", t("Test a rule"), t("Let bots play thousands of games, and compare.")],
  ["/studio", "print", t("Design and print"), t("Make the deck your own, ready to cut.")],
  ["/scan", "camera", t("Scan real cards"), t("Read a hand or a table from a photo.")],
];

export default function HomePage() {
  const { data: catalog, error } = useGames();
  const [setting, setSetting] = useState<{ game: GameInfo; company: Company; listed?: boolean }>();
  const listed = useListed();
  const games = catalog?.games ?? [];
  const first = games[0];
  const setUp = (ref: string) =>
    findGame(ref).then(
      (game) => setSetting({ game, company: "bots" }),
      (failure) => toast(messageOf(failure), "error"),
    );

  return (
    <Page title={t("Card games with friends or bots")} bare>
      <div class="home stack">
        <YourMove tables={listed.tables} refresh={listed.refresh} />
        <section class="home-hero felt">
          <div class="stack">
            <h1>{t("Pull up a chair.")}</h1>
            <p class="lead">
              {t(
                "Card games without numbers, for the NoGame and Nockwood decks. Play with friends or bots, on any phone. No account needed.",
              )}
            </p>
            <div class="row">
              <Button
                kind="primary"
                class="large"
                icon="play"
                disabled={!first}
                onClick={() => first && playNow(first.ref)}
              >
                {t("Play now")}
              </Button>
              <Button
                class="large"
                icon="people"
                disabled={!first}
                onClick={() => first && setSetting({ game: first, company: "friends" })}
              >
                {t("Play with friends")}
              </Button>
              <a class="button large" href="/free">
                <Icon name="cards" />
                {t("Free table")}
              </a>
              <a class="button large" href="/invent">
                <Icon name="edit" />
                {t("Invent a game")}
              </a>
            </div>
            <Join />
          </div>
          <Spread cards={heroCards} />
        </section>
        {error && <Notice kind="error">{error}</Notice>}
        <MyTables listed={listed} />
        <section class="stack">
          <h2>{t("The games")}</h2>
          <ul class="home-games plain-list">
            {games.map((game) => (
              <GameTile key={game.name} game={game}>
                <Button
                  kind="primary"
                  aria-label={t("Play {title} against a bot", { title: game.title })}
                  onClick={() => playNow(game.ref)}
                >
                  {t("Play", {}, "button: start a game")}
                </Button>
                <Button
                  aria-label={t("Set up {title}", { title: game.title })}
                  onClick={() => setSetting({ game, company: "bots" })}
                >
                  {t("Set up")}
                </Button>
                <a
                  class="button quiet"
                  href={`/learn/${game.name}`}
                  aria-label={t("Learn {title}", { title: game.title })}
                >
                  {t("Learn")}
                </a>
              </GameTile>
            ))}
          </ul>
        </section>
        <section class="stack">
          <div class="row home-heading">
            <h2>{t("Open tables")}</h2>
            <Button
              icon="plus"
              disabled={!first}
              onClick={() => first && setSetting({ game: first, company: "friends", listed: true })}
            >
              {t("Open a table")}
            </Button>
          </div>
          <OpenTables />
        </section>
        {catalog && (
          <WrittenGames
            buttons={({ ref, title }) => (
              <>
                <Button aria-label={t("Play the written {title}", { title })} onClick={() => playNow(ref)}>
                  {t("Play", {}, "button: start a game")}
                </Button>
                <IconButton
                  icon="settings"
                  label={t("Set up the written {title}", { title })}
                  onClick={() => setUp(ref)}
                />
              </>
            )}
          />
        )}
        <section class="stack">
          <h2>{t("Away from the table")}</h2>
          <div class="home-tools">
            {tools().map(([href, icon, title, text]) => (
              <a key={href} href={href}>
                <Icon name={icon} />
                <b>{title}</b>
                <span class="muted small">{text}</span>
              </a>
            ))}
          </div>
        </section>
      </div>
      {catalog && setting && <NewTableDialog catalog={catalog} {...setting} onClose={() => setSetting(undefined)} />}
    </Page>
  );
}
