import type { Board } from '../../api';
import { orient, upright } from '../orientation';

/** The width of a cell, in the units of a board's picture. */
export const unit = 100;

/** Where things lie in the picture of a flat board. The origin is the first cell's corner. */
export interface Layout {
  /** The room for the axis labels, on every side. */
  margin: number;
  width: number;
  height: number;
  viewBox: string;
  /** The numbers of columns and rows on the screen, which are the board's rows and columns if it lies sideways. */
  across: number;
  down: number;
  sideways: boolean;
  /** The cells from the top row down. */
  rows: number[][];
  centre: (cell: number) => { x: number; y: number };
}

export function layOut({ columns, rows, style, bottom_up }: Board, seen = upright): Layout {
  // Stones stand on the lines, which leaves half a cell free already.
  const margin = Math.max(columns, rows) * (style === 'stones' ? 3.4 : 4.4) + (style === 'stones' ? 12 : 8);
  const [across, down] = seen.sideways ? [rows, columns] : [columns, rows];
  const width = across * unit + 2 * margin;
  const height = down * unit + 2 * margin;
  const fromTop = (row: number) => (bottom_up ? rows - 1 - row : row);
  const lines = orient(
    count(rows).map((row) => count(columns).map((column) => fromTop(row) * columns + column)),
    seen,
  );
  const places = new Map(lines.flat().map((cell, place) => [cell, place]));
  return {
    margin,
    width,
    height,
    viewBox: `${-margin} ${-margin} ${width} ${height}`,
    across,
    down,
    sideways: seen.sideways,
    rows: lines,
    centre: (cell) => {
      const place = places.get(cell) ?? 0;
      return { x: ((place % across) + 0.5) * unit, y: (Math.floor(place / across) + 0.5) * unit };
    },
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
