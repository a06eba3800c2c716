import { call, send, url } from './http';
import type { GameRecord } from './record';

export interface Game {
  /** null for a game that is not in the library. */
  id: number | null;
  title: string;
  /** Whose turn it is, or how the game ended. */
  status: string;
  record: GameRecord;
}

export interface Filter {
  /** A game's name, such as "othello". */
  game?: string;
  player?: string;
  /** With a player, "win" and "loss" are theirs. */
  result?: string;
  /** Days, such as "2026-12-25". */
  since?: string;
  until?: string;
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
}

/** Reads a file or pasted text of any format, and stores nothing. `game` is for content that names none. */
export function readGames(content: Blob, game?: string): Promise<Remarks & { games: Game[] }> {
  return call('POST', '/read', { body: content, query: { game } });
}

/** Adds a file's games to the library. `known` counts those that were there already. */
export function importGames(
  content: Blob,
  game?: string,
): Promise<Remarks & { added: number; known: number }> {
  return call('POST', '/library', { body: content, query: { game } });
}

/** Where to download these games, or all that pass a filter. */
export function exportUrl(format: string, which: Filter | { ids: number[] } = {}): string {
  return url('/export', { format, ...which });
}

/** Writes a game that need not be in the library. */
export async function convert(record: GameRecord, format: string): Promise<Blob> {
  return (await send('POST', '/convert', { body: record, query: { format } })).blob();
}
