import { Refusal, refuse } from '../../domain/refusal.ts';
import type { ReplyOf } from '../api/replies.ts';
import { gameRoutes } from '../api/routes/games.ts';
import { apiHandler } from '../http/api-handler.ts';
import { lookUp } from '../http/codes.ts';
import { endpoint, json } from '../http/handler.ts';
import { identified } from '../http/identify.ts';

export const handler = apiHandler(
  endpoint(
    gameRoutes,
    'code',
    identified(async (request, { signal }) => {
      const named = await lookUp(request, signal);
      if (named instanceof Refusal) return named;
      const { gameId } = named;
      return gameId === null ? refuse('no-such-code') : json({ gameId } satisfies ReplyOf<'code'>);
    }),
  ),
);
