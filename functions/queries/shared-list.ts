import { refuse } from '../../domain/refusal.ts';
import { readShared } from '../accounts/shares.ts';
import type { ReplyOf } from '../api/replies.ts';
import { accountRoutes } from '../api/routes/accounts.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';

export const handler = apiHandler(
  endpoint(accountRoutes, 'sharedList', async ({ id }, { signal }) => {
    const list = await readShared(id, signal);
    return list ? json({ list } satisfies ReplyOf<'sharedList'>) : refuse('no-such-share');
  }),
);
