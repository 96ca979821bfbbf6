import { gameRoutes } from '../api/routes/games.ts';
import { create } from '../games/create.ts';
import { rulesFirst } from '../games/rules-first.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint } from '../http/handler.ts';
import { identified } from '../http/identify.ts';

export const handler = apiHandler(endpoint(gameRoutes, 'create', identified(create), rulesFirst()));
