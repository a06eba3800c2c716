import type { Site } from '../api/site';
import { Store } from './store';

/** What this server offers. It is loaded before any view is shown. */
export const site = new Store<Site>({
  host: false,
  shared: false,
  origin: location.origin,
  games: [],
  formats: [],
});
