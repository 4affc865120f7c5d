import type { Reaction } from "../../../api/guide.gen";
import { t } from "../../../lib/language";
import { levelName } from "../../../lib/levels";
import { Button } from "../../../ui";
import { progressOf, type Reply, seconds } from "./progress";

/** How a round went. */
export function Result({ replies, onAgain }: { replies: Reply[]; onAgain: () => void }) {
  const right = replies.filter((reply) => reply.right);
  const times = right.flatMap(({ millis }) => millis ?? []);
  return (
    <div ref={focus} class="guide-result" tabIndex={-1}>
      <h2>{t("{right} of {asked} right", { right: right.length, asked: replies.length })}</h2>
      {times.length > 0 && <p>{t("Your median time was {time}.", { time: seconds(median(times)) })}</p>}
      <Button kind="primary" onClick={onAgain}>
        {t("Another round")}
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
        <dt>{t("Streak")}</dt>
        <dd>{streak}</dd>
      </div>
      <div>
        <dt>{t("Best", {}, "longest streak")}</dt>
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
  const rows = bots.map(({ level, millis }) => ({
    who: t("{level} bot", { level: levelName(level) }),
    millis,
    you: false,
  }));
  if (times.length > 0) rows.push({ who: t("You"), millis: median(times), you: true });
  rows.sort((a, b) => a.millis - b.millis);
  const slowest = Math.max(...rows.map(({ millis }) => millis));
  return (
    <section class="panel stack guide-reactions">
      <h2>{t("Reaction time")}</h2>
      <table>
        <tbody>
          {rows.map(({ who, millis, you }) => (
            <tr key={who} class={you ? "you" : undefined}>
              <th scope="row">{who}</th>
              <td>
                <span style={{ width: `${(100 * millis) / slowest}%` }} />
              </td>
              <td translate={false}>{seconds(millis)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small muted">
        {times.length > 0
          ? t("Yours is the median of your last {n, plural, one {# right answer} other {# right answers}}.", {
              n: times.length,
            })
          : t("Yours appears after your first right answer.")}{" "}
        {t("A bot's is its median time to call in Focus!")}
      </p>
    </section>
  );
}
