import { useEffect, useState } from "preact/hooks";
import type { GameInfo, Summaries, Summary } from "../../api/wire.gen";
import { Markup } from "../../boards/kit/markup";
import { api } from "../../lib/api";
import { authorization, forgetTable, myTables } from "../../lib/identity";
import { classes, listOf } from "../../lib/words";
import { Button, IconButton } from "../../ui";

const fewest = 4;

/** The games in progress and finished on this browser. */
export function MyTables({ games }: { games: GameInfo[] }) {
  const [all, setAll] = useState(false);
  const tables = useSummaries()
    .filter(({ id }) => myTables.value.includes(id))
    .sort((a, b) => Number(a.phase === "over") - Number(b.phase === "over") || b.updated - a.updated);
  if (tables.length === 0) return null;
  return (
    <section class="stack">
      <h2>My tables</h2>
      <ul class="home-tables plain-list">
        {tables.slice(0, all ? undefined : fewest).map((table) => (
          <Row
            key={table.id}
            table={table}
            title={games.find(({ name }) => name === table.game)?.title ?? table.game}
          />
        ))}
      </ul>
      {!all && tables.length > fewest && (
        <div>
          <Button onClick={() => setAll(true)}>Show all {tables.length}</Button>
        </div>
      )}
    </section>
  );
}

/** Fetched on arrival, and again whenever the reader comes back to the tab. */
function useSummaries(): Summary[] {
  const [tables, setTables] = useState<Summary[]>([]);
  useEffect(() => {
    function refresh() {
      const ids = myTables.peek().join(",");
      if (!ids || document.hidden) return;
      api<Summaries>(`/tables?ids=${encodeURIComponent(ids)}`, { headers: authorization() }).then(
        (answer) => setTables(answer.tables),
        () => undefined, // The list stays as it was; a server that is away shows elsewhere on the page.
      );
    }
    refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);
  return tables;
}

function Row({ table, title }: { table: Summary; title: string }) {
  const { id, names, you, phase, turn, updated } = table;
  const others = names.filter((name, i) => name && !you.seats.includes(i + 1));
  const due = phase === "playing" && you.seats.includes(turn);
  return (
    <li>
      <a href={`/t/${id}`}>
        <span>
          <b>{title}</b>
          <span class="muted small">
            {ago(updated)}
            {others.length > 0 && <bdi> · with {listOf(others)}</bdi>}
          </span>
        </span>
        <span class={classes("badge", due && "warn")}>
          <span>
            <Markup
              text={due ? "Your turn" : status(table)}
              names={names}
              you={you.seats.length === 1 ? you.seats[0] : undefined}
            />
          </span>
        </span>
      </a>
      <IconButton icon="close" label={`Take ${title} off this list`} onClick={() => forgetTable(id)} />
    </li>
  );
}

function status({ phase, score: { winners } }: Summary): string {
  if (phase === "over") return winners.length === 1 ? `{${winners[0]}} won` : "Finished";
  return { lobby: "Not dealt yet", playing: "In progress", between: "Between games" }[phase];
}

function ago(time: number): string {
  const minutes = Math.round((Date.now() - time) / 60_000);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 1) return "just now";
  if (minutes < 60) return words.format(-minutes, "minute");
  return minutes < 24 * 60
    ? words.format(-Math.round(minutes / 60), "hour")
    : words.format(-Math.round(minutes / 1440), "day");
}
