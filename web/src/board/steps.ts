import { useRef } from 'preact/hooks';
import type { Board, Step } from '../api';
import type { Annotation } from './props';

function cellsAfter({ cells, turn }: Board, step: Step): number[] {
  const after = [...cells];
  step.lane?.slice(1).forEach((cell, index, rest) => {
    after[cell] = cells[rest[index - 1] ?? step.cell] ?? 0;
  });
  if (step.cell >= 0) for (const cell of [step.cell, ...(step.flips ?? [])]) after[cell] = turn;
  return after;
}

/** What a step looks like, to be drawn until the server says what it means. It offers no move. */
export function boardAfter(board: Board, step: Step): Board {
  const cells = cellsAfter(board, step);
  const counts = board.counts.map((_, index) => cells.filter((piece) => piece === index + 1).length);
  return { ...board, cells, counts, last: step, legal: [], forbidden: [], offered: [] };
}

/** How the pieces came to stand as they do. Its identity changes only when they move. */
export interface Arrival {
  /** Missing unless the board followed from the one before by a single move. */
  step?: Step;
}

export function useArrival(board: Board): Arrival {
  const seen = useRef<{ board: Board; arrival: Arrival }>({ board, arrival: {} });
  const pieces = board.cells.join('');
  if (pieces !== seen.current.board.cells.join('')) {
    const { last } = board;
    seen.current.arrival = last && leadsTo(seen.current.board, last, board) ? { step: last } : {};
  }
  seen.current.board = board;
  return seen.current.arrival;
}

function leadsTo(before: Board, step: Step, after: Board): boolean {
  const mover = after.cells[step.cell] ?? before.turn;
  return cellsAfter({ ...before, turn: mover }, step).join('') === after.cells.join('');
}

/** The first annotation of each cell. */
export function annotationsByCell(board: Board, annotations: Annotation[] = []): Map<number, Annotation> {
  const steps = board.last ? [board.last, ...board.legal] : board.legal;
  const cells = new Map(steps.map((step) => [step.move, step.cell]));
  const found = new Map<number, Annotation>();
  for (const annotation of annotations) {
    const cell = cells.get(annotation.move) ?? -1;
    if (cell >= 0 && !found.has(cell)) found.set(cell, annotation);
  }
  return found;
}
