import type { ComponentChildren } from "preact";
import type { Catalog, Settings, Setup } from "../api/wire.gen";
import { boards } from "../boards/list";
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
  const game = catalog.games.find(({ name }) => name === setup.game);
  if (!game) return null;
  const { options = {}, settings = {} } = setup;
  const change = (changed: Settings) => onChange({ ...setup, settings: { ...settings, ...changed } });
  const sizes = Array.from({ length: game.maxPlayers - game.minPlayers + 1 }, (_, i) => game.minPlayers + i);
  return (
    <div class="stack setup">
      <Field label="Game">
        <select
          value={game.name}
          onChange={({ currentTarget: { value } }) =>
            onChange({ ...setup, game: value, options: boards.get(value)?.options, settings: { ...settings, goal: 0 } })
          }
        >
          {catalog.games.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </Field>
      <Segmented
        label="Players"
        value={setup.players}
        choices={sizes.map((value) => ({ value, label: value }))}
        onChange={(players) => onChange({ ...setup, players })}
      />
      {children}
      <GoalField key={game.name} game={game} settings={settings} onChange={change} />
      <OptionsForm
        game={game.name}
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
