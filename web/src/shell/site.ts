import type { CatalogGame, Site } from '../api';
import { Store } from './store';

/** What this server offers. It is loaded before any view is shown. */
export const site = new Store<Site>({
  host: false,
  shared: false,
  origin: location.origin,
  games: [],
  formats: [],
  readable: [],
  charsets: [],
  limits: { name_length: 0, lines: 0, levels: 0, days: 0 },
});

/** Counts the times that a lost connection has come back. What failed before that is out of date. */
export const reconnections = new Store(0);

/** Counts the challenges, and the games elsewhere, that wait for the viewer. */
export const awaiting = new Store(0);

/** The game that a spec such as "cube:players=3" names. */
export function gameOf(spec: string): CatalogGame | undefined {
  return site.value.games.find(({ name }) => name === spec.split(':')[0]);
}
