// Accounts: making one, and all that only its own key may do.
import { Refusal, refuse } from '../../domain/refusal.ts';
import { viewOfAccount } from '../accounts/accounts.ts';
import { deleteAccount } from '../accounts/delete-account.ts';
import { deleteList, fitsAList, putList, readList, summariesOf } from '../accounts/lists.ts';
import { addHosted, createAccount, listHosted, replaceKey } from '../accounts/serve.ts';
import { share, withdraw } from '../accounts/shares.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import { accountRoutes as routes } from '../api/routes/accounts.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';
import { asAccount, identified } from '../http/identify.ts';

const NO_SUCH_LIST = refuse('no-such-list');

export const handler = apiHandler(
  endpoint(routes, 'createAccount', identified(createAccount)),
  endpoint(
    routes,
    'account',
    asAccount(async (_, { id, stored }) => json({ account: viewOfAccount(id, stored) })),
  ),
  endpoint(routes, 'replaceKey', asAccount(replaceKey)),
  endpoint(
    routes,
    'deleteAccount',
    asAccount(async (_, { id, digest }, { signal }) => {
      await deleteAccount(rows, id, digest, signal);
      return json({ deleted: true });
    }),
  ),
  endpoint(routes, 'hosted', asAccount(listHosted)),
  endpoint(routes, 'addHosted', asAccount(addHosted)),
  endpoint(
    routes,
    'lists',
    asAccount(async (_, account, { signal }) => json({ lists: await summariesOf(account.id, signal) })),
  ),
  endpoint(
    routes,
    'list',
    asAccount(async ({ id }, account, { signal }) => {
      const list = await readList(account.id, id, signal);
      return list ? json({ list }) : NO_SUCH_LIST;
    }),
  ),
  endpoint(
    routes,
    'putList',
    asAccount(async (request, account, { signal }) => {
      const list = await putList(account.id, request, signal);
      return list instanceof Refusal ? list : json({ list });
    }),
    fitsAList,
  ),
  endpoint(
    routes,
    'deleteList',
    asAccount(
      async (request, account, { signal }) =>
        (await deleteList(account.id, request, signal)) ?? json({ deleted: true }),
    ),
  ),
  endpoint(
    routes,
    'shareList',
    asAccount(async ({ id }, account, { signal }) => {
      const shareId = await share(account.id, id, signal);
      return shareId ? json({ shareId }) : NO_SUCH_LIST;
    }),
  ),
  endpoint(
    routes,
    'unshareList',
    asAccount(async ({ id }, account, { signal }) =>
      (await withdraw(account.id, id, signal)) ? json({ shareId: null }) : NO_SUCH_LIST,
    ),
  ),
);
