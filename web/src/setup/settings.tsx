import { useRef } from "preact/hooks";
import type { GameInfo, Pace, Settings } from "../api/wire.gen";
import { duration, t } from "../lib/language";
import { Field, Segmented, Switch } from "../ui";

interface SettingsProps {
  game: GameInfo;
  settings: Settings;
  onChange(changed: Settings): void;
}

export function goalWords({ byPoints }: GameInfo, goal: number): string {
  return byPoints
    ? t("First to {goal, plural, one {# point} other {# points}}", { goal })
    : t("First to {goal, plural, one {# win} other {# wins}}", { goal });
}

export function GoalField({ game, settings: { goal = 0 }, onChange }: SettingsProps) {
  const choices = [
    { value: 0, label: t("One game") },
    { value: 1, label: t("A match") },
  ];
  const usual = Math.min(game.byPoints ? 30 : 2, game.maxGoal);
  return (
    <div class="setup-pair">
      <Segmented
        label={t("Length", {}, "of play: one game or a match")}
        value={goal === 0 ? 0 : 1}
        choices={choices}
        onChange={(on) => onChange({ goal: on * usual })}
      />
      {goal !== 0 && <GoalNumber game={game} settings={{ goal }} onChange={onChange} />}
    </div>
  );
}

/** Stands for text that is no count at all. */
const noCount = -1;

/** A wrong number is passed on as it is, to be refused, so that no other is ever taken in its place. */
function GoalNumber({ game, settings: { goal = 0 }, onChange }: SettingsProps) {
  const first = useRef(goal).current;
  const wrong = goal < 1 || goal > game.maxGoal;
  return (
    <Field
      label={game.byPoints ? t("Points") : t("Wins")}
      error={wrong ? t("{min} to {max}", { min: 1, max: game.maxGoal }) : undefined}
    >
      <input
        type="number"
        required
        min={1}
        max={game.maxGoal}
        aria-invalid={wrong}
        defaultValue={first}
        onInput={({ currentTarget: { valueAsNumber: typed } }) =>
          onChange({ goal: Number.isSafeInteger(typed) && typed > 0 ? typed : noCount })
        }
      />
    </Field>
  );
}

const paces = (): { value: Pace; label: string }[] => [
  { value: "slow", label: t("Slow", {}, "pace of bots") },
  { value: "normal", label: t("Normal", {}, "pace of bots") },
  { value: "fast", label: t("Fast", {}, "pace of bots") },
  { value: "instant", label: t("Instant", {}, "pace of bots") },
];

/** The choices that are not rules. */
export function TableSettings({ game, settings, rated, onChange }: SettingsProps & { rated?: boolean }) {
  return (
    <div class="stack">
      {game.realTime ? (
        <Duration
          label={t("Each card stays open for")}
          help={t("Nobody can cover a card sooner.")}
          value={(settings.openMillis || 1000) / 1000}
          choices={[0.5, 1, 1.5, 2, 3, 5]}
          onChange={(seconds) => onChange({ openMillis: seconds * 1000 })}
        />
      ) : rated ? null : (
        <Switch
          label={t("Hints")}
          help={t("A player may ask what a bot would do.")}
          checked={settings.hints ?? false}
          onChange={(hints) => onChange({ hints })}
        />
      )}
      {!settings.turnHours && <LiveClocks settings={settings} onChange={onChange} />}
      <Segmented
        label={t("Pace of bots")}
        value={settings.pace || "normal"}
        choices={paces()}
        onChange={(pace) => onChange({ pace })}
      />
      <Switch
        label={t("Spectators")}
        help={t("Anyone with the link may watch the public cards.")}
        checked={!settings.noSpectators}
        onChange={(on) => onChange({ noSpectators: !on })}
      />
      <Switch
        label={t("Mix card themes")}
        help={t("As if several decks had been shuffled together.")}
        checked={settings.mixedDesigns ?? false}
        onChange={(mixedDesigns) => onChange({ mixedDesigns })}
      />
    </div>
  );
}

function LiveClocks({ settings, onChange }: Omit<SettingsProps, "game">) {
  return (
    <>
      <Duration
        label={t("Turn clock")}
        help={t("When it runs out, a bot makes the move.")}
        value={settings.turnSeconds ?? 0}
        choices={[0, 10, 20, 30, 60, 120, 300]}
        none={t("None", {}, "no turn clock")}
        onChange={(turnSeconds) => onChange({ turnSeconds })}
      />
      <Duration
        label={t("A bot stands in after")}
        help={
          settings.noStandIn
            ? t("The game waits for a player who has gone.")
            : t("For a player who has gone. They get the seat back when they return.")
        }
        value={settings.noStandIn ? 0 : settings.standInSeconds || 30}
        choices={[10, 30, 60, 120, 300, 600, 0]}
        none={t("Never", {}, "no bot stands in")}
        onChange={(standInSeconds) => onChange({ standInSeconds, noStandIn: standInSeconds === 0 })}
      />
    </>
  );
}

interface DurationProps {
  label: string;
  help: string;
  /** In seconds, as are the choices. */
  value: number;
  choices: number[];
  /** What 0 is called. */
  none?: string;
  onChange(seconds: number): void;
}

export function Duration({ label, help, value, choices, none, onChange }: DurationProps) {
  const words = (n: number) => (n === 0 ? none : duration(n));
  return (
    <Field label={label} help={help}>
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {[...new Set([...choices, value])].map((seconds) => (
          <option key={seconds} value={seconds} translate={seconds === 0}>
            {words(seconds)}
          </option>
        ))}
      </select>
    </Field>
  );
}
