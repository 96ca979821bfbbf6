import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ACCOUNT_LIMITS } from '../../../functions/api/limits.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { newAccount, spellings } from '../../support/accounts.ts';
import { databaseError, faithful, replyLost, startDatabaseProxy } from '../../support/database-proxy.ts';
import { apiAt, newKey, outcome } from '../../support/http.ts';
import { sharedDatabase, shortLivedServer } from '../../support/scratch.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
const api = apiAt(server.url);
afterAll(() => server.close());

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const read = async (account, id) => (await account.send('GET', `/account/lists/${id}`)).body.list;
const contentsOf = ({ id }, on = server) => storesOf(on).rows('listContents').take(id, UNHURRIED);

describe('a list', () => {
  test('reads back as it was kept, can be sent back as it was read, and is listed without its puzzles', async () => {
    const ada = await newAccount(api);
    const greek = {
      title: 'Ζώα',
      puzzles: [{ answer: 'γάτα', clue: '<b>cat</b>', category: null, also: ['γάτος'] }, { answer: 'σκύλος' }],
      alphabet: { letters: 'αβγ', vowels: 'α' },
      played: [1],
      leftOut: [{ puzzle: { answer: '\u0007'.repeat(500) }, reason: 'Too long' }],
    };
    const { list } = (await ada.put('greek', greek)).body;
    expect(list).toEqual({ ...greek, id: 'greek', version: 1, updatedAt: expect.any(String), shareId: null });
    expect(await read(ada, 'greek')).toEqual(list);
    expect((await ada.put('plain', spellings())).body.list).toMatchObject({ language: 'en', played: [] });
    const { updatedAt } = (await ada.put('greek', { ...list, played: [1, 0] }, 1)).body.list;
    expect((await ada.send('GET', '/account/lists')).body.lists).toEqual([
      { id: 'greek', title: 'Ζώα', size: 2, version: 2, updatedAt, shareId: null },
      expect.objectContaining({ id: 'plain' }),
    ]);
    expect(await contentsOf(ada)).toHaveLength(2);
  });

  test("is its account's alone, whatever id another chooses", async () => {
    const [ada, ben] = await times(2, () => newAccount(api));
    await ada.put('week-3', spellings({ title: 'Hers' }));
    expect((await ben.send('GET', '/account/lists')).body.lists).toEqual([]);
    expect(outcome(await ben.put('week-3', spellings(), 1))).toBe('409 stale-version');
    await ben.put('week-3', spellings({ title: 'His' }));
    await ben.send('DELETE', '/account/lists/week-3');
    expect(await read(ada, 'week-3')).toMatchObject({ title: 'Hers', version: 1 });
  });

  test('that several devices change at once takes one change, and tells the others', async () => {
    const ada = await newAccount(api);
    for (const version of [0, 1]) {
      const replies = await times(6, (n) => ada.put('a', spellings({ title: `Device ${n}` }), version));
      expect(replies.map(outcome).sort()).toEqual(['200', ...Array(5).fill('409 stale-version')]);
      expect(await read(ada, 'a')).toEqual(replies.find(({ status }) => status === 200).body.list);
    }
    expect(await contentsOf(ada)).toHaveLength(1);
    expect(outcome(await ada.send('DELETE', '/account/lists/a?expectedVersion=1'))).toBe('409 stale-version');
    expect(outcome(await ada.send('DELETE', '/account/lists/a?expectedversion=1'))).toBe('400 invalid-request');
    expect(outcome(await ada.send('DELETE', '/account/lists/a?expectedVersion=2'))).toBe('200');
    expect((await ada.put('a', spellings(), 2)).body).toMatchObject({ code: 'stale-version', reason: 'list-gone' });
    expect(await contentsOf(ada)).toEqual([]);
  });

  test('that was deleted and made again is not overwritten by a device that still holds the first', async () => {
    const ada = await newAccount(api);
    await ada.put('a', spellings());
    await ada.send('DELETE', '/account/lists/a');
    expect((await ada.put('a', spellings({ title: 'Second' }))).body.list.version).toBe(2);
    expect(outcome(await ada.put('a', spellings(), 1))).toBe('409 stale-version');
  });

  test('takes a change that is sent again with its key once, and answers each', async () => {
    const ada = await newAccount(api);
    const key = newKey();
    const replies = [
      ...(await times(4, () => ada.put('a', spellings(), 0, { key }))),
      await ada.put('a', spellings(), 0, { key }),
    ];
    expect(replies.map(({ body }) => body.list)).toEqual(Array(5).fill(await read(ada, 'a')));
    expect(outcome(await ada.put('a', spellings({ title: 'Other' }), 0, { key }))).toBe('422 key-reused');
    expect(outcome(await ada.put('a', spellings(), 0, { key: newKey() }))).toBe('409 stale-version');
    expect(await contentsOf(ada)).toHaveLength(1);
  });

  test('may be 350 KB as JSON, however it is written, and not a byte more', async () => {
    const ada = await newAccount(api);
    const puzzles = Array(1_600).fill({ answer: 'ж'.repeat(100) });
    const sized = (bytes) => {
      const list = (reason) => ({
        title: 'Big',
        language: 'ru',
        puzzles,
        played: [],
        leftOut: [{ puzzle: { answer: '' }, reason }],
      });
      return list('x'.repeat(bytes - Buffer.byteLength(JSON.stringify(list('')))));
    };
    const escaped = JSON.stringify({ ...sized(ACCOUNT_LIMITS.listBytes), expectedVersion: 0 }, null, 2).replaceAll(
      'ж',
      '\\u0436',
    );
    expect(outcome(await ada.send('PUT', '/account/lists/big', escaped))).toBe('200');
    expect(outcome(await ada.put('big', await read(ada, 'big'), 1))).toBe('200');
    expect((await ada.put('big', sized(ACCOUNT_LIMITS.listBytes + 1), 2)).body).toMatchObject({
      code: 'too-large',
      detail: expect.stringContaining('350 KB'),
    });
  });

  test.each([
    ['a', { played: [0, 2] }, '"played[1]" must be the index of a puzzle, counted from 0, and the list has 2 puzzles.'],
    [
      'a',
      { language: 'de', alphabet: { letters: 'ab', vowels: 'a' } },
      '"alphabet" and "language" cannot be sent together.',
    ],
    ['a', { puzzles: [{ word: 'Otter' }] }, '"puzzles[0].answer" is required.'],
    ['a', { title: ' ' }, '"title" must not be blank.'],
    ['week%203', {}, "A list's id must be 1 to 64 letters, digits, hyphens and underscores."],
  ])('%s with %j is refused: %s', async (id, fields, detail) => {
    expect((await (await newAccount(api)).put(id, spellings(fields))).body).toMatchObject({
      code: 'invalid-request',
      detail,
    });
  });
});

test('an account holds 200 lists, however many race for the last places', async () => {
  const ada = await newAccount(api);
  const count = async () => (await ada.send('GET', '/account/lists')).body.lists.length;
  await ada.put('first', spellings());
  const lists = storesOf(server).rows('lists');
  const head = await lists.get(ada.id, 'first', UNHURRIED);
  await times(197, (n) => lists.put(ada, `copy-${n}`, head, UNHURRIED));
  const kept = (await times(8, (n) => ada.put(`racer-${n}`, spellings()))).filter(
    ({ status }) => status === 200,
  ).length;
  expect(kept).toBeLessThanOrEqual(2);
  expect(await count()).toBe(198 + kept);
  for (let n = kept; n < 2; n++) expect(outcome(await ada.put(`later-${n}`, spellings()))).toBe('200');
  expect((await ada.put('one-more', spellings())).body).toMatchObject({ status: 409, reason: 'too-many-lists' });
  expect([outcome(await ada.put('first', spellings(), 1)), await count(), (await contentsOf(ada)).length]).toEqual([
    '200',
    200,
    3,
  ]);
});

describe('a share', () => {
  test('shows the newest puzzles to anybody, and nothing of their owner, until it is withdrawn for good', async () => {
    const ada = await newAccount(api);
    await ada.put('a', spellings());
    const share = async () => (await ada.send('POST', '/account/lists/a/share')).body.shareId;
    const [shareId, ...same] = await times(4, share);
    expect(same).toEqual(Array(3).fill(shareId));
    await ada.put(
      'a',
      spellings({ title: 'Week 4', played: [0], leftOut: [{ puzzle: { answer: '' }, reason: 'Blank' }] }),
      1,
    );
    expect((await api.get(`/lists/${shareId}`)).body).toEqual({
      list: spellings({ title: 'Week 4', language: 'en', version: 2 }),
    });
    expect((await read(ada, 'a')).shareId).toBe(shareId);

    await ada.send('DELETE', '/account/lists/a/share');
    const next = await share();
    expect([outcome(await api.get(`/lists/${shareId}`)), outcome(await api.get(`/lists/${next}`))]).toEqual([
      '404 not-found',
      '200',
    ]);
    await ada.send('DELETE', '/account/lists/a');
    await ada.put('a', spellings());
    expect(outcome(await api.get(`/lists/${next}`))).toBe('404 not-found');
  });

  test('of a disabled account cannot be read', async () => {
    const ada = await newAccount(api);
    await ada.put('a', spellings());
    const { shareId } = (await ada.send('POST', '/account/lists/a/share')).body;
    await storesOf(server)
      .rows('accounts')
      .update({ id: 'all' }, ada.id, (was) => ({ ...was, disabledAt: 'now' }), UNHURRIED);
    expect(outcome(await api.get(`/lists/${shareId}`))).toBe('404 not-found');
  });
});

test.each([
  ['fails', async () => databaseError(400, 'ValidationException')],
  ['takes effect unheard', replyLost],
])(
  'where any one write of a change %s, the list is whole, a retry finishes it, and nothing is left over',
  async (_, spoil) => {
    const proxy = await startDatabaseProxy(await sharedDatabase());
    onTestFinished(proxy.close);
    const own = await shortLivedServer({ dynamodb: proxy.endpoint });
    const ada = await newAccount(apiAt(own.url));
    await ada.put('a', spellings({ title: 'Version 1' }));
    for (const spoilt of [0, 1, 2]) {
      const [version, key] = [spoilt + 1, newKey()];
      const change = () => ada.put('a', spellings({ title: `Version ${version + 1}` }), version, { key });
      let writes = 0;
      proxy.intercept = (call) => (/Put|Delete/.test(call.operation) && writes++ === spoilt ? spoil : faithful)(call);
      await change();
      proxy.intercept = faithful;
      expect(writes).toBeGreaterThan(spoilt);
      const between = await read(ada, 'a');
      expect(between.title).toBe(`Version ${between.version}`);
      expect((await change()).body.list).toMatchObject({ version: version + 1 });
    }
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 120_000, shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    await ada.put('a', spellings(), 4);
    expect(await contentsOf(ada, own)).toHaveLength(1);
  },
);
