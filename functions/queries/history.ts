import { Refusal } from '../../domain/refusal.ts';
import { receiptFor } from '../adapters/dynamodb/log-item.ts';
import { gameLog } from '../adapters/dynamodb/stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { COMMITS_PER_PAGE, gameRoutes } from '../api/routes/games.ts';
import { httpHandler, json } from '../http/handler.ts';
import { gameIdOf, NO_SUCH_GAME, parse } from '../http/request.ts';

export const handler = httpHandler(gameRoutes, {
  route: 'history',
  async serve(event, { signal }) {
    const query = parse(gameRoutes.history.query, event.queryStringParameters ?? {});
    if (query instanceof Refusal) return query;
    const gameId = gameIdOf(event);
    const game = gameId === null ? null : await gameLog.load(gameId, signal);
    if (game === null) return NO_SUCH_GAME;
    const { after = 0, limit = COMMITS_PER_PAGE } = query;
    const last = after + limit;
    const entries = await gameLog.entries(game, after + 1, last, signal);
    const newest = entries.at(-1);
    const reply: ReplyOf<'history'> = {
      commits: entries.map(({ commit }) => commit),
      receipt: newest && receiptFor(newest, game.state.root),
      next: last < game.state.version ? last : null,
    };
    return json(reply);
  },
});
