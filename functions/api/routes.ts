// Every route, for CDK, the local router and the OpenAPI document. A function imports only the table that it serves.

import { accountRoutes } from './routes/accounts.ts';
import { challengeRoutes } from './routes/challenges.ts';
import { commandRoutes } from './routes/commands.ts';
import { gameRoutes } from './routes/games.ts';
import { operatorRoutes } from './routes/operator.ts';
import { seriesRoutes } from './routes/series.ts';
import { siteRoutes } from './routes/site.ts';

export const routes = {
  ...gameRoutes,
  ...commandRoutes,
  ...challengeRoutes,
  ...seriesRoutes,
  ...accountRoutes,
  ...operatorRoutes,
  ...siteRoutes,
};

export type RouteName = keyof typeof routes;
