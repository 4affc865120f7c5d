import { Icon } from "../../ui";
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
    <section class="score-sheet" tabIndex={0} aria-label="Score sheet">
      <table class="data">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">{game.byPoints ? "Points" : "Wins"}</th>
            {played.map(({ number }) => (
              <th key={number} scope="col">
                <a
                  href={replayLink(room.id, before + number, me)}
                  target="_blank"
                  rel="noopener"
                  title="Replay this game"
                >
                  Game {number}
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
              {played.map(({ number, winners, points }) => (
                <td key={number}>{winners.includes(seat) ? (game.byPoints ? points : 1) : "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function replayLink(table: string, game: number, seat?: number): string {
  return `/replay/${table}/${game}${seat ? `?seat=${seat}` : ""}`;
}
