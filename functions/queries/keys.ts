import { publicKeyOf } from '../../domain/model/signed.ts';
import { ALL } from '../adapters/dynamodb/shelves.ts';
import { shelves } from '../adapters/dynamodb/stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { gameRoutes } from '../api/routes/games.ts';
import { httpHandler, json } from '../http/handler.ts';

export const handler = httpHandler(gameRoutes, {
  route: 'keys',
  async serve(_, { signal }) {
    const listed = (await shelves.publicKeys.take(ALL, signal)).filter(({ value }) => value.status === 'listed');
    return json({ keys: listed.map(({ value }) => publicKeyOf(value.x)) } satisfies ReplyOf<'keys'>);
  },
});
