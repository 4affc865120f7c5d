import { useState } from "preact/hooks";
import type { Result } from "../../api/wire.gen";
import { t } from "../../lib/language";
import { Icon } from "../../ui";
import { FinishedGames } from "../history/games";
import { useTable } from "./context";

/** The match so far: the leader on top and the latest game first, so that what matters needs no scrolling. */
export function ScoreSheet() {
  const { room, game, names, session, me } = useTable();
  const { games, totals, winners } = room.score;
  const current = session.update.value?.game ?? 0;
  // Replays are numbered through all of a table's games, those of earlier matches included.
  const before = current - games.length - (room.phase === "playing" ? 1 : 0);
  const played = games.map((result, i) => ({ ...result, number: i + 1 })).reverse();
  const standing = names
    .map((name, i) => ({ seat: i + 1, name, total: totals[i] ?? 0 }))
    .sort((a, b) => b.total - a.total);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <section class="score-sheet" tabIndex={0} aria-label={t("Score sheet")}>
      <table class="data">
        <thead>
          <tr>
            <th scope="col">{t("Player")}</th>
            <th scope="col">{game.byPoints ? t("Points") : t("Wins")}</th>
            {played.map(({ number }) => (
              <th key={number} scope="col">
                <a
                  href={replayLink(room.id, before + number, me)}
                  target="_blank"
                  rel="noopener"
                  title={t("Replay this game")}
                >
                  {t("Game {number}", { number })}
                </a>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standing.map(({ seat, name, total }) => (
            <tr key={seat}>
              <th scope="row">
                {winners.includes(seat) && <Icon name="crown" />} <bdi>{name}</bdi>
              </th>
              <td>{total}</td>
              {played.map(({ number, winners, points, scores }) => (
                <td key={number}>
                  {winners.includes(seat) ? (game.byPoints ? points : 1) : "–"}
                  {scores && (
                    <span class="muted small" title={t("Score in that game")}>
                      {" "}
                      ({scores[seat - 1]})
                    </span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Every seat's score in one game, for a game that keeps them. */
export function GameScores({ result: { scores, winners } }: { result: Result }) {
  const { names } = useTable();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <section class="score-sheet" tabIndex={0} aria-label={t("Scores")}>
      <table class="data">
        <tbody>
          {names.map((name, i) => (
            <tr key={i}>
              <th scope="row">
                {winners.includes(i + 1) && <Icon name="crown" />} <bdi>{name}</bdi>
              </th>
              <td>{scores?.[i]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** The way to the replay of every game that has been finished here. */
export function EarlierGames() {
  const { room } = useTable();
  const [open, setOpen] = useState(false);
  if (!room.games) return null;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("Finished games ({games})", { games: room.games })}</summary>
      {open && <FinishedGames code={room.id} count={room.games} />}
    </details>
  );
}

export function replayLink(code: string, game: number, seat?: number): string {
  return `/replay/${code}/${game}${seat ? `?seat=${seat}` : ""}`;
}
