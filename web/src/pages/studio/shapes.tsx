import { Field } from "../../ui";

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

/** People copy a whole drawing more easily than its path data. */
function pathData(pasted: string): string {
  const paths = [...pasted.matchAll(/<path\b[^>]*?\sd\s*=\s*["']([^"']*)/g)];
  return paths.length === 1 ? (paths[0]?.[1] ?? pasted) : pasted;
}

export function ShapeField({ path, onChange }: { path: string; onChange: (path: string, name?: string) => void }) {
  return (
    <>
      <div class="studio-shapes">
        {Object.entries(presets).map(([name, d]) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-label={name}
            title={name}
            aria-pressed={d === path}
            onClick={() => onChange(d, name)}
          >
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <path d={d} />
            </svg>
          </button>
        ))}
      </div>
      <Field label="SVG path" help="Path data of any size, or an SVG with one path in it.">
        <textarea
          rows={3}
          spellcheck={false}
          value={path}
          onInput={(event) => onChange(pathData(event.currentTarget.value))}
        />
      </Field>
    </>
  );
}
