import { lazy } from '../shell/lazy';
import type { Route } from '../shell/router';

export const clubRoutes: Route[] = [
  { pattern: '/club', view: lazy(() => import('../lobby/LobbyView').then((m) => m.LobbyView)) },
  { pattern: '/club/ratings', view: lazy(() => import('../lobby/RatingsView').then((m) => m.RatingsView)) },
  { pattern: '/club/join', view: lazy(() => import('./entrance').then((m) => m.JoinView)) },
  { pattern: '/club/sign-in', view: lazy(() => import('./entrance').then((m) => m.SignInView)) },
  { pattern: '/club/reset', view: lazy(() => import('./entrance').then((m) => m.ResetView)) },
  { pattern: '/club/account', view: lazy(() => import('./AccountView').then((m) => m.AccountView)) },
  { pattern: '/club/members', view: lazy(() => import('./MembersView').then((m) => m.MembersView)) },
  { pattern: '/club/members/:name', view: lazy(() => import('./ProfileView').then((m) => m.ProfileView)) },
  { pattern: '/club/host', view: lazy(() => import('./HostView').then((m) => m.HostView)) },
  { pattern: '/club/events', view: lazy(() => import('../events/EventsView').then((m) => m.EventsView)) },
  {
    pattern: '/club/events/new',
    view: lazy(() => import('../events/NewEventView').then((m) => m.NewEventView)),
  },
  {
    pattern: '/club/events/online/new',
    view: lazy(() => import('../events/NewEventView').then((m) => m.NewOnlineEventView)),
  },
  {
    pattern: '/club/events/online/:id',
    view: lazy(() => import('../events/LiveView').then((m) => m.LiveView)),
  },
  { pattern: '/club/events/:id', view: lazy(() => import('../events/EventView').then((m) => m.EventView)) },
  {
    pattern: '/club/events/:id/screen',
    view: lazy(() => import('../events/ScreenView').then((m) => m.ScreenView)),
  },
];
