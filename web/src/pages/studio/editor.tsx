import type { ComponentChildren } from "preact";
import { Button, Field } from "../../ui";
import { ColourField, FileButton, Part, TextField } from "./controls";
import { edit } from "./draft";
import { embed } from "./files";
import { ShapeField } from "./shapes";
import { capitalised, harmonyKeys, type Look, noteKeys, type Spec, suitKeys } from "./spec";

interface EditorProps {
  spec: Spec;
  patterns: string[];
  /** Draws a card as the theme now has it. */
  sample: (card: string) => ComponentChildren;
}

export function Editor(props: EditorProps) {
  const { spec, patterns, sample } = props;
  return (
    <div class="studio-parts">
      {spec.deck === "nogame" ? <NoGameParts {...props} /> : <SuitParts {...props} />}
      <h2>Finish</h2>
      <Part title="Back" sample={sample("back")}>
        <LookFields table="back" look={spec.back} patterns={["symbols", ...patterns]} />
      </Part>
      <Part title="Paper and ink" sample={sample(spec.deck === "nogame" ? "HL\\" : "Sigil")}>
        <ColourField label="Paper" value={spec.paper} onChange={(paper) => edit("", { paper })} />
        <ColourField label="Ink" value={spec.ink} onChange={(ink) => edit("", { ink })} />
      </Part>
    </div>
  );
}

const tones = { low: "darkest", mid: "between", high: "lightest" };

function NoGameParts({ spec, patterns, sample }: EditorProps) {
  return (
    <>
      <h2>Harmonies</h2>
      {harmonyKeys.map((key) => {
        const look = spec[key] ?? { colour: "" };
        const title = key.toUpperCase();
        return (
          <Part key={key} title={title} note={`${look.name ?? ""}, ${tones[key]}`} sample={sample(`${title[0]}S`)}>
            <TextField
              label="Name to call in Focus!"
              value={look.name ?? ""}
              onChange={(name) => edit(key, { name })}
            />
            <LookFields table={key} look={look} patterns={patterns} />
          </Part>
        );
      })}
      <h2>Notes</h2>
      {noteKeys.map((key, i) => {
        const { name = "", path = "" } = spec.notes?.[key] ?? {};
        const table = `notes.${key}`;
        return (
          <Part key={key} title={`Quadrant ${i + 1}`} note={name} sample={sample(`LF${i + 1}`)}>
            <TextField label="Name" value={name} onChange={(name) => edit(table, { name })} />
            <ShapeField path={path} onChange={(path, preset) => edit(table, { path, name: preset ?? name })} />
          </Part>
        );
      })}
    </>
  );
}

function SuitParts({ spec, sample }: EditorProps) {
  return (
    <>
      <h2>Suits</h2>
      {suitKeys.map((key) => {
        const { colour = "", path = "" } = spec.suits?.[key] ?? {};
        const [title, table] = [capitalised(key), `suits.${key}`];
        return (
          <Part key={key} title={title} sample={sample(`${title.slice(0, 2)}/${title.slice(0, 2)}`)}>
            <ColourField label="Colour" value={colour} onChange={(colour) => edit(table, { colour })} />
            <ShapeField path={path} onChange={(path) => edit(table, { path })} />
          </Part>
        );
      })}
    </>
  );
}

function LookFields({ table, look, patterns }: { table: string; look: Look; patterns: string[] }) {
  const takePicture = async ([file]: [File, ...File[]]) => edit(table, { image: await embed(file), pattern: "" });
  return (
    <>
      <ColourField label="Colour" value={look.colour} onChange={(colour) => edit(table, { colour })} />
      <Field label="Pattern">
        <select
          value={look.pattern ?? ""}
          onChange={(event) => edit(table, { pattern: event.currentTarget.value, image: "" })}
        >
          <option value="">None</option>
          {patterns.map((pattern) => (
            <option key={pattern} value={pattern}>
              {capitalised(pattern)}
            </option>
          ))}
        </select>
      </Field>
      {look.pattern && look.pattern !== "symbols" && (
        <ColourField
          label="Pattern colour (optional)"
          value={look.pattern_colour ?? ""}
          onChange={(colour) => edit(table, { pattern_colour: colour })}
        />
      )}
      <div class="row">
        <FileButton accept="image/*" onFiles={takePicture}>
          {look.image ? "Change the picture" : "Use a picture"}
        </FileButton>
        {look.image && (
          <Button icon="trash" onClick={() => edit(table, { image: "" })}>
            Remove it
          </Button>
        )}
      </div>
    </>
  );
}
