import { lazy } from '../shell/lazy';
import type { Route } from '../shell/router';

export const tournamentRoutes: Route[] = [
  { pattern: '/tournaments', view: lazy(() => import('./TournamentsView').then((m) => m.TournamentsView)) },
  { pattern: '/tournaments/:id', view: lazy(() => import('./TournamentView').then((m) => m.TournamentView)) },
];
