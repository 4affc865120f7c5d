import type { Settings } from "../api/wire.gen";
import { duration, t } from "../lib/language";
import { Segmented } from "../ui";
import { Duration } from "./settings";

const hour = 3600;
const usualHours = 24;

export function speedWords({ turnHours }: Settings = {}): string {
  return turnHours ? t("{time} a turn", { time: duration(turnHours * hour) }) : t("Live", {}, "speed of a game");
}

/** Chooses between a live game and a slow one, and the time for a slow one's turns. */
export function SpeedField({ hours = 0, onChange }: { hours?: number; onChange(changed: Settings): void }) {
  return (
    <>
      <Segmented
        label={t("Speed", {}, "of a game: live or slow")}
        help={hours ? t("Move when it suits you. Nobody needs to stay.") : t("Everyone plays at the same time.")}
        value={hours ? "slow" : "live"}
        choices={[
          { value: "live", label: t("Live", {}, "speed of a game") },
          { value: "slow", label: t("Over days", {}, "speed of a game") },
        ]}
        onChange={(speed) => onChange({ turnHours: speed === "slow" ? usualHours : 0, turnSeconds: 0 })}
      />
      {hours > 0 && (
        <Duration
          label={t("Time for each turn")}
          help={t("When it runs out, a bot makes the move.")}
          value={hours * hour}
          choices={[1, 4, 12, 24, 48, 72, 168, 336].map((n) => n * hour)}
          onChange={(seconds) => onChange({ turnHours: seconds / hour })}
        />
      )}
    </>
  );
}
