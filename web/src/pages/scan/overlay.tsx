import { classes } from "../../lib/words";
import { labelOf, nameOf, type Point, type Sighting } from "./sightings";

/** Cards that the advice points at, and what it says of them. */
export interface Marks {
  ids: number[];
  kind: "chosen" | "misfit";
  /** The top cards of piles. */
  tops?: number[];
}

interface OverlayProps {
  width: number;
  height: number;
  sightings: Sighting[];
  marks?: Marks;
  /** Without these, the labels are only to be read. */
  onEdit?: (sighting: Sighting) => void;
  onMove?: (sighting: Sighting, at: Point) => void;
}

const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Outlines and labels the cards of the picture that it covers. */
export function Overlay({ width, height, sightings, marks, onEdit, onMove }: OverlayProps) {
  const isTop = (id: number) => marks?.tops?.includes(id);
  const look = ({ id, back }: Sighting) =>
    classes(back, marks?.ids.includes(id) ? marks.kind : marks?.kind === "chosen" && !isTop(id) && "faded");

  function nudge(event: KeyboardEvent, sighting: Sighting) {
    const arrow = arrows[event.key];
    if (!arrow || sighting.corners) return;
    event.preventDefault();
    const along = (axis: 0 | 1, size: number) =>
      Math.min(Math.max(sighting.at[axis] + (arrow[axis] * size) / 40, 0), size);
    onMove?.(sighting, [along(0, width), along(1, height)]);
  }

  return (
    <>
      <svg class="scan-outlines" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {sightings.map((s) => s.corners && <polygon key={s.id} class={look(s)} points={s.corners.join(" ")} />)}
      </svg>
      {sightings.map((s) => {
        const label = labelOf(s, sightings);
        const misfit = marks?.kind === "misfit" && marks.ids.includes(s.id);
        const place = { "--x": `${(100 * s.at[0]) / width}%`, "--y": `${(100 * s.at[1]) / height}%` };
        const tag = (
          <span>{`${misfit ? "✕ " : isTop(s.id) ? "Pile " : ""}${label}${s.back === "unasked" ? "?" : ""}`}</span>
        );
        return onEdit ? (
          <button
            key={s.id}
            type="button"
            class={classes("scan-pin", look(s))}
            style={place}
            aria-label={`${label}, ${nameOf(s)}${misfit ? ", does not fit" : ""}: correct`}
            onClick={() => onEdit(s)}
            onKeyDown={(event) => nudge(event, s)}
          >
            {tag}
          </button>
        ) : (
          <span key={s.id} class="scan-pin" style={place} aria-hidden="true">
            {tag}
          </span>
        );
      })}
    </>
  );
}
