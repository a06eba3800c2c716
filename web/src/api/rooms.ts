import type { Board } from './board';
import { ApiError, call, send, type ErrorCode } from './http';
import type { Choice, GameRecord } from './record';

export interface PlayerSetup {
  /** human, random, dumb, minimax[:depth=N] or smart[:level=N]. */
  spec: string;
  name?: string;
  /** A person who joins by the invitation link. One such seat makes the room an online one. */
  invited?: boolean;
}

export interface Setup {
  game: string;
  /** In seat order; in a series, that of the first game. */
  players: PlayerSetup[];
  /** "first" and "second" say when the first of the players starts; "dice" leaves it to chance. */
  order?: 'first' | 'second' | 'dice';
  position?: string;
  moves?: string[];
  /** Such as "5m+3s". */
  clock?: string;
  /** The number of games of a series, which needs a clock. */
  series?: number;
  /** The player who starts sets three stones, and the seats follow from the choices. */
  swap2?: boolean;
  seed?: number;
  /** Computers alone: whether they begin paused, and the milliseconds between their moves. */
  paused?: boolean;
  pace_ms?: number;
}

export interface Seat {
  seat: number;
  /** Empty for a person who gave none. */
  name: string;
  /** Such as "Black". */
  colour: string;
  spec: string;
  computer: boolean;
  /** Nobody has taken this seat yet. */
  open: boolean;
  /** The viewer moves for this seat. */
  mine: boolean;
  connected: boolean;
  /** The clock when this snapshot was made, or null without one. */
  left_ms: number | null;
}

export type ActionName =
  | 'sit'
  | 'move'
  | 'decide'
  | 'undo'
  | 'redo'
  | 'resign'
  | 'rematch'
  | 'next'
  | 'decline'
  | 'pause'
  | 'resume'
  | 'step';

/** What some players have asked for. The others agree by the same action, or decline. */
export interface Offer {
  action: 'undo' | 'rematch' | 'next';
  seats: number[];
  text: string;
}

/** A series so far. Its lists go by player, not by seat, beginning with the one who opened the first game. */
export interface Series {
  games: number;
  played: number;
  names: string[];
  /** The seat of each player in the present game. */
  seats: number[];
  wins: number[];
  draws: number;
  tiebreak: number[];
  /** The player, from 1, who won each finished game; null for a draw. */
  results: (number | null)[];
  over: boolean;
  winner: number | null;
  text: string;
}

/** A place where games are played one after another, as one viewer sees it at one moment. */
export interface Room {
  id: string;
  online: boolean;
  /** Counts the room's games from 1: a rematch or the next game of a series adds one. */
  round: number;
  phase: 'waiting' | 'playing' | 'paused' | 'over';
  /** The time of the actor is passing; if that is a computer, it is thinking. */
  running: boolean;
  title: string;
  rules: string;
  board: Board;
  record: GameRecord;
  /** The colour, as a seat, of each of the record's moves. */
  turns: number[];
  /** The seat that the game waits for: the side to move, except in Swap2. */
  actor: number;
  /** What Swap2 waits for. It is empty once the seats are settled, and in any other game. */
  stage: '' | 'setting' | 'first-choice' | 'adding' | 'second-choice';
  /** What the actor must choose from before another stone is set. */
  choices: Choice[];
  /** The game's id in the library, once it is there and the viewer may see it. */
  library_id: number | null;
  seats: Seat[];
  spectators: number;
  /** What the viewer may do now. */
  can: (ActionName | 'hint')[];
  /** Sentences about what has just happened; empty when the game itself did not change. */
  story: string[];
  /** Whose turn it is, or how the game ended. */
  status: string;
  offer: Offer | null;
  series: Series | null;
}

export interface Details {
  /** move: in written form, or as a person typed it. */
  move?: string;
  /** decide: the choice if one is due, and any stones that then are the player's to set. */
  choice?: Choice;
  stones?: string[];
  /** sit: the seat, else the first open one. resign: the seat, where the viewer has several. */
  seat?: number;
  /** sit */
  name?: string;
}

export interface Hint {
  /** Empty, with the cell -1, where the advice is a choice. */
  move: string;
  cell: number;
  text: string;
}

export function createRoom(setup: Setup): Promise<Room> {
  return call('POST', '/rooms', { body: setup });
}

/** The room of an unfinished game of the library, which is opened if it has none. */
export function resumeGame(libraryId: number): Promise<Room> {
  return call('POST', `/library/${libraryId}/room`);
}

/** The visitor's unfinished rooms, latest first. */
export async function listRooms(): Promise<Room[]> {
  return (await call<{ rooms: Room[] }>('GET', '/rooms')).rooms;
}

export function getRoom(id: string, signal?: AbortSignal): Promise<Room> {
  return call('GET', `/rooms/${encodeURIComponent(id)}`, { signal });
}

/** Closes one's own room. Its games stay in the library. An online game in play must end first. */
export async function closeRoom(id: string): Promise<void> {
  await send('DELETE', `/rooms/${encodeURIComponent(id)}`);
}

const passing: ErrorCode[] = ['unreachable', 'busy', 'failed'];
const retryDelays = [250, 500, 1000, 2000, 4000];
/** A server whose machine has gone neither answers nor hangs up. */
const patience = 10_000;

async function sendAction(room: Room, body: object): Promise<void> {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(new ApiError('unreachable', 'no answer')), patience);
  try {
    await send('POST', `/rooms/${room.id}/actions`, { body, signal: waiting.signal });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Acts on the game as this snapshot shows it; the outcome arrives through watchRoom.
 * A move or a choice is safe to send twice, so it is sent again while the server or its store is away.
 */
export async function act(room: Room, action: ActionName, details: Details = {}): Promise<void> {
  const body = { action, round: room.round, ply: room.record.moves.length, ...details };
  for (let attempt = 0; ; attempt++) {
    try {
      await sendAction(room, body);
      return;
    } catch (error) {
      const delay = action === 'move' || action === 'decide' ? retryDelays[attempt] : undefined;
      if (delay === undefined || !(error instanceof ApiError) || !passing.includes(error.code)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}

export function getHint(room: Room, signal?: AbortSignal): Promise<Hint> {
  return call('POST', `/rooms/${room.id}/hint`, { signal });
}
