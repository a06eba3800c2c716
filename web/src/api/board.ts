/** A move, with what is needed to draw it. */
export interface Step {
  move: string;
  /** -1 for a pass. */
  cell: number;
  /** Reversi: the discs that turn over. */
  flips?: number[];
  /** The cube: one of U D L R F B. */
  direction?: string;
  /** The cube: the marble on each of these cells moves to the next, and the new one lands on the first. */
  lane?: number[];
}

export type BoardStyle = 'marks' | 'stones' | 'discs' | 'marbles';

/** A position as every UI draws it. Cells count from 0: along a row, row by row, then layer by layer. */
export interface Board {
  game: string;
  style: BoardStyle;
  columns: number;
  rows: number;
  layers: number;
  /** Row 1 is drawn at the bottom. */
  bottom_up: boolean;
  seats: number;
  letters: string;
  position: string;
  turn: number;
  over: boolean;
  winner: number | null;
  /** 0 is empty, a seat's number is its piece, and a number beyond the last seat is neutral. */
  cells: number[];
  legal: Step[];
  last: Step | null;
  forbidden: number[];
  line: number[];
  counts: number[];
}
