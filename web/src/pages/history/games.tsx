import "./history.css";
import { useEffect, useState } from "preact/hooks";
import type { Finished, History } from "../../api/wire.gen";
import { Markup } from "../../boards/kit/markup";
import { api, messageOf } from "../../lib/api";
import { t, term } from "../../lib/language";
import { nameOnRecord } from "../../lib/levels";
import { Button, Icon, Loading, Notice } from "../../ui";

/** A table's finished games, the latest first, each leading to its replay. They are fetched again when `count` changes. */
export function FinishedGames({ code, count }: { code: string; count?: number }) {
  return <List key={`${code} ${count}`} code={code} />;
}

function List({ code }: { code: string }) {
  const [history, setHistory] = useState<History>();
  const [error, setError] = useState<string>();
  async function fetchMore() {
    try {
      const part = await api<History>(`/tables/${encodeURIComponent(code)}/history?from=${history?.next ?? 0}`);
      setHistory({ ...part, games: [...(history?.games ?? []), ...part.games] });
      setError(undefined);
    } catch (failure) {
      setError(messageOf(failure));
    }
  }
  useEffect(() => void fetchMore(), []);

  if (!history && !error) return <Loading />;
  return (
    <div class="stack">
      {history?.games.length === 0 && <p>{t("No game has been finished at this table yet.")}</p>}
      <ol class="history plain-list" aria-label={t("Finished games")}>
        {history?.games.map((game) => (
          <Row key={game.number} code={code} game={game} />
        ))}
      </ol>
      {error && <Notice kind="error">{error}</Notice>}
      {(error || history?.next) && (
        <div>
          <Button onClick={fetchMore}>{error ? t("Try again") : t("Show earlier ones")}</Button>
        </div>
      )}
    </div>
  );
}

function Row({ code, game }: { code: string; game: Finished }) {
  return (
    <li>
      <a href={`/replay/${encodeURIComponent(code)}/${game.number}`}>
        <b>{t("Game {number}: {title}", { number: game.number, title: term(game.title) })}</b>
        <span class="small">
          <Markup text={game.outcome} names={game.names.map(nameOnRecord)} />
        </span>
        <span class="history-replay">
          {t("Replay", {}, "button: watch the game again")} <Icon name="next" />
        </span>
      </a>
    </li>
  );
}
