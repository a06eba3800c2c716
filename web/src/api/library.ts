import { call, send, url, type Options } from './http';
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

export function getGame(id: number, signal?: AbortSignal): Promise<Game> {
  return call('GET', `/library/${id}`, { signal });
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

/** Where to download these games, or all that pass a filter. */
export function exportUrl(format: string, which: Filter | { ids: number[] } = {}): string {
  return url('/export', { format, ...which });
}

/** Writes a game that need not be in the library. */
export async function convert(record: GameRecord, format: string): Promise<Blob> {
  return (await send('POST', '/convert', { body: record, query: { format } })).blob();
}
