import type { Reaction } from "../../../api/guide.gen";
import { count, sentenceCase } from "../../../lib/words";
import { Button } from "../../../ui";
import { progressOf, type Reply, seconds } from "./progress";

/** How a round went. */
export function Result({ replies, onAgain }: { replies: Reply[]; onAgain: () => void }) {
  const right = replies.filter((reply) => reply.right);
  const times = right.flatMap(({ millis }) => millis ?? []);
  return (
    <div ref={focus} class="guide-result" tabIndex={-1}>
      <h2>
        {right.length} of {replies.length} right
      </h2>
      {times.length > 0 && <p>Your median time was {seconds(median(times))}.</p>}
      <Button kind="primary" onClick={onAgain}>
        Another round
      </Button>
    </div>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}

export function Streak({ name }: { name: string }) {
  const { streak, best } = progressOf(name);
  return (
    <dl class="panel guide-streak">
      <div>
        <dt>Streak</dt>
        <dd>{streak}</dd>
      </div>
      <div>
        <dt>Best</dt>
        <dd>{best}</dd>
      </div>
    </dl>
  );
}

function median(numbers: number[]): number {
  const sorted = [...numbers].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** The player's usual time among the bots', quickest first. */
export function Reactions({ name, bots }: { name: string; bots: Reaction[] }) {
  const { times } = progressOf(name);
  const rows = bots.map(({ level, millis }) => ({ who: `${sentenceCase(level)} bot`, millis, you: false }));
  if (times.length > 0) rows.push({ who: "You", millis: median(times), you: true });
  rows.sort((a, b) => a.millis - b.millis);
  const slowest = Math.max(...rows.map(({ millis }) => millis));
  return (
    <section class="panel stack guide-reactions">
      <h2>Reaction time</h2>
      <table>
        <tbody>
          {rows.map(({ who, millis, you }) => (
            <tr key={who} class={you ? "you" : undefined}>
              <th scope="row">{who}</th>
              <td>
                <span style={{ width: `${(100 * millis) / slowest}%` }} />
              </td>
              <td>{seconds(millis)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small muted">
        {times.length > 0
          ? `Yours is the median of your last ${count(times.length, "right answer")}.`
          : "Yours appears after your first right answer."}{" "}
        A bot's is its median time to call in Focus!
      </p>
    </section>
  );
}
