import type { Board } from './board';
import { call } from './http';

export interface Goal {
  /** In written form, such as "win-in-2". */
  goal: string;
  goal_name: string;
}

export interface ListedPuzzle extends Goal {
  /** Empty for a puzzle that is in no collection. */
  id: string;
  /** The difficulty, from 1 to 5. */
  stars: number;
  /** This visitor has solved it before. */
  solved: boolean;
}

export interface Collection {
  game: string;
  title: string;
  total: number;
  solved: number;
  progress: string;
  /** The id of the easiest unsolved puzzle, if there is one. */
  next?: string;
  daily: ListedPuzzle;
  daily_board: Board;
  daily_task: string;
}

/** A puzzle of a collection, or anyone's own. */
export type PuzzleName = { game: string; id: string } | { game: string; position: string; goal: string };

/** A puzzle, with the moves of every right answer's line so far. */
export type Attempt = PuzzleName & { moves: string[] };

export interface Puzzle extends ListedPuzzle {
  game: string;
  /** That of the game. */
  title: string;
  task: string;
  board: Board;
  /** The id of another unsolved puzzle of the collection, if there is one. */
  next?: string;
}

/** A move, a sentence about it, and the board after it. */
export interface Frame {
  move: string;
  seat: number;
  text: string;
  board: Board;
}

export interface Solution {
  text: string;
  line: Frame[];
}

/** Its line is the answer, and then the computer's reply or the refutation. */
export interface Verdict extends Solution {
  right: boolean;
  solved: boolean;
  /** What is left to do. */
  task?: string;
}

export interface PuzzleHint {
  text: string;
  /** Those that the text speaks of. */
  cells: number[];
  /** Given at the last step. */
  move?: string;
  steps: number;
}

export async function listCollections(signal?: AbortSignal): Promise<Collection[]> {
  return (await call<{ collections: Collection[] }>('GET', '/puzzles', { signal })).collections;
}

/** Its puzzles run from easy to hard. */
export function getCollection(
  game: string,
  signal?: AbortSignal,
): Promise<Collection & { puzzles: ListedPuzzle[] }> {
  return call('GET', `/puzzles/${encodeURIComponent(game)}`, { signal });
}

/** The goals that a puzzle of this game can have; none if it can have no puzzles. */
export async function listGoals(game: string, signal?: AbortSignal): Promise<Goal[]> {
  return (await call<{ goals: Goal[] }>('GET', '/goals', { query: { game }, signal })).goals;
}

/** One's own puzzle is proved first, and the refusal says why it is none. */
export function getPuzzle(name: PuzzleName, signal?: AbortSignal): Promise<Puzzle> {
  return call('POST', '/puzzle', { body: name, signal });
}

/** Judges a move in any notation. An illegal one is refused, which is not a wrong answer. */
export function answerPuzzle(attempt: Attempt, move: string, signal?: AbortSignal): Promise<Verdict> {
  return call('POST', '/puzzle/answer', { body: { ...attempt, move }, signal });
}

/** Steps count from 1. */
export function getPuzzleHint(attempt: Attempt, step: number, signal?: AbortSignal): Promise<PuzzleHint> {
  return call('POST', '/puzzle/hint', { body: { ...attempt, step }, signal });
}

export function getSolution(attempt: Attempt, signal?: AbortSignal): Promise<Solution> {
  return call('POST', '/puzzle/solution', { body: attempt, signal });
}
