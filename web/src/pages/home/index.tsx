import "./home.css";
import { useState } from "preact/hooks";
import type { GameInfo } from "../../api/wire.gen";
import { messageOf } from "../../lib/api";
import { findGame, useGames } from "../../lib/games";
import { type Company, NewTableDialog } from "../../setup/new-table";
import { playNow } from "../../setup/open";
import { GameTile, Spread } from "../../setup/tile";
import { WrittenGames } from "../../setup/written";
import { Button, Icon, IconButton, type IconName, Notice, Page, toast } from "../../ui";
import { Join } from "./join";
import { MyTables } from "./my-tables";

const heroCards = ["LF4", "MT2", "HP3", "LN2", "MF1"];

const tools: [href: string, icon: IconName, title: string, text: string][] = [
  ["/guide", "cards", "Know the cards", "Every card of both decks, and what it goes with."],
  ["/lab", "chart", "Test a rule", "Let bots play thousands of games, and compare."],
  ["/studio", "print", "Design and print", "Make the deck your own, ready to cut."],
  ["/scan", "camera", "Scan real cards", "Read a hand or a table from a photo."],
];

export default function HomePage() {
  const { data: catalog, error } = useGames();
  const [setting, setSetting] = useState<{ game: GameInfo; company: Company }>();
  const games = catalog?.games ?? [];
  const first = games[0];
  const setUp = (ref: string) =>
    findGame(ref).then(
      (game) => setSetting({ game, company: "bots" }),
      (failure) => toast(messageOf(failure), "error"),
    );

  return (
    <Page title="Card games with friends or bots" bare>
      <div class="home stack">
        <section class="home-hero felt">
          <div class="stack">
            <h1>Pull up a chair.</h1>
            <p class="lead">
              Card games without numbers, for the NoGame and Nockwood decks. Play with friends or bots, on any phone. No
              account needed.
            </p>
            <div class="row">
              <Button
                kind="primary"
                class="large"
                icon="play"
                disabled={!first}
                onClick={() => first && playNow(first.ref)}
              >
                Play now
              </Button>
              <Button
                class="large"
                icon="people"
                disabled={!first}
                onClick={() => first && setSetting({ game: first, company: "friends" })}
              >
                Play with friends
              </Button>
              <a class="button large" href="/invent">
                <Icon name="edit" />
                Invent a game
              </a>
            </div>
            <Join />
          </div>
          <Spread cards={heroCards} />
        </section>
        {error && <Notice kind="error">{error}</Notice>}
        <MyTables />
        <section class="stack">
          <h2>The games</h2>
          <ul class="home-games plain-list">
            {games.map((game) => (
              <GameTile key={game.name} game={game}>
                <Button
                  kind="primary"
                  aria-label={`Play ${game.title} against a bot`}
                  onClick={() => playNow(game.ref)}
                >
                  Play
                </Button>
                <Button aria-label={`Set up ${game.title}`} onClick={() => setSetting({ game, company: "bots" })}>
                  Set up
                </Button>
                <a class="button quiet" href={`/learn/${game.name}`} aria-label={`Learn ${game.title}`}>
                  Learn
                </a>
              </GameTile>
            ))}
          </ul>
        </section>
        {catalog && (
          <WrittenGames
            buttons={({ ref, title }) => (
              <>
                <Button aria-label={`Play the written ${title}`} onClick={() => playNow(ref)}>
                  Play
                </Button>
                <IconButton icon="settings" label={`Set up the written ${title}`} onClick={() => setUp(ref)} />
              </>
            )}
          />
        )}
        <section class="stack">
          <h2>Away from the table</h2>
          <div class="home-tools">
            {tools.map(([href, icon, title, text]) => (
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
