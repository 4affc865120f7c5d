import "./editor.css";
import { useId, useState } from "preact/hooks";
import { t } from "../../lib/language";
import { Button, Field } from "../../ui";
import type { EditorProps } from "../contract";
import { Camera } from "../kit/camera";
import { cellHeight, cellWidth, isOn, type Size, spotOf, upTo, wholeTable } from "./cells";
import { Things } from "./drawings";
import { presets } from "./presets";
import { Tabletop } from "./tabletop";
import { kindName, type Thing, thingsOn } from "./things";

interface Table extends Size {
  obstacles: string[];
}

const sides = upTo(24).map((i) => i + 3);

function tableOf({ table = "", obstacles = "" }: { table?: string; obstacles?: string }): Table {
  const [columns = 13, rows = 8] = table.match(/\d+/g)?.map(Number) ?? [];
  return { columns, rows, obstacles: obstacles.match(/[a-z]\d+/g) ?? [] };
}

function valuesOf({ columns, rows, obstacles }: Table) {
  return { table: `${columns}x${rows}`, obstacles: [...obstacles].sort().join() || "none" };
}

function roomOn({ columns, rows }: Size): number {
  return Math.floor((columns * rows) / 4);
}

/** Chooses a ready-made table, or sizes one and puts things on it. */
export default function TableEditor({ values, onChange }: EditorProps) {
  const table = tableOf(values);
  const same = (other: Table) => JSON.stringify(valuesOf(other)) === JSON.stringify(valuesOf(table));
  const [editing, setEditing] = useState(() => !presets().some((preset) => same(tableOf(preset))));
  const [aside, setAside] = useState<string[]>([]);
  const group = useId();
  function change(changed: Table, left: string[] = []) {
    setAside(left);
    onChange(valuesOf(changed));
  }
  return (
    <fieldset class="field nomino-editor">
      <legend class="field-label">{t("Table")}</legend>
      <div class="nomino-presets">
        {presets().map((preset) => (
          <label key={preset.name}>
            <input type="radio" name={group} checked={same(tableOf(preset))} onChange={() => change(tableOf(preset))} />
            <Thumbnail table={tableOf(preset)} />
            <b>{preset.name}</b>
            <small>{preset.table.replace("x", " × ")}</small>
          </label>
        ))}
      </div>
      <Button icon="edit" aria-expanded={editing} onClick={() => setEditing(!editing)}>
        {t("Arrange your own")}
      </Button>
      {editing && <Arranger table={table} aside={aside} onChange={change} />}
    </fieldset>
  );
}

function Thumbnail({ table }: { table: Table }) {
  const width = table.columns * cellWidth + 60;
  const height = table.rows * cellHeight + 60;
  return (
    <svg viewBox={`-30 -30 ${width} ${height}`} aria-hidden="true">
      <rect x="-30" y="-30" width={width} height={height} rx="70" fill="#70472a" />
      <Things things={thingsOn(table, table.obstacles)} />
    </svg>
  );
}

interface ArrangerProps {
  table: Table;
  /** The covered cells for which the table has become too small. They return as it grows. */
  aside: string[];
  onChange(table: Table, aside?: string[]): void;
}

function Arranger({ table, aside, onChange }: ArrangerProps) {
  const [camera] = useState(() => new Camera());
  const [cursor, setCursor] = useState("a1");
  const { obstacles } = table;
  const things = thingsOn(table, obstacles);
  const full = obstacles.length >= roomOn(table);

  function resize(change: Partial<Size>) {
    const size = { ...table, ...change };
    camera.manual.value = false;
    const all = [...new Set([...obstacles, ...aside])];
    const kept = all.filter((cell) => isOn(size, spotOf(cell))).slice(0, roomOn(size));
    onChange(
      { ...size, obstacles: kept },
      all.filter((cell) => !kept.includes(cell)),
    );
  }

  function toggle(cell: string) {
    const without = (cells: string[]) => cells.filter((other) => other !== cell);
    if (obstacles.includes(cell)) onChange({ ...table, obstacles: without(obstacles) }, aside);
    else if (!full) onChange({ ...table, obstacles: [...obstacles, cell] }, without(aside));
  }

  return (
    <>
      <div class="nomino-sizes">
        <Side label={t("Columns")} value={table.columns} onChange={(columns) => resize({ columns })} />
        <Side label={t("Rows")} value={table.rows} onChange={(rows) => resize({ rows })} />
        <Button
          icon="trash"
          disabled={obstacles.length + aside.length === 0}
          onClick={() => onChange({ ...table, obstacles: [] })}
        >
          {t("Clear")}
        </Button>
      </div>
      <div class="felt nomino-workbench">
        <Tabletop
          columns={table.columns}
          rows={table.rows}
          things={things}
          camera={camera}
          aim={(pace) => camera.manual.peek() || camera.frame(wholeTable(table), pace)}
          cursor={isOn(table, spotOf(cursor)) ? cursor : "a1"}
          onCursor={setCursor}
          cell={(cell) => ({
            label: labelOf(things.find(({ cells }) => cells.includes(cell))),
            "aria-pressed": obstacles.includes(cell),
          })}
          onPick={toggle}
          keys={t("Enter: put or take.")}
          inForm
        />
      </div>
      <p class="field-help" role="status">
        {full
          ? t(
              "That is all there is room for: things may cover a quarter of the table, {n, plural, one {# cell} other {# cells}}.",
              { n: roomOn(table) },
            )
          : t("{covered} of at most {n, plural, one {# cell} other {# cells}} covered.", {
              covered: obstacles.length,
              n: roomOn(table),
            })}{" "}
        {aside.length > 0 && t("{n, plural, other {# more will come back if the table grows.}}", { n: aside.length })}
      </p>
      <p class="field-help">
        {t("Pick a cell to put something there, or to take it away. Cells that touch make larger things.")}
      </p>
    </>
  );
}

function labelOf(thing?: Thing): string {
  return thing ? kindName(thing.kind) : t("free", {}, "an empty cell");
}

function Side({ label, value, onChange }: { label: string; value: number; onChange(value: number): void }) {
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {sides.map((side) => (
          <option key={side}>{side}</option>
        ))}
      </select>
    </Field>
  );
}
