import type { Board } from './board';
import { call, stream } from './http';

/** A position: the moves are played from `position`, or from the game's start. */
export interface Place {
  game: string;
  position?: string;
  /** In written form. Forced passes may be left out. */
  moves?: string[];
  /** Fixes a random layout. */
  seed?: number;
}

export interface Scene {
  /** The game's spec and its first position, in written form. */
  game: string;
  start: string;
  title: string;
  rules: string;
  /** A game of these rules may open with Swap2. */
  swap2: boolean;
  /** The name of each seat's colour. */
  colours: string[];
  /** With the passes, and the seat that made each. */
  moves: string[];
  turns: number[];
  board: Board;
  /** Sentences about the last move, about the turn or the result, and about all that is on the board. */
  story: string[];
  status: string;
  description: string;
}

/** The board of a place, after `move` (as a person typed it) and the passes that it forces, if one is given. */
export function getScene(place: Place & { move?: string }, signal?: AbortSignal): Promise<Scene> {
  return call('POST', '/board', { body: place, signal });
}

/** A move and its value for the side to move. */
export interface Line {
  move: string;
  cell: number;
  /** Discs in Reversi. Elsewhere an estimate from -100 to 100, or 1000 less the plies of a proved win. */
  score: number;
  /** The expected share of the point, from 0 to 1. */
  chance: number;
  exact: boolean;
  /** The length of a proved win or loss, or 0. */
  plies: number;
  /** The value as people read it, such as "+1.5" or "win in 3". */
  text: string;
  pv: string[];
}

export interface Analysis {
  best: string;
  /** Best first. */
  lines: Line[];
  depth: number;
  nodes: number;
  /** This is the last. */
  done: boolean;
  /** How sure a search that prunes by probability is of each cut; 1 if it made none. */
  certainty?: number;
  /** Reversi: the cells whose discs can never be flipped. */
  stable?: number[];
}

export interface AnalysisLimits {
  /** 1 to 64; 3 by default. */
  lines?: number;
  /** At most, and by default, what the server allows. */
  time_ms?: number;
  nodes?: number;
  depth?: number;
}

/** Ever deeper analyses, until the time is up, the values are exact, or the signal aborts. */
export function analyze(request: Place & AnalysisLimits, signal: AbortSignal): AsyncGenerator<Analysis> {
  return stream('/analysis', { body: request, signal });
}

export interface ExploredMove {
  move: string;
  cell: number;
  /** Moves that the position's symmetry makes equal to this one, and that are counted with it. */
  same: string[];
  games: number;
  /** For the side to move. */
  wins: number;
  draws: number;
  losses: number;
}

/** The moves played from a place in the host's library, commonest first. */
export async function explore(place: Place, bots: boolean, signal?: AbortSignal): Promise<ExploredMove[]> {
  const body = { ...place, origin: bots ? 'tournament' : undefined };
  return (await call<{ moves: ExploredMove[] }>('POST', '/explorer', { body, signal })).moves;
}
