import { gameRoutes } from '../api/routes/games.ts';
import { createEndpoint } from '../http/create-endpoint.ts';
import { httpHandler } from '../http/handler.ts';

export const handler = httpHandler(gameRoutes, createEndpoint);
