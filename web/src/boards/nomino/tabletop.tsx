import "./tabletop.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useRef } from "preact/hooks";
import { t } from "../../lib/language";
import { classes } from "../../lib/words";
import { IconButton } from "../../ui";
import { type Camera, type Pace, touchable } from "../kit/camera";
import { useSurface } from "../kit/surface";
import {
  boxAround,
  cellAt,
  cellHeight,
  cellWidth,
  isOn,
  letterOf,
  type Size,
  shifted,
  upTo,
  wholeTable,
} from "./cells";
import { Things } from "./drawings";
import type { Thing } from "./things";

/** The button of one cell. Its label follows the cell's name. */
export type CellButton = Omit<ComponentProps<"button">, "class"> & { label: string; class?: string };

interface TabletopProps extends Size {
  things: Thing[];
  camera: Camera;
  /** The cell that the keyboard is at. */
  cursor: string;
  onCursor(cell: string): void;
  cell(cell: string): CellButton;
  onPick(cell: string, byKey: boolean): void;
  /** Points the camera at what matters: at first, when the window changes, and on request. */
  aim(pace: Pace): void;
  /** Tells screen readers of the keys that the owner adds. */
  keys?: string;
  /** It lies in something that scrolls, and leaves swipes and the wheel to that until it is zoomed. */
  inForm?: boolean;
  /** More buttons for the corner. */
  children?: ComponentChildren;
}

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const zoomStep = 1.3;
const panStep = 80;

/** Moves the keyboard to a cell of the table within `root`. */
export function focusCell(root: HTMLElement | null, cell: string): void {
  root?.querySelector<HTMLElement>(`[data-drop="${cell}"]`)?.focus({ preventScroll: true });
}

/** A table of cells with things on it, which pans and zooms. It knows nothing of the game. */
export function Tabletop(props: TabletopProps) {
  const { columns, rows, things, camera, cursor } = props;
  const clear = useRef<HTMLDivElement>(null);
  const byTouch = useRef(false);
  const help = useId();
  const { window, table } = useSurface<HTMLDivElement>(camera, wholeTable(props), () => props.aim("instant"), {
    clear,
    inForm: props.inForm,
  });

  function toggleFollowing() {
    camera.manual.value = !camera.manual.value;
    if (camera.manual.value) camera.frame(wholeTable(props), "glide");
    else props.aim("glide");
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = arrows[event.key];
    if (arrow && event.shiftKey) camera.pan(-arrow[0] * panStep, -arrow[1] * panStep, "glide");
    else if (arrow) step(...arrow);
    else if (event.key === "+" || event.key === "=") camera.zoom(zoomStep, "glide");
    else if (event.key === "-") camera.zoom(1 / zoomStep, "glide");
    else if (event.key === "0") toggleFollowing();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function step(across: number, down: number) {
    const to = shifted(cursor, across, down);
    if (isOn(props, to)) focusCell(table.current, cellAt(to));
  }

  function onFocus(cell: string, button: HTMLElement) {
    props.onCursor(cell);
    if (button.matches(":focus-visible")) camera.reveal(boxAround([cell], 0.3), "glide");
  }

  function onClick(cell: string, byKey: boolean) {
    props.onCursor(cell);
    // A finger cannot be sure of so small a cell: its first tap only comes closer.
    if (!byKey && byTouch.current && camera.scale < touchable - 0.001) {
      camera.manual.value = true;
      camera.frame(boxAround([cell]), "glide", touchable, touchable * 1.15);
    } else props.onPick(cell, byKey);
  }

  function button(cell: string) {
    const { label, class: extra, ...rest } = props.cell(cell);
    return (
      <button
        type="button"
        class={classes("nomino-cell", extra)}
        data-drop={cell}
        tabIndex={cell === cursor ? 0 : -1}
        aria-label={t("{place}, {contents}", { place: cell, contents: label })}
        onFocus={(event) => onFocus(cell, event.currentTarget)}
        onClick={(event) => onClick(cell, event.detail === 0)}
        {...rest}
      />
    );
  }

  return (
    <div class="nomino-room">
      <div
        ref={window}
        class={classes("nomino-window", props.inForm && !camera.manual.value && "yielding")}
        onPointerDown={(event) => {
          byTouch.current = event.pointerType === "touch";
        }}
      >
        <div ref={clear} class="nomino-clear" />
        <div ref={table} class="nomino-table">
          <Furniture columns={columns} rows={rows} things={things} />
          {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table that arrow keys walk */}
          <table role="grid" aria-label={t("The table")} aria-describedby={help} onKeyDown={onKeyDown}>
            <tbody>
              {upTo(rows).map((row) => (
                <tr key={row}>
                  {upTo(columns).map((column) => (
                    <td key={column}>{button(cellAt({ column, row }))}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
      <div class="nomino-tools">
        <IconButton icon="plus" label={t("Zoom in")} onClick={() => camera.zoom(zoomStep, "glide")} />
        <IconButton icon="minus" label={t("Zoom out")} onClick={() => camera.zoom(1 / zoomStep, "glide")} />
        <IconButton
          icon={camera.manual.value ? "eye" : "fit"}
          label={camera.manual.value ? t("Reset the view") : t("Show the whole table")}
          onClick={toggleFollowing}
        />
        {props.children}
      </div>
      <p id={help} class="nomino-keys">
        {t("Arrows: move. {others} + and −: zoom. Shift and arrows: pan.", { others: props.keys ?? "" })}
      </p>
    </div>
  );
}

/** All that lies under the cards: the grid, its letters and numbers, and the things. */
function Furniture({ columns, rows, things }: Size & { things: Thing[] }) {
  const width = columns * cellWidth;
  const height = rows * cellHeight;
  const lines = [
    ...upTo(columns + 1).map((column) => `M${column * cellWidth} 0v${height}`),
    ...upTo(rows + 1).map((row) => `M0 ${row * cellHeight}h${width}`),
  ];
  return (
    <svg class="nomino-furniture" width={width} height={height} aria-hidden="true">
      <path class="nomino-lines" d={lines.join("")} />
      {[-21, height + 21].flatMap((y) =>
        upTo(columns).map((column) => (
          <text key={`${column} ${y}`} x={(column + 0.5) * cellWidth} y={y}>
            {letterOf(column)}
          </text>
        )),
      )}
      {[-21, width + 21].flatMap((x) =>
        upTo(rows).map((row) => (
          <text key={`${x} ${row}.`} x={x} y={(row + 0.5) * cellHeight}>
            {row + 1}
          </text>
        )),
      )}
      <Things things={things} />
    </svg>
  );
}
