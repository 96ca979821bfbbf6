import { Refusal } from '../../domain/refusal.ts';
import { receiptFor } from '../adapters/dynamodb/game-log.ts';
import { gameLog } from '../adapters/dynamodb/own-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { COMMITS_PER_PAGE, gameRoutes } from '../api/routes/games.ts';
import { findGame } from '../games/find.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';

export const handler = apiHandler(
  endpoint(gameRoutes, 'history', async ({ id, input }, call) => {
    const game = await findGame(id, call);
    if (game instanceof Refusal) return game;
    const { after = 0, limit = COMMITS_PER_PAGE } = input;
    const last = after + limit;
    const stored = await gameLog.between(game, after + 1, last, call.signal);
    const newest = stored.at(-1);
    const reply: ReplyOf<'history'> = {
      commits: stored.map(({ commit }) => commit),
      receipt: newest && receiptFor(newest, game.state.root),
      next: last < game.state.version ? last : null,
    };
    return json(reply);
  }),
);
