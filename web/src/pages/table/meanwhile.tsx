import "./slow.css";
import { Markup } from "../../boards/kit/markup";
import { boards } from "../../boards/list";
import { rich, t } from "../../lib/language";
import { IconButton } from "../../ui";
import { NotifyOffer } from "../../ui/notifications";
import { useTable } from "./context";
import { dueSeats } from "./session";

/** What has happened in a slow game since its player last looked. It goes with their next move. */
export function Meanwhile() {
  const { session, room, game } = useTable();
  const own = boards.get(game.ref)?.ownWords?.();
  const { games = 0, lines = [] } = session.log.missed.value ?? {};
  return (
    <section class="meanwhile" aria-labelledby="meanwhile-title">
      <h2 id="meanwhile-title">{t("Since you last looked")}</h2>
      <IconButton icon="close" label={t("Close")} onClick={() => (session.log.missed.value = undefined)} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard */}
      <ol class="plain-list" tabIndex={0}>
        {games > 0 && (
          <li>
            {rich("{n, plural, one {A game has} other {# games have}} ended. <link>See how</link>", {
              n: games,
              link: (words) => <a href={`/history/${room.id}`}>{words}</a>,
            })}
          </li>
        )}
        {lines.map(({ id, text, names, you }) => (
          <li key={id}>
            <Markup text={text} names={names} you={you} own={own} />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Under the board of a slow game, for a player who has nothing to do. */
export function Resting() {
  const { session, room, you } = useTable();
  const due = dueSeats(session.update.value);
  const others = room.seats.some(({ seat, taken, standIn }) => due.includes(seat) && taken && !standIn);
  if (!others || you.seats.length === 0 || due.some((seat) => you.seats.includes(seat))) return null;
  return (
    <div class="sidelines">
      <a class="button" href="/">
        {t("Come back later")}
      </a>
      <NotifyOffer />
    </div>
  );
}
