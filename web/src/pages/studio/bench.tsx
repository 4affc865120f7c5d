import { useState } from "preact/hooks";
import { SpriteCard } from "../../cards/card";
import { DeckChoice } from "../../cards/deck-choice";
import { builtinThemes } from "../../cards/themes";
import { count } from "../../lib/words";
import { Button, Field, Notice, Segmented, Switch } from "../../ui";
import { Checks } from "./checks";
import { attempt, TextField } from "./controls";
import { canUndo, edit, showDeck, startFrom, undo } from "./draft";
import { Editor } from "./editor";
import { type Choices, capitalised, type Spec, type Vision } from "./spec";
import { failing, type Medium, usePreview } from "./use-preview";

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

/** The design's controls, beside its cards and its checks. */
export function Bench({ spec, choices }: { spec: Spec; choices: Choices }) {
  const [medium, setMedium] = useState<Medium>("screen");
  const [seenWith, setSeenWith] = useState("");
  const { preview, error } = usePreview(spec, medium);
  const drawn = preview?.deck === spec.deck ? preview : undefined;
  const failed = drawn ? failing.value.length : 0;
  const vision = choices.visions.find(({ name }) => name === seenWith);
  const card = (name: string) => (
    <SpriteCard key={name} sprite={drawn?.id} card={name} filter={vision && "url(#studio-vision)"} />
  );
  return (
    <div class="studio">
      {vision && <VisionFilter vision={vision} />}
      <div class="studio-show felt">
        <div class="studio-fan" role="img" aria-label="Sample cards">
          {showcase[spec.deck].map(card)}
        </div>
        {failed > 0 && <span class="badge warn">{count(failed, "check")} failing: see below</span>}
        {error && <Notice kind="error">{error}</Notice>}
      </div>
      <div class="studio-view panel">
        <Segmented label="As seen in" value={medium} choices={media} onChange={setMedium} />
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
      {drawn && <Checks findings={drawn.findings} />}
      <div class={`studio-deck felt ${spec.deck}`} role="img" aria-label="The whole deck">
        {[...choices.cards[spec.deck], "back"].map(card)}
      </div>
    </div>
  );
}

function Origin({ spec }: { spec: Spec }) {
  return (
    <>
      <DeckChoice deck={spec.deck} onChange={showDeck} />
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
        <TextField label="Name of the design" value={spec.name} onChange={(name) => edit("", { name })} />
        <Button icon="undo" aria-disabled={!canUndo()} onClick={undo}>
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
