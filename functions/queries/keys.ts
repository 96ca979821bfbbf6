import { publicKeyOf } from '../../domain/model/signed.ts';
import manifest from '../../package.json' with { type: 'json' };
import { rows } from '../adapters/dynamodb/own-stores.ts';
import { ALL } from '../adapters/dynamodb/rows.ts';
import type { ReplyOf } from '../api/replies.ts';
import { gameRoutes } from '../api/routes/games.ts';
import { siteRoutes } from '../api/routes/site.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';

export const handler = apiHandler(
  endpoint(gameRoutes, 'keys', async (_, { signal }) => {
    const listed = (await rows('publicKeys').take(ALL, signal)).filter(({ value }) => value.status === 'listed');
    return json({ keys: listed.map(({ value }) => publicKeyOf(value.x)) } satisfies ReplyOf<'keys'>);
  }),
  endpoint(siteRoutes, 'health', async (_, { signal }) => {
    await rows('publicKeys').take(ALL, signal, {}, 1);
    return json({ status: 'ok', version: manifest.version } satisfies ReplyOf<'health'>);
  }),
);
