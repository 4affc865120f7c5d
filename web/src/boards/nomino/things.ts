import { t } from "../../lib/language";
import { cellAt, inReadingOrder, type Size, type Spot, shifted, spotOf, upTo } from "./cells";

export type Kind = "cup" | "glass" | "bottle" | "snack bowl" | "lamp" | "pot plant";

export function kindName(kind: Kind): string {
  return {
    cup: t("cup"),
    glass: t("glass", {}, "for drinking"),
    bottle: t("bottle"),
    "snack bowl": t("snack bowl"),
    lamp: t("lamp"),
    "pot plant": t("pot plant"),
  }[kind];
}

/** Something that stands on one or more obstacles. Its spot is its top left cell. */
export interface Thing extends Spot, Size {
  kind: Kind;
  cells: string[];
}

const shapes: Size[] = [
  { columns: 2, rows: 2 },
  { columns: 2, rows: 1 },
  { columns: 1, rows: 2 },
  { columns: 1, rows: 1 },
];

/** Furnishes a table. Things follow from the obstacles' shape and place alone, so every screen shows the same. */
export function thingsOn(table: Size, obstacles: string[]): Thing[] {
  const uncovered = new Set(obstacles);
  const things: Thing[] = [];
  for (const shape of shapes) {
    for (const cell of [...uncovered].sort(inReadingOrder)) {
      const cells = upTo(shape.rows).flatMap((down) =>
        upTo(shape.columns).map((across) => cellAt(shifted(cell, across, down))),
      );
      if (!cells.every((covered) => uncovered.has(covered))) continue;
      for (const covered of cells) uncovered.delete(covered);
      things.push({ ...shape, ...spotOf(cell), kind: kindOf(table, shape, spotOf(cell)), cells });
    }
  }
  return things;
}

function kindOf(table: Size, { columns, rows }: Size, { column, row }: Spot): Kind {
  const atEdge = column === 0 || row === 0 || column + columns === table.columns || row + rows === table.rows;
  if (columns > 1 && rows > 1) return atEdge ? "lamp" : "pot plant";
  if (columns > 1) return "snack bowl";
  if (rows > 1) return "bottle";
  return (column + row) % 3 === 0 ? "glass" : "cup";
}
