import { viewOf } from '../../domain/game/view.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { receiptOfGame } from '../adapters/dynamodb/game-log.ts';
import { gameLog } from '../adapters/dynamodb/own-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { gameRoutes } from '../api/routes/games.ts';
import { findGame } from '../games/find.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';
import { socketUrl } from '../http/socket-url.ts';

export const handler = apiHandler(
  endpoint(gameRoutes, 'game', async ({ id, input, event }, call) => {
    const game = await findGame(id, call);
    if (game instanceof Refusal) return game;
    const frame = await gameLog.rewind(game, input.version ?? game.state.version, call.signal);
    if (frame === null) return refuse('no-such-version', { version: game.state.version });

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
  }),
);
