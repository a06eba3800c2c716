import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game, GameRecord, Place } from '../api';
import { offerUndo } from '../components/UndoNotice';
import { address, navigate, unwritten } from '../shell/router';
import { namesIn } from './names';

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

/** What the moves of a game do not tell. */
export interface Heading {
  names: string[];
  result?: string;
  date?: string;
  event?: string;
  round?: string;
  site?: string;
}

export function headingOf(query: URLSearchParams): Heading {
  const [result, date, event, round, site] = ['result', 'date', 'event', 'round', 'site'].map(
    (name) => query.get(name) ?? undefined,
  );
  return { names: query.getAll('name'), result, date, event, round, site };
}

const dateLengths = { year: 4, month: 7, day: 10 };

export function headingOfGame({ record, result }: { record: GameRecord; result?: string }): Heading {
  const { date, date_precision: precision, event, round, site } = record;
  return {
    names: namesIn(record),
    result,
    date: date?.slice(0, precision && dateLengths[precision]),
    event,
    round,
    site,
  };
}

/** The analysis or the review of moves that need not be in the library. */
export function gameLink(
  path: '/analysis' | '/review',
  { game, position, moves = [] }: Place,
  { names, ...facts }: Heading,
  at?: number,
): string {
  const named = new URLSearchParams(names.some(Boolean) ? names.map((name) => ['name', name]) : []);
  return link(path, { game, position, moves: moves.join(' '), at, ...facts }, named);
}

export function analysisLink(
  { game, start, moves }: Pick<GameRecord, 'game' | 'start' | 'moves'>,
  ply?: number,
  heading: Heading = { names: [] },
): string {
  return gameLink('/analysis', { game, position: start, moves }, heading, ply);
}

/** The records with a tree that this tab has read from files. They are in no library, and too large for an address. */
const opened = new Map<string, GameRecord>();
const keys = new WeakMap<GameRecord, string>();

export function openedRecord(key: string): GameRecord | undefined {
  return opened.get(key);
}

function keyOfOpened(record: GameRecord): string {
  // An address from before a reload must not find another file.
  const key = keys.get(record) ?? `file-${Math.random().toString(36).slice(2, 8)}`;
  keys.set(record, key);
  opened.set(key, record);
  return key;
}

/** The analysis of a game with its variations and notes. A tree opens at its start. */
export function analysisOf(game: Game, ply?: number, moves = game.record.moves): string {
  const { id, record } = game;
  const address = analysisLink({ ...record, moves }, ply ?? (record.variations && 0), headingOfGame(game));
  return record.notes || record.variations ? `${address}&record=${id ?? keyOfOpened(record)}` : address;
}

/** Leaves work behind. The undo notice leads back to it, and so does Back, after any number of such steps. */
export function discard(text: string, from: URLSearchParams, changes: Parameters, kept = from): void {
  const before = link(address.value.pathname, {}, from);
  unwritten.set(before);
  navigate(link(address.value.pathname, changes, kept));
  unwritten.set(undefined);
  offerUndo({ text, undo: () => navigate(before) });
}

/** A parameter that is a whole number from 0 to `most`. */
export function countIn(query: URLSearchParams, name: string, max: number): number | undefined {
  const text = query.get(name) ?? '';
  return /^\d+$/.test(text) ? Math.min(Number(text), max) : undefined;
}

/** Browsers refuse a page that rewrites its address as fast as a held key repeats. A few quick changes are written at once. */
const pauseBetweenWrites = 350;
const quickWrites = 10;

/** State that lives in the address, and whose changes Back skips. */
export function useQuery(written: URLSearchParams): [URLSearchParams, (changes: Parameters) => void] {
  const [ahead, setAhead] = useState({ of: written, query: written });
  const query = ahead.of === written ? ahead.query : written;
  const nextWrite = useRef(-Infinity);
  useLayoutEffect(() => {
    if (query === written) return undefined;
    const wanted = link(address.value.pathname, {}, query);
    unwritten.set(wanted);
    const write = () => {
      nextWrite.current =
        Math.max(nextWrite.current, performance.now() - quickWrites * pauseBetweenWrites) +
        pauseBetweenWrites;
      navigate(wanted, { replace: true });
    };
    const timer = setTimeout(write, Math.max(0, nextWrite.current - performance.now()));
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
