import type { Board } from './board';
import { call, send, type Options } from './http';
import type { GameRecord } from './record';

export type Origin = 'played' | 'imported' | 'series' | 'online' | 'tournament';

export interface Game {
  /** null for a game that is not in the library. */
  id: number | null;
  origin?: Origin;
  title: string;
  /** Whose turn it is, or how the game ended. */
  status: string;
  record: GameRecord;
  /** Such as "O wins, resignation", where the moves do not show it. */
  result?: string;
  /** The last position. */
  board: Board;
}

export interface Filter {
  /** A game's name, such as "othello". */
  game?: string;
  player?: string;
  /** "draw", "unfinished", the winner's seat, or with a player "win" or "loss". */
  result?: string;
  /** A year, a month or a day, such as "2026-12". */
  since?: string;
  until?: string;
  origin?: Origin;
}

export interface Page {
  /** Latest first. */
  games: Game[];
  /** How many games pass the filter. */
  total: number;
}

export function listGames(
  query: Filter & { offset?: number; limit?: number } = {},
  signal?: AbortSignal,
): Promise<Page> {
  return call('GET', '/library', { query: { ...query }, signal });
}

export function getGame(id: string, signal?: AbortSignal): Promise<Game> {
  return call('GET', `/library/${encodeURIComponent(id)}`, { signal });
}

export async function deleteGame(id: number): Promise<void> {
  await send('DELETE', `/library/${id}`);
}

/** What a file's reader has to say, in sentences: about bad games, and about what it assumed. */
export interface Remarks {
  problems: string[];
  warnings: string[];
  /** Counts the problems, of which only the first are listed. */
  refused: number;
}

function upload(content: Blob, game?: string): Options {
  return { body: content, query: { game, name: content instanceof File ? content.name : undefined } };
}

/** Reads a file or pasted text of any format, and stores nothing. `game` is for content that names none. */
export function readGames(content: Blob, game?: string): Promise<Remarks & { games: Game[] }> {
  return call('POST', '/read', upload(content, game));
}

/** Adds a file's games to the library. `known` counts those that were there already. */
export function importGames(
  content: Blob,
  game?: string,
): Promise<Remarks & { added: number; known: number }> {
  return call('POST', '/library', upload(content, game));
}

/** These games, or all that pass a filter, as a file. */
export async function exportGames(format: string, which: Filter | { ids: number[] }): Promise<File> {
  return fileOf(await send('GET', '/export', { query: { format, ...which } }));
}

/** Writes a game that need not be in the library. */
export async function convert(record: GameRecord, format: string): Promise<File> {
  return fileOf(await send('POST', '/convert', { body: record, query: { format } }));
}

async function fileOf(response: Response): Promise<File> {
  const name = /filename="?([^";]+)/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  return new File([await response.blob()], name ?? 'parlor');
}

export interface Standing {
  /** Empty for those who gave no name. */
  player: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  unfinished: number;
}

/** The results in the games that pass a filter, of the players that it names or else of all. */
export async function listStandings(filter: Filter, signal?: AbortSignal): Promise<Standing[]> {
  return (await call<{ players: Standing[] }>('GET', '/standings', { query: { ...filter }, signal })).players;
}
