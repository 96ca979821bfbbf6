import { Refusal, refuse } from '../../domain/refusal.ts';
import { stores } from '../adapters/dynamodb/own-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { gameRoutes } from '../api/routes/games.ts';
import { findGame } from '../games/find.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';
import { endingOf } from '../results/ending.ts';

export const handler = apiHandler(
  endpoint(gameRoutes, 'result', async ({ id }, call) => {
    const game = await findGame(id, call);
    if (game instanceof Refusal) return game;
    const ending = await endingOf(stores, game, call.signal);
    return ending ? json({ result: ending.result } satisfies ReplyOf<'result'>) : refuse('not-ended');
  }),
);
