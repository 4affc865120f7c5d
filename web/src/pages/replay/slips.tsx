import { useState } from "preact/hooks";
import type { Choice, Played, Slip } from "../../api/learn.gen";
import { Markup } from "../../boards/kit/markup";
import { list, percent, rich, t } from "../../lib/language";
import { Button, Icon, Switch } from "../../ui";
import { namesAt, playersOf } from "./cast";

/** How many are listed at first, and marked on the graph. */
const fewest = 5;

function costOf({ played, better }: Slip): number {
  return Math.round(better.chance * 100) - Math.round(played.chance * 100);
}

function costliestFirst(slips: Slip[]): Slip[] {
  return [...slips].sort((a, b) => costOf(b) - costOf(a));
}

export function costliest(slips: Slip[]): Slip[] {
  return costliestFirst(slips).slice(0, fewest);
}

interface SlipsProps {
  slips: Slip[];
  played: Played;
  seat: number;
  done: boolean;
  at: number;
  show(at: number, seat: number): void;
}

/** The moves that cost most, of everyone or of one seat. */
export function Slips({ slips, played, seat, done, at, show }: SlipsProps) {
  const [own, setOwn] = useState(false);
  const [unfolded, setUnfolded] = useState(false);
  const all = costliestFirst(slips.filter((slip) => !own || slip.seat === seat));
  return (
    <>
      {slips.length > 0 && played.names.length > 1 && (
        <Switch
          label={rich("Only those of {names}", {
            names: <bdi class="mention-name">{list(playersOf(played, seat))}</bdi>,
          })}
          checked={own}
          onChange={setOwn}
        />
      )}
      {done && all.length === 0 && <p>{t("None: the hard bot would not have done clearly better.")}</p>}
      <ol class="replay-picks plain-list">
        {(unfolded ? all : all.slice(0, fewest)).map((slip) => (
          <li key={slip.at}>
            <button type="button" aria-current={slip.at === at} onClick={() => show(slip.at, slip.seat)}>
              <span class="replay-pick-head">
                {t("Move {number}", { number: slip.at + 1 })}{" "}
                <span class="badge warn">{t("chance −{percent}", { percent: percent(costOf(slip) / 100) })}</span>
              </span>
              <Comparison slip={slip} played={played} />
            </button>
          </li>
        ))}
      </ol>
      {all.length > fewest && !unfolded && (
        <Button kind="quiet" icon="down" onClick={() => setUnfolded(true)}>
          {t("Show {n, plural, one {# smaller one} other {# smaller ones}}", { n: all.length - fewest })}
        </Button>
      )}
    </>
  );
}

/** A move beside the hard bot's, each with the chance of winning that it left. */
export function Comparison({ slip, played }: { slip: Slip; played: Played }) {
  const names = namesAt(played, slip.at + 1);
  // Translators: stands in place of a player's name, in a sentence such as "Ada played a card."
  const asBot = names.with(slip.seat - 1, t("The hard bot instead"));
  const line = (choice: Choice, icon: "close" | "hint", cast: string[]) => (
    <span>
      <Icon name={icon} />
      <span>
        <Markup text={choice} names={cast} />
      </span>
      <b>{percent(choice.chance)}</b>
    </span>
  );

  return (
    <span class="replay-comparison">
      {line(slip.played, "close", names)}
      {line(slip.better, "hint", asBot)}
    </span>
  );
}
