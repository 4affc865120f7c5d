import { useState } from "preact/hooks";
import { SpriteCard } from "../../cards/card";
import { DeckChoice } from "../../cards/deck-choice";
import { builtinThemes, disownTheme } from "../../cards/themes";
import { count } from "../../lib/words";
import { Button, Field, Notice, Segmented, Switch } from "../../ui";
import { ShelfButton } from "../../ui/shelf";
import { Checks } from "./checks";
import { attempt, hexOf, TextField } from "./controls";
import { edit, showDeck, startFrom, themes } from "./draft";
import { Editor } from "./editor";
import { type Choices, capitalised, type Spec, type Vision } from "./spec";
import { type Drawing, failures, type Medium } from "./use-preview";

const media = [
  { value: "screen", label: "Screen" },
  { value: "print", label: "Print" },
  { value: "low-ink", label: "Low ink" },
] as const;

/** Between them, these show every Harmony, Key, Note and Phase, or every suit. */
const showcase = {
  nogame: ["LN1", "LP2", "MT3", "MF4", "HP3", "HN4", "back"],
  nockwood: ["He/Co", "Co/Di", "Di/Sh", "Sh/Sp", "Sp/Fl", "Fl/He", "back"],
};

interface BenchProps {
  spec: Spec;
  choices: Choices;
  drawing: Drawing;
  medium: Medium;
  onMedium: (medium: Medium) => void;
}

/** The theme's controls, beside its cards and its checks. */
export function Bench({ spec, choices, drawing, medium, onMedium }: BenchProps) {
  const [seenWith, setSeenWith] = useState("");
  const { preview, error, findings } = drawing;
  const failed = failures(findings).length;
  const vision = choices.visions.find(({ name }) => name === seenWith);
  const card = (name: string) => (
    <SpriteCard key={name} sprite={preview?.id} card={name} filter={vision && "url(#studio-vision)"} />
  );
  return (
    <div class="studio">
      {vision && <VisionFilter vision={vision} />}
      <div class="studio-top">
        <div class="studio-show felt">
          <div class="studio-fan" role="img" aria-label="Sample cards">
            {showcase[spec.deck].map(card)}
          </div>
          {failed > 0 && (
            <button type="button" class="bare studio-failing" onClick={showChecks}>
              <span class="badge warn">{count(failed, "check")} failing: show</span>
            </button>
          )}
          {error && <Notice kind="error">{error}</Notice>}
        </div>
        {(findings || error) && <Checks findings={findings} />}
      </div>
      <div class="studio-view panel">
        <Segmented label="As seen in" value={medium} choices={media} onChange={onMedium} />
        <Field label="Colour blindness">
          <select
            value={seenWith === "monotone" ? "" : seenWith}
            onChange={(event) => setSeenWith(event.currentTarget.value)}
          >
            <option value="">None</option>
            {choices.visions.slice(1).map(({ name }) => (
              <option key={name} value={name}>
                {capitalised(name)}
              </option>
            ))}
          </select>
        </Field>
        <Switch
          label="Monotone"
          checked={seenWith === "monotone"}
          onChange={(on) => setSeenWith(on ? "monotone" : "")}
        />
      </div>
      <div class="studio-edit panel stack">
        <Origin spec={spec} />
        <Editor spec={spec} patterns={choices.patterns} sample={card} />
      </div>
      <div class={`studio-deck felt ${spec.deck}`} role="img" aria-label="The whole deck">
        {[...choices.cards[spec.deck], "back"].map(card)}
      </div>
    </div>
  );
}

function showChecks(): void {
  document.querySelector(".studio-checks")?.scrollIntoView();
}

function swatches({ low, mid, high, suits }: Spec) {
  const looks = suits ? Object.values(suits) : [low, mid, high];
  return looks.map((look, i) => <span key={i} style={{ background: hexOf(look?.colour ?? "") }} />);
}

function Origin({ spec }: { spec: Spec }) {
  return (
    <>
      <DeckChoice deck={spec.deck} onChange={showDeck} />
      <ShelfButton
        title="My themes"
        work={themes()}
        nameOf={({ name }) => name.trim() || "Untitled"}
        sample={swatches}
        help="A theme that you change or open is kept here, under its deck."
        onRemove={({ id }) => disownTheme(spec.deck, id)}
      />
      <fieldset class="field">
        <legend class="field-label">Start from</legend>
        <div class="studio-pair">
          {builtinThemes(spec.deck).map(({ id, name, colours }) => (
            <Button key={id} class="studio-start" onClick={() => attempt(startFrom(id))}>
              <span class="studio-swatches">
                {colours.map(({ key, colour }) => (
                  <span key={key} style={{ background: colour }} />
                ))}
              </span>
              {name}
            </Button>
          ))}
        </div>
      </fieldset>
      <div class="studio-colour">
        <TextField label="Name of the theme" value={spec.name} onChange={(name) => edit("", { name })} />
        <Button icon="undo" aria-disabled={!themes().canUndo} onClick={() => themes().undo()}>
          Undo
        </Button>
      </div>
    </>
  );
}

/** The matrix is the one that the checks use, and filters work in linear light as they do. */
function VisionFilter({ vision }: { vision: Vision }) {
  const values = [...vision.matrix.flatMap((row) => [...row, 0, 0]), 0, 0, 0, 1, 0].join(" ");
  return (
    <svg class="art-sprite" aria-hidden="true">
      <filter id="studio-vision">
        <feColorMatrix values={values} />
      </filter>
    </svg>
  );
}
