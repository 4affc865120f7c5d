import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { messageOf } from "../../lib/api";
import { Button, Field, toast } from "../../ui";

/** Shows the failure of something that the user asked for. */
export function attempt(work: Promise<unknown>): Promise<unknown> {
  return work.catch((error) => toast(messageOf(error), "error"));
}

interface ValueProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, value, onChange }: ValueProps) {
  return (
    <Field label={label}>
      <input type="text" maxLength={24} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </Field>
  );
}

const palette = document.createElement("canvas").getContext("2d");
const noColour = "#808080";

/** A colour as a theme may write it ("teal", "#0a5", "00aa55"), in the one form that a picker takes. */
export function hexOf(written: string): string {
  if (!palette) return noColour;
  const bare = written.trim().replace(/^#/, "");
  // A canvas ignores what is not a colour.
  for (const style of [noColour, bare, `#${bare}`]) palette.fillStyle = style;
  return /^#/.test(String(palette.fillStyle)) ? String(palette.fillStyle) : noColour;
}

/** A colour to pick or to type. */
export function ColourField({ label, value, onChange }: ValueProps) {
  return (
    <div class="studio-colour">
      <TextField label={label} value={value} onChange={onChange} />
      <input
        type="color"
        aria-label={`Pick ${label.toLowerCase()}`}
        value={hexOf(value)}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

interface FileButtonProps {
  /** Only for pictures: iOS greys out files with an ending that it does not know, such as .toml. */
  accept?: "image/*";
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => Promise<void>;
  children: ComponentChildren;
}

export function FileButton({ accept, multiple, onFiles, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = (field: HTMLInputElement) => {
    const [first, ...rest] = field.files ?? [];
    // Emptied, so that the same file can be chosen again after it has been mended.
    field.value = "";
    if (first) attempt(onFiles([first, ...rest]));
  };
  return (
    <>
      <Button icon="upload" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

/** One table of the theme, folded away behind a sample of it. */
export function Part(props: { title: string; note?: string; sample: ComponentChildren; children: ComponentChildren }) {
  return (
    <details class="studio-part" name="studio-part">
      <summary>
        <span class="studio-sample">{props.sample}</span>
        <strong>{props.title}</strong>
        <span class="muted">{props.note}</span>
      </summary>
      <fieldset class="stack" aria-label={props.title}>
        {props.children}
      </fieldset>
    </details>
  );
}
