import "./table-rows.css";
import { useRef, useState } from "preact/hooks";
import type { OpenTables as Part, Summary } from "../api/wire.gen";
import { api, messageOf } from "../lib/api";
import { useGame } from "../lib/games";
import { richList, t } from "../lib/language";
import { useRefresh } from "../lib/refresh";
import { Button, Notice, PlayerName } from "../ui";
import { speedWords } from "./speed";

/** The tables that are open to a club or, without one, to the whole server. */
export function OpenTables({ club = "" }: { club?: string }) {
  const [list, setList] = useState<Part>();
  const [error, setError] = useState<string>();
  const parts = useRef(1);
  async function refresh() {
    try {
      setList(await fetchParts(club, parts.current));
      setError(undefined);
    } catch (failure) {
      setError(messageOf(failure));
    }
  }
  function fetchMore() {
    parts.current++;
    return refresh();
  }
  // A club's members may be in one room, waiting for each other.
  useRefresh(refresh, club, club ? 8000 : undefined);
  return (
    <>
      {error && <Notice kind="error">{error}</Notice>}
      {list?.tables.length === 0 && <p class="muted">{t("No table is open just now.")}</p>}
      {list && list.tables.length > 0 && (
        <ul class="table-rows plain-list">
          {list.tables.map((table) => (
            <Row key={table.id} table={table} />
          ))}
        </ul>
      )}
      {list?.next && (
        <div>
          <Button onClick={fetchMore}>{t("Show more")}</Button>
        </div>
      )}
    </>
  );
}

async function fetchParts(club: string, parts: number): Promise<Part> {
  const tables = new Map<string, Summary>();
  let after: string | undefined = "";
  for (let n = 0; n < parts && after !== undefined; n++) {
    const part: Part = await api<Part>(`/open-tables?${new URLSearchParams({ club, after })}`);
    for (const table of part.tables) tables.set(table.id, table);
    after = part.next;
  }
  return { tables: [...tables.values()], next: after };
}

function Row({ table: { id, game, seats, settings, you } }: { table: Summary }) {
  const title = useGame(game).data?.title ?? t("A game");
  const free = seats.filter(({ taken, bot, reserved }) => !taken && !bot && (!reserved || reserved.declined)).length;
  const people = seats
    .filter(({ taken }) => taken)
    .map(({ seat, player, name, mark = "" }) =>
      player ? <PlayerName key={seat} player={{ id: player, name, mark }} plain /> : <bdi key={seat}>{name}</bdi>,
    );
  return (
    <li>
      <a class="table-row" href={`/t/${id}`}>
        <b>
          <bdi>{title}</bdi>
        </b>
        <span class="badge">{speedWords(settings)}</span>
        <span class="badge">
          {you.host ? t("Your table") : t("{n, plural, one {# seat free} other {# seats free}}", { n: free })}
        </span>
        <span class="muted small">{richList(people)}</span>
      </a>
    </li>
  );
}
