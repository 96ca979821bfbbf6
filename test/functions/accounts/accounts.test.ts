import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { newAccount, spellings } from '../../support/accounts.ts';
import { homework } from '../../support/challenges.ts';
import { apiAt, classicGame, newKey, outcome } from '../../support/http.ts';
import { contentsOf } from '../../support/interruptions.ts';
import { eventually, scratchFolder, shortLivedServer } from '../../support/scratch.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
const api = apiAt(server.url);
afterAll(() => server.close());

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const whoIs = async (key) => outcome(await api.get('/account', { headers: { 'x-create-key': key } }));

describe('an account', () => {
  test('is known by its key, which no table and no log line holds', async () => {
    const { id, key, send } = await newAccount(api, '  Ms  Lovelace ');
    expect((await send('GET', '/account')).body).toEqual({
      account: { id, name: 'Ms Lovelace', createdAt: expect.any(String) },
    });
    expect(JSON.stringify([await contentsOf(server), server.logs])).not.toContain(key.slice(-32));
    expect(JSON.parse(server.logs.findLast((line) => line.includes('"action":"account"')))).toMatchObject({
      account: id,
    });
    expect(await whoIs(key.replace(/.$/, (last) => (last === '0' ? '1' : '0')))).toBe('401 unauthorized');
  });

  test('is made once by a request that is sent again, and its key is not given for another name', async () => {
    const key = newKey();
    const made = await times(4, () => newAccount(api, 'Ada', { key }));
    expect(new Set(made.map((each) => each.key)).size).toBe(1);
    expect(outcome(await api.post('/accounts', { name: 'Ben' }, { key }))).toBe('422 key-reused');
  });

  test('cannot be had again from its first request once its key has been replaced', async () => {
    const key = newKey();
    await (await newAccount(api, 'Ada', { key })).send('POST', '/account/key');
    expect(outcome(await api.post('/accounts', { name: 'Ada' }, { key }))).toBe('422 key-reused');
  });
});

describe('a key that is replaced', () => {
  test('stops at once, but for a repeat of that request', async () => {
    const { key: old, send } = await newAccount(api);
    const key = newKey();
    const replies = [
      ...(await times(3, () => send('POST', '/account/key', {}, { key }))),
      await send('POST', '/account/key', {}, { key }),
    ];
    const fresh = replies[0].body.key;
    expect(replies.map(({ body }) => body)).toEqual(Array(4).fill({ key: fresh }));
    expect([await whoIs(old), await whoIs(fresh)]).toEqual(['401 unauthorized', '200']);
    for (const [method, path, again] of [
      ['POST', '/account/key', newKey()],
      ['POST', '/account/key'],
      ['DELETE', '/account', key],
    ])
      expect(outcome(await send(method, path, undefined, { key: again }))).toBe('401 unauthorized');
    await api.post('/account/key', {}, { headers: { 'x-create-key': fresh } });
    expect(outcome(await send('POST', '/account/key', {}, { key }))).toBe('401 unauthorized');
  });

  test('by several requests at once is replaced by one, whose key works', async () => {
    const { send } = await newAccount(api);
    const replies = await times(5, () => send('POST', '/account/key', {}, { key: newKey() }));
    expect(replies.map(outcome).sort()).toEqual(['200', ...Array(4).fill('401 unauthorized')]);
    expect(await whoIs(replies.find(({ status }) => status === 200).body.key)).toBe('200');
  });
});

describe('what an account hosts', () => {
  test('is listed newest first, a page at a time, with one that was added by its token in its place', async () => {
    const [ada, ben] = await times(2, () => newAccount(api));
    const set = [];
    for (const [title, by] of [
      ['One', ada],
      ['Two', ben],
      ['Three', ada],
    ])
      set.push((await by.send('POST', '/challenges', homework({ title }))).body);
    const { id } = set[1].challenge;
    const add = (hostToken, other = id) => ada.send('POST', '/account/hosted', { id: other, hostToken });
    expect([await add(set[0].hostToken), await add('x', 'f'.repeat(32))].map(outcome)).toEqual([
      '403 forbidden',
      '404 not-found',
    ]);
    expect(outcome(await ada.send('GET', `/challenges/${id}/report`))).toBe('403 forbidden');
    for (const { body } of await times(2, () => add(set[1].hostToken)))
      expect(body).toEqual({ hosted: { kind: 'challenge', id, title: 'Two', createdAt: expect.any(String) } });

    const first = (await ada.send('GET', '/account/hosted?limit=2')).body;
    const second = (await ada.send('GET', `/account/hosted?limit=2&after=${first.next}`)).body;
    const titles = ({ hosted }) => hosted.map(({ title }) => title);
    expect([titles(first), titles(second), second.next]).toEqual([['Three', 'Two'], ['One'], null]);
    expect(titles((await ben.send('GET', '/account/hosted')).body)).toEqual(['Two']);
    for (const each of [ada, ben]) expect(outcome(await each.send('GET', `/challenges/${id}/report`))).toBe('200');
  });

  test('is its own, even where another account sends the same request with the same Idempotency-Key', async () => {
    const [ada, ben] = await times(2, () => newAccount(api));
    const key = newKey();
    for (const [path, body] of [
      ['/challenges', homework()],
      ['/games', classicGame()],
    ]) {
      const [hers, again, his] = await Promise.all(
        [ada, ada, ben].map(async (by) => (await by.send('POST', path, body, { key })).body.hostToken),
      );
      expect([again === hers, his === hers]).toEqual([true, false]);
    }
    expect((await ada.send('GET', '/account/hosted')).body.hosted).toHaveLength(1);
  });

  test('expires with the challenge', async () => {
    const own = await shortLivedServer({ retainDays: 1 });
    await (await newAccount(apiAt(own.url))).send('POST', '/challenges', homework());
    const expiries = (await contentsOf(own)).records
      .filter(({ pk }) => /^(challenge|hosts|hosted)#/.test(pk.S))
      .map(({ expires }) => expires?.N);
    expect(expiries).toEqual(Array(3).fill(expect.stringMatching(/^\d+$/)));
    expect(new Set(expiries).size).toBe(1);
  });
});

test('deleting an account removes it, its lists and its shares, and leaves its challenges to their tokens', async () => {
  const data = scratchFolder();
  const first = await startServer({ data });
  const own = apiAt(first.url);
  const [ada, ben] = [await newAccount(own, 'Ms Lovelace'), await newAccount(own, 'Ben')];
  const { challenge, hostToken: token } = (await ada.send('POST', '/challenges', homework({ title: 'Homework' }))).body;
  await times(12, (n) => ada.put(`list-${n}`, spellings({ title: 'Her list' })));
  await ben.put('list-0', spellings());
  await ada.send('DELETE', '/account/lists/list-1');
  const { shareId } = (await ada.send('POST', '/account/lists/list-0/share')).body;

  const key = newKey();
  for (const _ of [1, 2])
    expect((await ada.send('DELETE', '/account', undefined, { key })).body).toEqual({ deleted: true });
  const replies = [
    await ada.send('GET', '/account'),
    await own.get(`/lists/${shareId}`),
    await own.get(`/challenges/${challenge.id}/report`, { token }),
    await ben.send('GET', '/account/lists/list-0'),
  ];
  expect(replies.map(outcome)).toEqual(['401 unauthorized', '404 not-found', '200', '200']);
  expect(JSON.stringify(await contentsOf(first))).not.toMatch(new RegExp(`Lovelace|Her list|${shareId}`));

  // As a request that was under way would leave it.
  await storesOf(first).rows('listContents').put({ id: ada.id }, 'late/1', spellings(), UNHURRIED);
  await first.close();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const later = await shortLivedServer({ data });
  await eventually(async () => JSON.stringify((await contentsOf(later)).records)).not.toContain(ada.id);
});
