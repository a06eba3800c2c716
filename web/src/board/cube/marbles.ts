import type { Board, Step } from '../../api';
import { moved, pointOf, type Point } from './space';

export interface Marble {
  /** The cell on which it comes to rest; -1 for one that is only proposed. */
  cell: number;
  piece: number;
  point: Point;
  opacity: number;
}

/** How far along a previewed push is shown. */
export const previewShift = 0.26;

/** How far outside its cell a marble appears: so far that it touches one which is being previewed. */
const doorstep = 0.3;

/** The board's marbles, with those that a step shifted still short of their cells. */
export function restingMarbles(board: Board, step?: Step, progress = 1): Marble[] {
  return board.cells.flatMap((piece, cell) => {
    if (piece === 0) return [];
    const enters = cell === step?.cell;
    const behind = step?.lane?.includes(cell)
      ? (progress - 1) * (enters ? doorstep / (1 - previewShift) : 1)
      : 0;
    const opacity = enters ? Math.min(0.5 + progress, 1) : 1;
    return [{ cell, piece, opacity, point: moved(pointOf(cell), step?.direction, behind) }];
  });
}

/** The board's marbles as a step begins to shift them, and the one that it would bring in. */
export function previewedMarbles(board: Board, step: Step, shift: number): Marble[] {
  const pushes = board.cells[step.cell] !== 0;
  const entering = moved(pointOf(step.cell), step.direction, pushes ? shift - previewShift - doorstep : 0);
  return [
    ...restingMarbles(board).map((marble) =>
      step.lane?.includes(marble.cell)
        ? { ...marble, point: moved(marble.point, step.direction, shift) }
        : marble,
    ),
    { cell: -1, piece: board.turn, point: entering, opacity: 0.72 },
  ];
}
