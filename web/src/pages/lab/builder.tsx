import { useState } from "preact/hooks";
import type { Measure } from "../../api/lab.gen";
import type { Catalog, GameInfo } from "../../api/wire.gen";
import { sidesOf } from "../../lib/games";
import { sentenceCase } from "../../lib/words";
import { OptionsForm } from "../../setup/options";
import { Button, Dialog, Field, IconButton, Segmented, Switch } from "../../ui";
import {
  amend,
  botOf,
  type Draft,
  mostVariants,
  study,
  type Variant,
  variantNames,
  variantsOf,
  withGame,
} from "./draft";

const sizes = [1000, 10_000, 100_000].map((value) => ({ value, label: value.toLocaleString("en") }));

function change(changes: Partial<Draft>): void {
  amend({ draft: { ...study().draft, ...changes } });
}

/** The form from which a study is made. */
export function Builder({ catalog, game, measures }: { catalog: Catalog; game: GameInfo; measures: Measure[] }) {
  const { question, measure, games, deep } = study().draft;
  return (
    <div class="lab-builder">
      <div class="stack">
        <Field label="Game">
          <select
            value={game.name}
            onChange={(event) => change(withGame(study().draft, game.name, event.currentTarget.value))}
          >
            {catalog.games.map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        </Field>
        <Variants game={game} />
      </div>
      <div class="stack">
        <Field label="Your question">
          <input
            value={question}
            maxLength={200}
            placeholder={`How does ${game.title} play?`}
            onInput={(event) => change({ question: event.currentTarget.value })}
          />
        </Field>
        <Field label="What matters most" help={measures.find(({ name }) => name === measure)?.help}>
          <select value={measure} onChange={(event) => change({ measure: event.currentTarget.value })}>
            {measures.map(({ name, label }) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
        </Field>
        <Segmented
          label="Bots"
          help={game.realTime ? undefined : "Medium and hard bots search, so they play far fewer games in the time."}
          value={botOf(game, study().draft)}
          choices={game.bots.map((value) => ({ value, label: sentenceCase(value) }))}
          onChange={(value) => change({ bot: value })}
        />
        <Segmented
          label="Games for each variant"
          value={games}
          choices={sizes}
          onChange={(n) => change({ games: n })}
        />
        <Switch
          label="Skill and drama too"
          help="Measured afterwards, on a sample of slower games."
          checked={deep}
          onChange={(on) => change({ deep: on })}
        />
      </div>
    </div>
  );
}

function Variants({ game }: { game: GameInfo }) {
  const variants = variantsOf(game, study().draft);
  const [editing, setEditing] = useState<number>();
  const names = variantNames(game, variants);
  // A new one starts as the baseline, and joins the list once it is changed or Done.
  const edited = editing === undefined ? undefined : (variants[editing] ?? variants[0]);
  function keep(variant: Variant) {
    if (editing !== undefined)
      change({ variants: [...variants.slice(0, editing), variant, ...variants.slice(editing + 1)] });
  }
  return (
    <fieldset class="field">
      <legend class="field-label">Variants</legend>
      <ol class="lab-list plain-list">
        {names.map((name, i) => (
          <li key={i}>
            <span>
              {name} {i === 0 && variants.length > 1 && <span class="badge">baseline</span>}
            </span>
            <IconButton icon="edit" label={`Change ${name}`} onClick={() => setEditing(i)} />
            <IconButton
              icon="trash"
              label={`Remove ${name}`}
              disabled={variants.length === 1}
              onClick={() => change({ variants: variants.filter((_, other) => other !== i) })}
            />
          </li>
        ))}
      </ol>
      <Button
        class="lab-add"
        icon="plus"
        disabled={variants.length >= mostVariants}
        onClick={() => setEditing(variants.length)}
      >
        Add a variant to compare
      </Button>
      {edited && <VariantDialog game={game} variant={edited} onChange={keep} onClose={() => setEditing(undefined)} />}
    </fieldset>
  );
}

interface VariantDialogProps {
  game: GameInfo;
  variant: Variant;
  onChange(variant: Variant): void;
  onClose(): void;
}

function VariantDialog({ game, variant, onChange, onClose }: VariantDialogProps) {
  const sides = sidesOf(game, variant.players);
  function finish() {
    onChange(variant);
    onClose();
  }
  const done = (
    <Button kind="primary" onClick={finish}>
      Done
    </Button>
  );
  return (
    <Dialog title={`A variant of ${game.title}`} onClose={onClose} actions={done}>
      <div class="stack">
        {game.players.length > 1 && (
          <Segmented
            label="Players"
            help={sides < variant.players && (sides === 1 ? "All on one side." : `In ${sides} teams.`)}
            value={variant.players}
            choices={game.players.map((value) => ({ value, label: value }))}
            onChange={(players) => onChange({ ...variant, players })}
          />
        )}
        <OptionsForm
          game={game.name}
          options={game.options}
          values={variant.options}
          onChange={(options) => onChange({ ...variant, options })}
          unfolded
        />
      </div>
    </Dialog>
  );
}
