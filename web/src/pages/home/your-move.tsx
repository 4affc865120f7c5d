import type { Listed } from "../../api/wire.gen";
import { useGame } from "../../lib/games";
import { list, rich, t } from "../../lib/language";
import { navigate } from "../../lib/router";
import { timeLeft } from "../../lib/time-left";
import { classes } from "../../lib/words";
import { Decline } from "../../setup/challenge";
import { accepted } from "../../setup/open";
import { speedWords } from "../../setup/speed";
import { Button, PlayerName } from "../../ui";
import { NotifyOffer } from "../../ui/notifications";

const urgentMillis = 3 * 3600_000;

/** Why others are waiting for the reader at a table, if they are. A live game that has been left waits for nobody. */
export function awaited(table: Listed): "turn" | "challenge" | "table" | "rematch" | undefined {
  const { phase, seats, you, due, settings, clock, calledOff } = table;
  const own = seats.filter(({ seat }) => you.seats.includes(seat));
  if (calledOff) return undefined;
  if (settings?.turnHours && clock && own.some(({ seat, standIn }) => due.includes(seat) && !standIn)) return "turn";
  if (table.hidden || (own.length === 0 && !you.reserved)) return undefined;
  if (you.reserved) return "challenge";
  if (phase === "lobby" && table.autoStart && seats.every(({ taken, bot }) => taken || bot)) return "table";
  return seats.some(({ ready }) => ready) && own.some(({ ready }) => !ready) ? "rematch" : undefined;
}

/** The tables at which others wait for the reader, the most pressing first. */
export function YourMove({ tables, refresh }: { tables: Listed[]; refresh(): Promise<void> }) {
  const urgency = (table: Listed) => (awaited(table) === "table" ? 0 : (table.clock ?? Number.MAX_SAFE_INTEGER));
  const waiting = tables.filter(awaited).toSorted((a, b) => urgency(a) - urgency(b));
  if (waiting.length === 0) return null;
  return (
    <section class="stack home-move" aria-labelledby="your-move">
      <h2 id="your-move">{t("Your move")}</h2>
      <ul class="table-rows plain-list">
        {waiting.map((table) =>
          table.you.reserved ? (
            <Challenged key={table.id} table={table} refresh={refresh} />
          ) : (
            <Waiting key={table.id} table={table} />
          ),
        )}
      </ul>
      <NotifyOffer />
    </section>
  );
}

function Waiting({ table }: { table: Listed }) {
  const { id, names, you, clock, home } = table;
  const title = useGame(table.game).data?.title ?? t("A game");
  const others = names.filter((name, i) => name && !you.seats.includes(i + 1));
  return (
    <li>
      <a class="table-row" href={`/t/${id}`}>
        <b>
          <bdi>{home ? `${title} · ${home.title}` : title}</bdi>
        </b>
        <span class={classes("badge", (clock ?? 0) < urgentMillis && "warn")}>
          {clock
            ? t("{time} left", { time: timeLeft(clock) })
            : awaited(table) === "rematch"
              ? t("Rematch?")
              : t("Ready to begin")}
        </span>
        {others.length > 0 && (
          <span class="muted small">{rich("with {names}", { names: <bdi>{list(others)}</bdi> })}</span>
        )}
      </a>
    </li>
  );
}

function Challenged({ table: { id, game, seats, settings }, refresh }: { table: Listed; refresh(): Promise<void> }) {
  const title = useGame(game).data?.title ?? t("A game");
  const { player, name = t("The host"), mark = "" } = seats.find(({ host }) => host) ?? {};
  function accept() {
    accepted.add(id);
    navigate(`/t/${id}`);
  }
  return (
    <li class="home-challenge">
      <a class="table-row" href={`/t/${id}`}>
        <b>
          {rich("{name} challenges you", {
            name: player ? <PlayerName player={{ id: player, name, mark }} plain /> : <bdi>{name}</bdi>,
          })}
        </b>
        <span class="badge">{speedWords(settings)}</span>
        <bdi class="muted small">{title}</bdi>
      </a>
      <div class="row">
        <Button kind="primary" onClick={accept}>
          {t("Accept")}
        </Button>
        <Decline table={id} from={name} onDeclined={refresh} />
      </div>
    </li>
  );
}
