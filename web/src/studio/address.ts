import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameRecord, Place } from '../api';
import { navigate, unwritten } from '../shell/router';

/** Parameters of an address. An empty one is left out. */
export type Parameters = Record<string, string | number | undefined>;

function changed(query: URLSearchParams, changes: Parameters): URLSearchParams {
  const next = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined || value === '') next.delete(name);
    else next.set(name, String(value));
  }
  return next;
}

export function link(path: string, changes: Parameters, query = new URLSearchParams()): string {
  const search = changed(query, changes).toString();
  return search ? `${path}?${search}` : path;
}

/** The start that an address names. The seed keeps a random layout the same through a reload. */
export function startOf(query: URLSearchParams): Place {
  return { game: query.get('game') ?? 'othello', position: query.get('position') ?? undefined, seed: 1 };
}

export function analysisLink(
  { game, start, moves }: Pick<GameRecord, 'game' | 'start' | 'moves'>,
  ply?: number,
): string {
  return link('/analysis', { game, position: start, moves: moves.join(' '), at: ply });
}

/** What the moves of a game do not tell. */
export interface Heading {
  names: string[];
  result?: string;
}

export function headingOf(query: URLSearchParams): Heading {
  return { names: query.getAll('name'), result: query.get('result') ?? undefined };
}

/** The analysis or the review of moves that need not be in the library. */
export function gameLink(
  path: '/analysis' | '/review',
  { game, position, moves = [] }: Place,
  { names, result }: Heading,
): string {
  const named = new URLSearchParams(names.some(Boolean) ? names.map((name) => ['name', name]) : []);
  return link(path, { game, position, moves: moves.join(' '), result }, named);
}

/** A parameter that is a whole number from 0 to `most`. */
export function countIn(query: URLSearchParams, name: string, most: number): number | undefined {
  const text = query.get(name) ?? '';
  return /^\d+$/.test(text) ? Math.min(Number(text), most) : undefined;
}

/** Browsers refuse a page that rewrites its address as fast as a held key repeats. */
const pauseBetweenWrites = 350;

/** State that lives in the address, and whose changes Back skips. */
export function useQuery(written: URLSearchParams): [URLSearchParams, (changes: Parameters) => void] {
  const [ahead, setAhead] = useState({ of: written, query: written });
  const query = ahead.of === written ? ahead.query : written;
  const lastWrite = useRef(-Infinity);
  useLayoutEffect(() => {
    if (query === written) return undefined;
    const wanted = link(location.pathname, {}, query);
    unwritten.set(wanted);
    const write = () => {
      lastWrite.current = performance.now();
      navigate(wanted, { replace: true });
    };
    const timer = setTimeout(write, Math.max(0, lastWrite.current + pauseBetweenWrites - performance.now()));
    return () => {
      clearTimeout(timer);
      unwritten.set(undefined);
    };
  }, [query, written]);

  // A change may come after a wait, and then applies to the address as it is by then.
  const latest = useRef({ of: written, query });
  latest.current = { of: written, query };
  const change = (changes: Parameters) => {
    latest.current = { of: latest.current.of, query: changed(latest.current.query, changes) };
    setAhead(latest.current);
  };
  return [query, change];
}
