import type { ComponentChildren } from "preact";
import type { Catalog, GameInfo, Settings, Setup } from "../api/wire.gen";
import { boards } from "../boards/list";
import { nearestPlayers, sidesOf, useGame } from "../lib/games";
import { Field, Segmented } from "../ui";
import { OptionsForm } from "./options";
import { GoalField, TableSettings } from "./settings";

interface SetupFormProps {
  catalog: Catalog;
  setup: Setup;
  onChange(setup: Setup): void;
  /** Fields on who plays, which follow the number of players. */
  children?: ComponentChildren;
}

/** All that a host chooses about a table. */
export function SetupForm({ catalog, setup, onChange, children }: SetupFormProps) {
  const game = useGame(setup.game).data;
  if (!game) return null;
  const { options = {}, settings = {} } = setup;
  const change = (changed: Settings) => onChange({ ...setup, settings: { ...settings, ...changed } });
  const offered = catalog.games.includes(game) ? catalog.games : [game, ...catalog.games];
  function choose(ref: string) {
    const next = offered.find((other) => other.ref === ref);
    if (!next) return;
    const players = nearestPlayers(next, setup.players);
    onChange({ game: ref, players, options: boards.get(ref)?.options, settings: { ...settings, goal: 0 } });
  }
  return (
    <div class="stack setup">
      <Field label="Game">
        <select value={game.ref} onChange={(event) => choose(event.currentTarget.value)}>
          {offered.map(({ ref, title }) => (
            <option key={ref} value={ref}>
              {title}
            </option>
          ))}
        </select>
      </Field>
      <Segmented
        label="Players"
        help={teamsOf(game, setup.players)}
        value={setup.players}
        choices={game.players.map((value) => ({ value, label: value }))}
        onChange={(players) => onChange({ ...setup, players })}
      />
      {children}
      <GoalField key={game.ref} game={game} settings={settings} onChange={change} />
      <OptionsForm
        game={game.ref}
        options={game.options}
        values={options}
        onChange={(values) => onChange({ ...setup, options: values })}
      />
      <details class="setup-fold">
        <summary>Clock, hints and pace</summary>
        <TableSettings game={game} settings={settings} onChange={change} />
      </details>
    </div>
  );
}

function teamsOf(game: GameInfo, players: number): string | undefined {
  const sides = sidesOf(game, players);
  if (sides === players) return undefined;
  return sides === 1 ? "Everyone wins or loses together." : `${sides} teams of ${players / sides}, seated in turn.`;
}
