import { gameLog } from '../adapters/dynamodb/stores.ts';
import { problem } from '../api/problems.ts';
import type { ReplyOf } from '../api/replies.ts';
import { gameRoutes } from '../api/routes/games.ts';
import { httpHandler, json } from '../http/handler.ts';
import { gameIdOf, NO_SUCH_GAME } from '../http/request.ts';
import { endingOf } from '../results/ending.ts';

export const handler = httpHandler(gameRoutes, {
  route: 'result',
  async serve(event, { signal }) {
    const gameId = gameIdOf(event);
    const game = gameId === null ? null : await gameLog.load(gameId, signal);
    if (game === null) return NO_SUCH_GAME;
    const ending = await endingOf(gameLog, game, signal);
    return ending
      ? json({ result: ending.result } satisfies ReplyOf<'result'>)
      : problem('not-allowed-now', 'The game has not ended.');
  },
});
