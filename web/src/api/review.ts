import { stream } from './http';
import type { GameRecord } from './record';
import type { Place } from './study';

export type Verdict = 'inaccuracy' | 'mistake' | 'blunder';

/** How a position stands. */
export interface Value {
  /** Each seat's expected share of the point, from 0 to 1. */
  shares: number[];
  /** The seat whose score the engine gave, and whether that is proved. */
  seat: number;
  exact: boolean;
  /** Says whose value it is, and whether it is proved. */
  text: string;
}

export interface Mistake {
  /** Moves count from 1, passes included. */
  number: number;
  seat: number;
  move: string;
  verdict: Verdict;
  /** The values of both this move and the best one are proved. */
  exact: boolean;
  best: string;
  /** `line` begins with the best move, and `refutation` with the one that was played. */
  line: string[];
  refutation: string[];
  heading: string;
  text: string;
}

export interface Summary {
  seat: number;
  /** Without the passes. */
  moves: number;
  /** The moves that were as good as any. */
  best: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
}

export interface Report {
  record: GameRecord;
  /** The start, and then one for each move. */
  values: Value[];
  mistakes: Mistake[];
  /** The number of one of the mistakes. */
  turning_point: number | null;
  summaries: Summary[];
  /** A sentence on the turning point, and then one on each player. */
  conclusion: string[];
}

/** The position before a mistake, with a goal that the mistake missed. */
export interface MistakePuzzle {
  /** The number of the move. */
  id: string;
  seat: number;
  position: string;
  goal: string;
  preface: string;
}

/** Each line of the stream holds the progress, the report with the status, or the puzzles, in this order. */
export interface Review {
  progress?: { done: number; total: number };
  report?: Report;
  /** How the game ended, or whose turn it is. */
  status?: string;
  puzzles?: MistakePuzzle[];
}

/** A game of the library, or any moves with the names of their players and a stated result. */
export type Reviewed = { id: string } | (Place & { names?: string[]; result?: string });

export function review(game: Reviewed, signal: AbortSignal): AsyncGenerator<Review> {
  return 'id' in game
    ? stream(`/library/${encodeURIComponent(game.id)}/review`, { signal })
    : stream('/review', { body: game, signal });
}
