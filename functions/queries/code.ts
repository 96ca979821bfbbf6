import { joinCodes } from '../adapters/dynamodb/stores.ts';
import { problem } from '../api/problems.ts';
import type { ReplyOf } from '../api/replies.ts';
import { gameRoutes } from '../api/routes/games.ts';
import { httpHandler, json } from '../http/handler.ts';
import { receivedAt } from '../http/request.ts';

export const handler = httpHandler(gameRoutes, {
  route: 'code',
  async serve(event, { signal }) {
    const gameId = await joinCodes.find(event.pathParameters?.code ?? '', receivedAt(event), signal);
    if (gameId === null) return problem('not-found', 'No game has this code. It may be mistyped, or have expired.');
    return json({ gameId } satisfies ReplyOf<'code'>);
  },
});
