import { useState } from "preact/hooks";
import type { Listed } from "../../api/wire.gen";
import { seated } from "../../boards/kit/markup";
import { useGame } from "../../lib/games";
import { list, relative, rich, t } from "../../lib/language";
import { nameOnRecord } from "../../lib/levels";
import { classes } from "../../lib/words";
import { Button, IconButton, Notice } from "../../ui";
import type { useListed } from "./listed";
import { awaited } from "./your-move";

const fewest = 4;

/** This device's games, in progress and finished, less those under "Your move". */
export function MyTables({ listed }: { listed: ReturnType<typeof useListed> }) {
  const { error, refresh, fetchOlder, setHidden } = listed;
  const tables = listed.tables.filter((table) => !awaited(table));
  const [all, setAll] = useState(false);
  // A table that is hidden keeps its place until the next visit, so that nothing moves and it can be undone there.
  const [touched, setTouched] = useState<Record<string, "shown" | "hidden">>({});
  if (tables.length === 0 && !error && !fetchOlder) return null;

  const placeOf = ({ id, hidden }: Listed) => touched[id] ?? (hidden ? "hidden" : "shown");
  const sorted = tables.toSorted(
    (a, b) => Number(a.phase === "over") - Number(b.phase === "over") || b.updated - a.updated,
  );
  const shown = sorted.filter((table) => placeOf(table) === "shown");
  const hidden = sorted.filter((table) => placeOf(table) === "hidden");
  const rows = (some: Listed[]) => (
    <ul class="home-tables table-rows plain-list">
      {some.map((table) => (
        <Row
          key={table.id}
          table={table}
          justHidden={Boolean(table.hidden) && placeOf(table) === "shown"}
          toggle={() => {
            setTouched({ ...touched, [table.id]: placeOf(table) });
            return setHidden(table.id, !table.hidden);
          }}
        />
      ))}
    </ul>
  );
  const folded = !all && shown.length > fewest;
  return (
    <section class="stack">
      <h2>{t("My tables")}</h2>
      {error && (
        <Notice kind="error">
          <p>{error}</p>
          <Button onClick={refresh}>{t("Try again")}</Button>
        </Notice>
      )}
      {shown.length > 0 && rows(folded ? shown.slice(0, fewest) : shown)}
      {(folded || fetchOlder) && (
        <div>
          {folded ? (
            <Button onClick={() => setAll(true)}>
              {fetchOlder ? t("Show more") : t("Show all {n}", { n: shown.length })}
            </Button>
          ) : (
            <Button onClick={fetchOlder}>{t("Show older ones")}</Button>
          )}
        </div>
      )}
      {hidden.length > 0 && (
        <details>
          <summary>{t("Hidden tables")}</summary>
          {rows(hidden)}
        </details>
      )}
    </section>
  );
}

function Row({ table, justHidden, toggle }: { table: Listed; justHidden: boolean; toggle(): Promise<void> }) {
  const { id, names, you, due, games, hidden, updated } = table;
  const title = useGame(table.game).data?.title ?? t("A game");
  const others = names.filter((name, i) => name && !you.seats.includes(i + 1));
  const yourTurn = due.some((seat) => you.seats.includes(seat));
  return (
    <li class={classes(justHidden && "just-hidden")}>
      {justHidden ? (
        <p role="status">{t("{title} is hidden.", { title })}</p>
      ) : (
        <a class="home-table table-row" href={`/t/${id}`}>
          <b>
            <bdi>{title}</bdi>
          </b>
          <span class={classes("badge", yourTurn && "warn")}>
            <span>{yourTurn ? t("Your turn") : <Status table={table} />}</span>
          </span>
          <span class="muted small">
            {others.length > 0
              ? rich("{when} · with {names}", { when: ago(updated), names: <bdi>{list(others)}</bdi> })
              : ago(updated)}
          </span>
        </a>
      )}
      {games > 0 && !justHidden && (
        <a class="button quiet" href={`/history/${id}`} aria-label={t("Replays of {title}", { title })}>
          {t("Replays")}
        </a>
      )}
      {justHidden ? (
        <Button kind="quiet" icon="undo" onClick={toggle}>
          {t("Undo")}
        </Button>
      ) : (
        <IconButton
          icon={hidden ? "undo" : "close"}
          label={hidden ? t("Put {title} back", { title }) : t("Hide {title}", { title })}
          onClick={toggle}
        />
      )}
    </li>
  );
}

function Status({ table: { phase, score, names, finishers = names, you, seats, calledOff } }: { table: Listed }) {
  const invitee = seats.find(({ reserved }) => reserved)?.reserved;
  if (calledOff) return t("Called off");
  if (invitee?.declined) return t("{name} declined", { name: invitee.name });
  if (invitee) return t("Waiting for {name}", { name: invitee.name });
  if (phase !== "over")
    return { lobby: t("Not dealt yet"), playing: t("In progress"), between: t("Between games") }[phase];
  if (score.winners.length === 0) return t("Finished");
  // Whoever has the seat today may not be who won in it.
  const own = you.seats.length === 1 ? you.seats.find((seat) => finishers[seat - 1] === names[seat - 1]) : undefined;
  const { who, who_is } = seated(score.winners, finishers.map(nameOnRecord), own);
  return rich("{who_is, select, you {You won} youAll {{who} won} several {{who} won} other {{who} won}}", {
    who,
    who_is,
  });
}

function ago(time: number): string {
  return Date.now() - time < 60_000 ? t("just now") : relative(time);
}
