import type { Board } from '../../api';

/** The width of a cell, in the units of a board's picture. */
export const unit = 100;

/** Where things lie in the picture of a flat board. The origin is the first cell's corner. */
export interface Layout {
  /** The room for the axis labels, on every side. */
  margin: number;
  width: number;
  height: number;
  viewBox: string;
  /** The cells from the top row down. */
  rows: number[][];
  centre: (cell: number) => { x: number; y: number };
}

export function layOut({ columns, rows, style, bottom_up }: Board): Layout {
  // Stones stand on the lines, which leaves half a cell free already.
  const margin = Math.max(columns, rows) * (style === 'stones' ? 3.4 : 4.4) + (style === 'stones' ? 12 : 8);
  const width = columns * unit + 2 * margin;
  const height = rows * unit + 2 * margin;
  const fromTop = (row: number) => (bottom_up ? rows - 1 - row : row);
  return {
    margin,
    width,
    height,
    viewBox: `${-margin} ${-margin} ${width} ${height}`,
    rows: count(rows).map((row) => count(columns).map((column) => fromTop(row) * columns + column)),
    centre: (cell) => ({
      x: ((cell % columns) + 0.5) * unit,
      y: (fromTop(Math.floor(cell / columns)) + 0.5) * unit,
    }),
  };
}

/** The transform that takes a drawing to the middle of a cell. */
export function at(layout: Layout, cell: number): string {
  const { x, y } = layout.centre(cell);
  return `translate(${x} ${y})`;
}

export function count(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
