import { expect } from 'vitest';

/** The headers of a request that a proxy on this machine has passed on from `address`. */
export const from = (address) => ({ 'x-forwarded-for': address });

export const spellings = (fields) => ({
  title: 'Week 3',
  puzzles: [{ answer: 'Otter', category: 'Animals' }, { answer: 'Puffin' }],
  ...fields,
});

/** Makes an account. Its `send` is a request with its key, and `headers` has that key. */
export async function newAccount(api, name = 'Ms Lovelace', options = {}) {
  const { status, text, body } = await api.post('/accounts', { name }, options);
  expect(status, text).toBe(201);
  const headers = { 'x-create-key': body.key };
  const send = (method, path, sent, more) =>
    api.request(method, path, { body: sent, ...more, headers: { ...headers, ...more?.headers } });
  return {
    ...body.account,
    key: body.key,
    headers,
    send,
    put: (id, list, expectedVersion = 0, more = {}) =>
      send('PUT', `/account/lists/${id}`, { ...list, expectedVersion }, more),
  };
}
