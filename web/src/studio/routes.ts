import type { Route } from '../shell/router';

export const studioRoutes: Route[] = [];
