import { useMemo } from "preact/hooks";
import { list, percent, t } from "../../lib/language";
import type { Review } from "./review";
import { costliest } from "./slips";

/** Each seat's line has a dash of its own as well as a colour. */
const dashes = ["", "7 4", "2 4", "12 4 2 4", "14 5", "4 4", "7 4 2 4 2 4", "2 4 2 10"];

interface GraphProps {
  review: Review;
  names: string[];
  /** Partners have one chance, and so one line. */
  sides: number;
  at: number;
  last: number;
  go(to: number): void;
}

/** Each side's chance of winning, move by move. It is also the slider that scrubs. */
export function Graph({ review: { chances, slips, impossible }, names: bySeat, sides, at, last, go }: GraphProps) {
  const names = bySeat.slice(0, sides).map((_, side) => list(bySeat.filter((_, i) => i % sides === side)));
  const x = (position: number) => (100 * position) / Math.max(last, 1);
  const y = (position: number, seat: number) => 100 * (1 - (chances[position]?.[seat - 1] ?? 0));
  const lines = useMemo(
    () => names.map((_, i) => chances.map((_, n) => `${x(n).toFixed(2)},${y(n, i + 1).toFixed(1)}`).join(" ")),
    [chances],
  );
  const now = chances[at];
  const words =
    now &&
    list(
      names.map((name, i) => `${name} ${percent(now[i] ?? 0)}`),
      "unit",
    );
  return (
    <div class="replay-graph">
      <div class="replay-plot">
        <svg aria-hidden="true">
          <line class="replay-even" x2="100%" y1="50%" y2="50%" />
          {!impossible && <text dy="8">{t("Chance of winning")}</text>}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {lines.map((points, i) => (
              <polyline key={i} class={`replay-seat-${i + 1}`} points={points} stroke-dasharray={dashes[i]} />
            ))}
          </svg>
          {costliest(slips).map(({ at, seat }) => (
            <circle
              key={at}
              class={`replay-seat-${((seat - 1) % sides) + 1}`}
              cx={`${x(at)}%`}
              cy={`${y(at, seat)}%`}
              r="4"
            />
          ))}
          <line class="replay-cursor" x1={`${x(at)}%`} x2={`${x(at)}%`} y2="100%" />
        </svg>
        <input
          type="range"
          aria-label={t("Move", {}, "slider: which move of the game")}
          aria-valuetext={
            words
              ? t("{at} of {last}. Chances: {chances}", { at, last, chances: words })
              : t("{at} of {last}", { at, last })
          }
          max={last}
          value={at}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
      </div>
      <ul class="replay-legend plain-list" aria-label={t("Chance of winning")}>
        {(impossible ? [] : names).map((name, i) => (
          <li key={i}>
            <svg aria-hidden="true">
              <line class={`replay-seat-${i + 1}`} x2="100%" y1="50%" y2="50%" stroke-dasharray={dashes[i]} />
            </svg>
            <bdi>{name}</bdi> <b>{now ? percent(now[i] ?? 0) : "…"}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
