import type { Board, Step } from '../api';

export type Tone = 'best' | 'good' | 'fair' | 'bad' | 'hint' | 'right' | 'wrong';

/** A remark on a legal move, or on the last one. */
export interface Annotation {
  move: string;
  tone: Tone;
  /** A few characters, such as a value. Hint, right and wrong have signs of their own. */
  text?: string;
  /** What a screen reader says in place of the text. */
  description?: string;
}

/** A board that also marks the cells of some moves before the last. */
export type MarkedBoard = Board & { recent?: number[] };

export interface BoardProps {
  board: MarkedBoard;
  /** Lets the legal moves be played. */
  onMove?: (step: Step) => void;
  /** Flat boards: told the name of a cell that was chosen and has no legal move, so that the reason can be asked for. */
  onIllegal?: (name: string) => void;
  /** Edit mode: any cell can be chosen, and no move is offered. */
  onCell?: (cell: number) => void;
  /** Where several fall on one cell of the cube, the cell shows the first and each arrow its own. */
  annotations?: Annotation[];
}
