import { Icon } from "../../ui";
import { useTable } from "./context";

/** The match so far: a column for each player, a row for each game, and the way to its replay. */
export function ScoreSheet() {
  const { room, game, names, session, me } = useTable();
  const { games, totals, winners } = room.score;
  const current = session.update.value?.game ?? 0;
  const first = current - games.length + (room.phase === "playing" ? 0 : 1);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <section class="scroll-x" tabIndex={0} aria-label="Score sheet">
      <table class="data score-sheet">
        <thead>
          <tr>
            <th scope="col">{game.byPoints ? "Points" : "Wins"}</th>
            {names.map((name, i) => (
              <th key={i} scope="col">
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {games.map((result, row) => (
            <tr key={row}>
              <th scope="row">
                <a href={replayLink(room.id, first + row, me)} target="_blank" rel="noopener" title="Replay this game">
                  Game {row + 1}
                </a>
              </th>
              {names.map((_, i) => (
                <td key={i}>{result.winners.includes(i + 1) ? (game.byPoints ? result.points : 1) : "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            {names.map((_, i) => (
              <td key={i}>
                {winners.includes(i + 1) && <Icon name="crown" />} {totals[i] ?? 0}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}

export function replayLink(table: string, game: number, seat?: number): string {
  return `/replay/${table}/${game}${seat ? `?seat=${seat}` : ""}`;
}
