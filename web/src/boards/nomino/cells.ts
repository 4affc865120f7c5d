// The table's geometry. Lengths are pixels at full size; the camera scales them.

import type { Box } from "../kit/camera";

export const cellWidth = 100;
export const cellHeight = 138;
/** The table's edge, which carries the letters and numbers. */
const rim = 44;

export interface Size {
  columns: number;
  rows: number;
}

/** Columns and rows count from 0. */
export interface Spot {
  column: number;
  row: number;
}

export function letterOf(column: number): string {
  return String.fromCharCode("a".charCodeAt(0) + column);
}

export function cellAt({ column, row }: Spot): string {
  return `${letterOf(column)}${row + 1}`;
}

export function spotOf(cell: string): Spot {
  return { column: cell.charCodeAt(0) - "a".charCodeAt(0), row: Number(cell.slice(1)) - 1 };
}

export function shifted(cell: string, across: number, down: number): Spot {
  const { column, row } = spotOf(cell);
  return { column: column + across, row: row + down };
}

export function isOn({ columns, rows }: Size, { column, row }: Spot): boolean {
  return column >= 0 && column < columns && row >= 0 && row < rows;
}

export function inReadingOrder(a: string, b: string): number {
  return spotOf(a).row - spotOf(b).row || spotOf(a).column - spotOf(b).column;
}

/** The one of `cells` that lies nearest to a spot. */
export function nearest(cells: string[], to: Spot): string | undefined {
  const distance = (cell: string) => Math.hypot(spotOf(cell).column - to.column, spotOf(cell).row - to.row);
  return [...cells].sort((a, b) => distance(a) - distance(b))[0];
}

export function middleOf({ columns, rows }: Size): Spot {
  return { column: (columns - 1) >> 1, row: (rows - 1) >> 1 };
}

export function wholeTable({ columns, rows }: Size): Box {
  return { left: 0, top: 0, right: columns * cellWidth + 2 * rim, bottom: rows * cellHeight + 2 * rim };
}

/** The box that holds some cells, and `margin` more cells on every side. */
export function boxAround(cells: string[], margin = 0): Box {
  const columns = cells.map((cell) => spotOf(cell).column);
  const rows = cells.map((cell) => spotOf(cell).row);
  return {
    left: rim + (Math.min(...columns) - margin) * cellWidth,
    top: rim + (Math.min(...rows) - margin) * cellHeight,
    right: rim + (Math.max(...columns) + 1 + margin) * cellWidth,
    bottom: rim + (Math.max(...rows) + 1 + margin) * cellHeight,
  };
}

export function overlap(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function upTo(n: number): number[] {
  return Array.from({ length: n }, (_, i) => i);
}
