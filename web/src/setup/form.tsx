import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Catalog, GameInfo, Settings, Setup } from "../api/wire.gen";
import { boards } from "../boards/list";
import { messageOf } from "../lib/api";
import { findGame, nearestPlayers, sidesOf, useGame, useLibrary } from "../lib/games";
import { t } from "../lib/language";
import { Field, Segmented, toast } from "../ui";
import { OptionsForm } from "./options";
import { GoalField, TableSettings } from "./settings";
import { SpeedField } from "./speed";

interface SetupFormProps {
  catalog: Catalog;
  setup: Setup;
  onChange(setup: Setup): void;
  /** A club's games, which are offered first. */
  shelf?: { ref: string; title: string }[];
  /** The games count for something, so there are no hints. */
  rated?: boolean;
  /** Everyone is at this screen, so a slow game is not offered. */
  liveOnly?: boolean;
  /** Fields on who plays, which follow the number of players. */
  children?: ComponentChildren;
}

/** All that a host chooses about a table. */
export function SetupForm({ catalog, setup, onChange, shelf = [], rated, liveOnly, children }: SetupFormProps) {
  const game = useGame(setup.game).data;
  const written = useLibrary().data?.games ?? [];
  // A written game is fetched when it is chosen, and by then the form may have moved on.
  const latest = useRef({ setup, ref: setup.game });
  latest.current.setup = setup;
  if (!game) return null;
  const { options = {}, settings = {} } = setup;
  const change = (changed: Settings) => onChange({ ...setup, settings: { ...settings, ...changed } });
  const more = [...shelf, ...catalog.games, ...written].some(({ ref }) => ref === game.ref)
    ? written
    : [game, ...written];
  async function choose(ref: string) {
    latest.current.ref = ref;
    const next = await findGame(ref).catch((failure) => void toast(messageOf(failure), "error"));
    if (latest.current.ref !== ref) return;
    const now = latest.current.setup;
    if (!next) return onChange({ ...now });
    const players = nearestPlayers(next, now.players);
    const kept = { ...now.settings, goal: 0, ...(next.realTime && { turnHours: 0 }) };
    onChange({ game: ref, players, options: boards.get(ref)?.options, settings: kept });
  }
  const unshelved = ({ ref }: { ref: string }) => !shelf.some((shelved) => shelved.ref === ref);
  const choice = ({ ref, title }: { ref: string; title: string }) => (
    <option key={ref} value={ref} translate={false}>
      {title}
    </option>
  );
  return (
    <div class="stack setup">
      <Field label={t("Game")}>
        <select value={game.ref} onChange={(event) => choose(event.currentTarget.value)}>
          {shelf.length > 0 && <optgroup label={t("The club’s games")}>{shelf.map(choice)}</optgroup>}
          {catalog.games.filter(unshelved).map(choice)}
          {more.length > 0 && <optgroup label={t("More games")}>{more.filter(unshelved).map(choice)}</optgroup>}
        </select>
      </Field>
      <Segmented
        label={t("Players")}
        help={teamsOf(game, setup.players)}
        value={setup.players}
        choices={game.players.map((value) => ({ value, label: value }))}
        onChange={(players) => onChange({ ...setup, players })}
      />
      {children}
      {!liveOnly && !game.realTime && <SpeedField hours={settings.turnHours} onChange={change} />}
      <GoalField key={game.ref} game={game} settings={settings} onChange={change} />
      <OptionsForm
        game={game.ref}
        written={game.written}
        options={game.options}
        values={options}
        onChange={(values) => onChange({ ...setup, options: values })}
      />
      <details class="setup-fold">
        <summary>{t("Clock, hints and pace")}</summary>
        <TableSettings game={game} rated={rated} settings={settings} onChange={change} />
      </details>
    </div>
  );
}

function teamsOf(game: GameInfo, players: number): string | undefined {
  const sides = sidesOf(game, players);
  if (sides === players) return undefined;
  return sides === 1
    ? t("Everyone wins or loses together.")
    : t("{teams, plural, one {# team} other {# teams}} of {size}, seated in turn.", {
        teams: sides,
        size: players / sides,
      });
}
