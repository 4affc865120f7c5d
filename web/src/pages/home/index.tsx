import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { Card } from "../../boards/kit/card";
import { boards } from "../../boards/list";
import { messageOf } from "../../lib/api";
import { useGames, usualBot } from "../../lib/games";
import { Button, Icon, type IconName, Notice, Page, toast } from "../../ui";
import type { GameInfo } from "../../wire.gen";
import { openTable, ownName } from "./create";
import { Join } from "./join";
import { MyTables } from "./my-tables";
import { type Company, NewTableDialog } from "./new-table";

const heroCards = ["LF4", "MT2", "HP3", "LN2", "MF1"];

const tools: [href: string, icon: IconName, title: string, text: string][] = [
  ["/guide", "cards", "Know the cards", "Every card of both decks, and what it goes with."],
  ["/lab", "chart", "Test a rule", "Let bots play thousands of games, and compare."],
  ["/studio", "print", "Design and print", "Make the deck your own, ready to cut."],
  ["/scan", "camera", "Scan real cards", "Read a hand or a table from a photo."],
];

export default function HomePage() {
  const { data: catalog, error } = useGames();
  const [setting, setSetting] = useState<{ game: string; company: Company }>();
  const [dealing, setDealing] = useState(false);
  const games = catalog?.games ?? [];
  const first = games[0];
  // Most visitors go on to a table, so its code is fetched while they read. A failure shows when it is opened.
  useEffect(() => void import("../table").catch(() => undefined), []);

  async function playNow(game: string) {
    if (!catalog || dealing) return;
    setDealing(true);
    const table = {
      setup: { game, players: 2, options: boards.get(game)?.options, settings: { hints: true } },
      seats: [{ name: ownName() }, { bot: usualBot(catalog) }],
      start: true,
    };
    await openTable(table).catch((failure) => toast(messageOf(failure), "error"));
    setDealing(false);
  }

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
                onClick={() => first && playNow(first.name)}
              >
                Play now
              </Button>
              <Button
                class="large"
                icon="people"
                disabled={!first}
                onClick={() => first && setSetting({ game: first.name, company: "friends" })}
              >
                Play with friends
              </Button>
            </div>
            <Join />
          </div>
          <Spread cards={heroCards} />
        </section>
        {error && <Notice kind="error">{error}</Notice>}
        <MyTables games={games} />
        <section class="stack">
          <h2>The games</h2>
          <ul class="home-games plain-list">
            {games.map((game) => (
              <GameTile
                key={game.name}
                game={game}
                onPlay={() => playNow(game.name)}
                onSetUp={() => setSetting({ game: game.name, company: "bots" })}
              />
            ))}
          </ul>
        </section>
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

function GameTile({ game, onPlay, onSetUp }: { game: GameInfo; onPlay(): void; onSetUp(): void }) {
  return (
    <li class="home-game">
      <div class="felt">
        <Spread cards={boards.get(game.name)?.cover ?? []} />
      </div>
      <div>
        <h3>{game.title}</h3>
        <p class="muted small">{game.summary}</p>
      </div>
      <div class="row">
        <Button kind="primary" aria-label={`Play ${game.title} against a bot`} onClick={onPlay}>
          Play
        </Button>
        <Button aria-label={`Set up ${game.title}`} onClick={onSetUp}>
          Set up
        </Button>
        <a class="button quiet" href={`/learn/${game.name}`} aria-label={`Learn ${game.title}`}>
          Learn
        </a>
      </div>
    </li>
  );
}

function Spread({ cards }: { cards: string[] }) {
  return (
    <div class="home-spread">
      {cards.map((card, i) => (
        <Card key={card} card={card} style={{ "--place": i - (cards.length - 1) / 2 }} />
      ))}
    </div>
  );
}
