import { viewOf } from '../../domain/game/view.ts';
import { Refusal } from '../../domain/refusal.ts';
import { receiptOfGame } from '../adapters/dynamodb/game-log.ts';
import { gameLog } from '../adapters/dynamodb/stores.ts';
import { problem } from '../api/problems.ts';
import type { ReplyOf } from '../api/replies.ts';
import { gameRoutes } from '../api/routes/games.ts';
import { httpHandler, json } from '../http/handler.ts';
import { gameIdOf, NO_SUCH_GAME, parse } from '../http/request.ts';
import { socketUrl } from '../http/socket-url.ts';

export const handler = httpHandler(gameRoutes, {
  route: 'game',
  async serve(event, { signal }) {
    const query = parse(gameRoutes.game.query, event.queryStringParameters ?? {});
    if (query instanceof Refusal) return query;
    const gameId = gameIdOf(event);
    const game = gameId === null ? null : await gameLog.load(gameId, signal);
    if (game === null) return NO_SUCH_GAME;
    const frame = await gameLog.rewind(game, query.version ?? game.state.version, signal);
    if (frame === null)
      return problem('not-found', `The game has no such version: its newest is ${game.state.version}.`);

    // Weak, because `now` differs between replies that hold the same game. No cache may keep one for that reason.
    const tag = `"${frame.commit.version}-${frame.commit.hash.slice(0, 16)}"`;
    const headers = { etag: `W/${tag}` };
    if (event.headers['if-none-match']?.includes(tag)) return { statusCode: 304, headers };
    const now = new Date().toISOString();
    const reply: ReplyOf<'game'> = {
      game: viewOf(frame.state),
      receipt: receiptOfGame(frame),
      now,
      socketUrl: socketUrl(event),
    };
    return json(reply, 200, headers);
  },
});
