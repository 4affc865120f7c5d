import { useRef, useState } from "preact/hooks";
import { api, messageOf } from "../../lib/api";
import { Field } from "../../ui";
import { FileButton } from "./controls";

/** Shapes to start from, each within a square of 100. */
const presets = {
  Circle: "M0 50a50 50 0 1 1 100 0a50 50 0 1 1-100 0z",
  Square: "M7 7h86v86H7z",
  Triangle: "M50 4l50 88H0z",
  Diamond: "M50 0l44 50-44 50L6 50z",
  Star: "M50 2l17 29 33 7-22 26 3 33-31-13-31 13 3-33L0 38l33-7z",
  Drop: "M50 0C64 20 87 42 87 63a37 37 0 0 1-74 0C13 42 36 20 50 0z",
  Leaf: "M4 96V56C4 26 26 4 56 4h40v40c0 30-22 52-52 52z",
  Flower: "M26 26a24 24 0 1 1 48 0a24 24 0 1 1 0 48a24 24 0 1 1-48 0a24 24 0 1 1 0-48z",
  Arch: "M8 98V44a42 42 0 0 1 84 0v54z",
  Crown: "M0 14l28 26L50 4l22 36 28-26-10 78H10z",
  Hourglass: "M8 2h84L68 50l24 48H8l24-48z",
  Bolt: "M34 0h48L64 36h28L34 100l8-40H12z",
};

/** Returns the silhouette of an SVG drawing as path data. */
export async function trace(drawing: Blob | string): Promise<string> {
  return (await api<{ path: string }>("/studio/shape", { body: drawing })).path;
}

/** The drawing in some text, if there is one. People also copy a drawing's elements without their svg. */
function drawingIn(text: string): string | undefined {
  if (!/<[\s\S]*>/.test(text)) return undefined;
  const markup = text.slice(text.indexOf("<"), text.lastIndexOf(">") + 1);
  return /<(\w+:)?svg\b/i.test(markup) ? markup : `<svg>${markup}</svg>`;
}

export function ShapeField(props: { path: string; onChange: (path: string, name?: string) => void }) {
  const { path } = props;
  const [tracing, setTracing] = useState(false);
  const [error, setError] = useState<string>();
  // A drawing's shape arrives later, and counts only if nothing else has been chosen since.
  const awaited = useRef<Promise<string> | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;

  const settle = (failure?: string) => {
    awaited.current = undefined;
    setTracing(false);
    setError(failure);
  };
  const choose = (data: string, name?: string) => {
    settle();
    latest.current.onChange(data, name);
  };
  const take = async (drawing: File | string) => {
    const answer = trace(drawing);
    awaited.current = answer;
    setTracing(true);
    setError(undefined);
    try {
      const data = await answer;
      if (awaited.current === answer) choose(data);
    } catch (failure) {
      const source = typeof drawing === "string" ? "That drawing" : drawing.name;
      if (awaited.current === answer) settle(`${source} was not used: ${messageOf(failure)}`);
    }
  };
  const receive = (event: Event, sent: DataTransfer | null) => {
    // An editor may put a picture on the clipboard beside the drawing's text.
    const drawing = drawingIn(sent?.getData("text/plain") ?? "") ?? sent?.files[0];
    if (!drawing) return;
    event.preventDefault();
    take(drawing);
  };
  const type = (text: string) => {
    const drawing = drawingIn(text);
    if (drawing) take(drawing);
    else choose(text);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a short cut for the button inside
    <div
      class="stack"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => receive(event, event.dataTransfer)}
      onPaste={(event) => receive(event, event.clipboardData)}
    >
      <div class="studio-shapes">
        {Object.entries(presets).map(([name, d]) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-label={name}
            title={name}
            aria-pressed={d === path}
            onClick={() => choose(d, name)}
          >
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <path d={d} />
            </svg>
          </button>
        ))}
      </div>
      <Field
        label="SVG path"
        help={tracing ? "Tracing the drawing…" : "Paste or drop an SVG drawing here, or type path data of any size."}
        error={error}
      >
        <textarea rows={3} spellcheck={false} value={path} onInput={(event) => type(event.currentTarget.value)} />
      </Field>
      <div>
        <FileButton onFiles={([file]) => take(file)}>Choose an SVG file</FileButton>
      </div>
    </div>
  );
}
