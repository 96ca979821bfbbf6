// Who gets in, what they are called, who sees it, and what a host can still put right after the close.
import { EventEmitter, once } from 'node:events';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { auditChallenge } from '../../../domain/challenge/audit/audit.ts';
import { forgetUser } from '../../../infra/admin/forget.ts';
import { addWebhook } from '../../../infra/admin/webhooks.ts';
import { closed, finish, homework, linesOf } from '../../support/challenges.ts';
import { databaseError, faithful, startDatabaseProxy } from '../../support/database-proxy.ts';
import { apiAt, newKey, outcome } from '../../support/http.ts';
import { contentsOf } from '../../support/interruptions.ts';
import { startReceiver } from '../../support/receiver.ts';
import { eventually, sharedDatabase, shortLivedServer } from '../../support/scratch.ts';
import { startServer } from '../../support/server.ts';

const operatorKey = 'operator-key-0123456789abcdef';
const server = await startServer({ operatorKey });
const api = apiAt(server.url);
const [client, operator] = [new Fairwheel({ url: server.url }), new Fairwheel({ url: server.url, operatorKey })];
afterAll(() => server.close());

async function set(fields) {
  const host = await client.createChallenge(homework(fields));
  const enter = async (name, more, options) =>
    outcome(await api.post(`/challenges/${host.id}/entries`, { name, ...more }, options));
  return { host, anyone: await client.challenge(host.id), enter };
}
const rowsOf = async (handle) => (await handle.standings()).standings.map(({ rank, name }) => `${rank} ${name}`);
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));

describe('room', () => {
  test('`maxEntrants` caps strangers alone, and the host can change it', async () => {
    const { host, enter } = await set({ maxEntrants: 1 });
    await host.enter({ name: 'Invited first' });
    expect([await enter('Ada'), await enter('Ben')]).toEqual(['201', '409 challenge-full']);
    await host.enter({ name: 'Invited later' });
    expect((await host.limit(3)).maxEntrants).toBe(3);
    expect(await enter('Ben')).toBe('201');
    await host.limit(0);
    expect([await enter('Cy'), await enter('Cy', {}, { token: host.token })]).toEqual(['409 challenge-full', '201']);
    await closed(host);
    expect(await host.verify()).toMatchObject({ status: 'sound', entries: 5 });
  });

  test("a removal ends the entry, says so, and frees its name and a stranger's place", async () => {
    const { host, anyone, enter } = await set({ maxEntrants: 1 });
    const [ada, invited] = [await anyone.enter({ name: 'Ada' }), await host.enter({ name: 'Ben' })];
    await ada.game.start();
    await ada.game.solve('sea otter');
    await host.remove(invited.entrantId, 'a test');
    expect(await enter('Ben')).toBe('409 challenge-full');
    await host.remove(ada.entrantId, 'a test');
    expect(await ada.game.refresh()).toMatchObject({
      status: 'ended',
      result: { reason: 'entrant-removed', winners: [] },
    });
    await expect(ada.game.pass()).rejects.toMatchObject({
      code: 'game-over',
      message: expect.stringContaining('removed you'),
    });
    expect((await client.challenge(host.id, ada)).entrant).toEqual({
      entrantId: ada.entrantId,
      name: 'Anonymous',
      removed: true,
    });
    expect([await enter('Ada'), await enter('Cy'), (await host.refresh()).entrants]).toEqual([
      '201',
      '409 challenge-full',
      1,
    ]);
    await closed(host);
    expect(await host.verify()).toMatchObject({ status: 'sound', entries: 3, standings: [{ name: 'Ada', played: 0 }] });
  });

  test('many are removed by one fact, and any who had gone already are passed over', async () => {
    const { host, anyone, enter } = await set({ maxEntrants: 25 });
    const spam = await times(25, (n) => anyone.enter({ name: `Spam ${n}` }));
    const ids = spam.map(({ entrantId }) => entrantId);
    await host.remove(ids[0], 'spam');
    await expect(host.remove([...ids, 'f'.repeat(16)], 'spam')).rejects.toMatchObject({
      code: 'not-found',
      field: 'entrantIds',
    });
    expect(await host.remove(ids, 'spam')).toMatchObject({ version: 3, entrants: 0 });
    expect(await enter('Spam 24')).toBe('201');
    await eventually(async () => (await spam.at(-1).game.refresh()).status).toBe('ended');
    await eventually(async () => JSON.stringify(await contentsOf(server)).match(/Spam \d+/g)).toEqual(['Spam 24']);
  });
});

describe('names', () => {
  test('two who have ids of their own may share one, and the same `ref` is the same entry', async () => {
    const { host, enter } = await set();
    const name = 'Maria del Carmen Fernández de Córdoba y Álvarez de Toledo Jr';
    const [one, two] = [await host.enter({ name, ref: 's-1' }), await host.enter({ name, ref: 's-2' })];
    await (await operator.challenge(host.id)).enter({ name, userId: 'u-1' });
    const asHost = { token: host.token };
    expect([
      await enter(name),
      await enter(name, {}, asHost),
      await enter('Any', { ref: 's-1' }, asHost),
      await enter('Any', { ref: 's-1' }),
    ]).toEqual(['409 name-taken', '409 name-taken', '200', '403 forbidden']);
    await host.rename(one.entrantId, 'Maria');
    expect(await host.enter({ name, ref: 's-1' })).toMatchObject({ token: one.token, name: 'Maria' });
    await host.rename(one.entrantId, name);
    expect((await host.report()).entrants.map(({ ref }) => ref).sort()).toEqual(['s-1', 's-2', undefined]);
    await host.remove(two.entrantId, 'left the school');
    await expect(host.enter({ name, ref: 's-2' })).rejects.toMatchObject({ reason: 'entry-removed' });
    await closed(host);
    expect(
      JSON.stringify([await linesOf(host), await (await client.challenge(host.id, one)).standings()]),
    ).not.toContain('"s-1"');
  });

  test('a name that two share is not free for a stranger when the first of them leaves', async () => {
    const { host, enter } = await set();
    const first = await host.enter({ name: 'Sam', ref: 's-1' });
    await host.enter({ name: 'Sam', ref: 's-2' });
    await host.remove(first.entrantId, 'left the school');
    expect([await enter('Sam'), await enter('Sam', { ref: 's-3' }, { token: host.token })]).toEqual([
      '409 name-taken',
      '201',
    ]);
  });

  test("a stranger who sends an invitation's Idempotency-Key is not given its entry", async () => {
    const { host, enter } = await set();
    const key = newKey();
    expect([await enter('Ada', {}, { key, token: host.token }), await enter('Ada', {}, { key })]).toEqual([
      '201',
      '409 name-taken',
    ]);
  });

  test('where it is invited, only its own people see them or their salts, and anybody can still verify', async () => {
    const { host, anyone } = await set({ invited: true });
    const [ada, gone] = [await finish(host, 'Ada', 3), await host.enter({ name: 'Gone' })];
    await host.remove(gone.entrantId, 'a test');
    const readers = [
      host,
      await client.challenge(host.id, ada),
      await operator.challenge(host.id),
      anyone,
      await client.challenge(host.id, gone),
    ];
    const seen = ['1 Ada', '1 Ada', '1 Ada', '1 null', '1 null'];
    await eventually(async () => (await Promise.all(readers.map(rowsOf))).flat()).toEqual(seen);
    await closed(host);
    expect((await Promise.all(readers.map(rowsOf))).flat()).toEqual(seen);
    const { salt } = (await host.standings()).standings[0];
    expect(JSON.stringify(await linesOf(anyone))).not.toMatch(new RegExp(`Ada|${salt}`));
    expect([await anyone.verify(), await host.verify()]).toMatchObject([
      { status: 'sound', namesConfirmed: 0 },
      { status: 'sound', namesConfirmed: 1 },
    ]);
  });

  test('one that is forgotten leaves no copy and no salt, and the standings still verify', async () => {
    const { host } = await set();
    const { game } = await (await operator.challenge(host.id)).enter({
      name: 'Zenobia',
      userId: 'u-zenobia',
      ref: 'zenobia@example.org',
    });
    await game.start();
    await closed(host);
    await eventually(async () => JSON.stringify((await contentsOf(server)).views)).toContain('Zenobia');
    const { salt } = (await host.standings()).standings[0];
    await forgetUser({ ...server, isAlone: true }, 'u-zenobia');
    expect(JSON.stringify(await contentsOf(server))).not.toMatch(new RegExp(`zenobia|${salt}`, 'i'));
    expect(await host.verify()).toMatchObject({
      status: 'sound',
      namesConfirmed: 0,
      standings: [{ name: 'Anonymous' }],
    });
  });
});

describe('after the close', () => {
  test('a removal and a rename each make a new seal, close the ranks up, and are announced', async () => {
    const own = await shortLivedServer();
    const receiver = await startReceiver();
    await addWebhook(own, receiver.url);
    const fairwheel = new Fairwheel({ url: own.url });
    const host = await fairwheel.createChallenge(homework());
    const [cheat, ben] = [await finish(host, 'Cheat', 3), await finish(host, 'Bne', 2)];
    await closed(host);
    const first = await linesOf(host);
    await host.remove(cheat.entrantId, 'had the answers');
    const { version } = await host.rename(ben.entrantId, 'Ben');
    expect(await rowsOf(host)).toEqual(['1 Ben']);
    expect((await (await fairwheel.challenge(host.id, ben)).standings()).you).toMatchObject({ rank: 1, name: 'Ben' });
    expect(await host.verify()).toMatchObject({
      status: 'sound',
      version,
      namesConfirmed: 1,
      signed: { trusted: true },
    });
    expect([
      (await auditChallenge(first)).status,
      (await auditChallenge(first, { newestVersion: version })).status,
    ]).toEqual(['sound', 'superseded']);
    const news = () =>
      receiver.heard
        .map(({ body }) => JSON.parse(body))
        .filter(({ type }) => type !== 'game.ended')
        .map(({ type, data }) => `${data.challenge.version} ${type} ${data.amendment?.type}`)
        .sort();
    await eventually(news).toEqual([
      '3 challenge.closed undefined',
      '4 challenge.amended EntrantRemoved',
      '5 challenge.amended EntrantRenamed',
    ]);
  });

  test("in a crowd, each entrant's own rank is their row's, before and after removals", async () => {
    const { host, anyone } = await set({ puzzles: [{ answer: 'Otter' }], rankBy: 'misses' });
    const entries = [];
    for (let n = 0; n < 120; n += 20)
      entries.push(...(await times(20, (each) => anyone.enter({ name: `Pupil ${n + each}` }))));
    await Promise.all(entries.slice(0, 70).map(async ({ game }) => game.start().then(() => game.solve('otter'))));
    await closed(host);
    const check = async () => {
      const { standings } = await anyone.standings({ limit: 200 });
      for (const row of [0, 1, 48, 49, 50, 51, 66, 75, 99, 100, 116].map((at) => standings[at])) {
        const own = await client.challenge(
          host.id,
          entries.find(({ entrantId }) => entrantId === row.entrantId),
        );
        expect((await own.standings({ limit: 1 })).you).toEqual(row);
      }
      return standings;
    };
    const before = await check();
    await host.remove(
      [0, 49, 110].map((at) => before[at].entrantId),
      'a test',
    );
    expect((await check()).at(-1).rank).toBe(69);
  });
});

describe('a check that meets a rename half way is still sound', () => {
  async function closedBehindProxy() {
    const proxy = await startDatabaseProxy(await sharedDatabase());
    onTestFinished(proxy.close);
    const own = await shortLivedServer({ dynamodb: proxy.endpoint });
    const host = await new Fairwheel({ url: own.url }).createChallenge(homework());
    const { entrantId } = await finish(host, 'Ada', 3);
    await closed(host);
    return { proxy, host, rename: () => host.rename(entrantId, 'Ben') };
  }
  const readsNames = ({ operation, input }) => operation === 'Query' && JSON.stringify(input).includes('"standings#');
  const sound = { status: 'sound', namesConfirmed: 1, standings: [{ name: 'Ben' }] };

  test('with the new seal and the old name', async () => {
    const { proxy, host, rename } = await closedBehindProxy();
    const steps = new EventEmitter();
    const [recorded, read] = [once(steps, 'recorded'), once(steps, 'read')];
    proxy.intercept = async (call) => {
      if (call.input.Item?.pk?.S.startsWith('standings#')) {
        steps.emit('recorded');
        await read;
      }
      const reply = await faithful(call);
      if (readsNames(call)) steps.emit('read');
      return reply;
    };
    expect((await Promise.all([recorded.then(() => host.verify()), rename()]))[0]).toMatchObject(sound);
  });

  test('with the old seal and the new name', async () => {
    const { proxy, host, rename } = await closedBehindProxy();
    let renamed = null;
    proxy.intercept = async (call) => {
      if (readsNames(call)) {
        renamed ??= rename();
        await renamed;
      }
      return faithful(call);
    };
    expect(await host.verify()).toMatchObject(sound);
  });
});

test.each([
  ['a rename', ({ entrantId }) => ['rename', { entrantId, name: 'Ben' }], ['1 Ben', '2 Cy']],
  ['a removal', ({ entrantId }) => ['remove', { entrantId, reason: 'a test' }], ['1 Cy']],
])('%s whose request dies after its fact is finished by its job', async (_, ruling, expected) => {
  const database = await sharedDatabase();
  const proxy = await startDatabaseProxy(database);
  onTestFinished(proxy.close);
  const first = await shortLivedServer({ dynamodb: proxy.endpoint });
  const host = await new Fairwheel({ url: first.url }).createChallenge(homework());
  const [ada, cy] = [await finish(host, 'Ada', 3), await finish(host, 'Cy', 1)];
  await closed(host);
  let isDead = false;
  proxy.intercept = (call) => {
    const reply = isDead ? databaseError(400, 'ValidationException') : faithful(call);
    isDead ||= call.input.Item?.pk?.S.startsWith('challenge#') === true;
    return reply;
  };
  const [route, body] = ruling(ada);
  expect(
    outcome(await apiAt(first.url).post(`/challenges/${host.id}/host/${route}`, body, { token: host.token })),
  ).toBe('500 internal');
  await first.close();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const next = await shortLivedServer({ dynamodb: database.endpoint });
  const again = await new Fairwheel({ url: next.url }).challenge(host.id, cy);
  await eventually(async () => JSON.stringify(await contentsOf(next))).not.toContain('Ada');
  await eventually(async () => [await rowsOf(again), (await again.standings()).you.rank]).toEqual([
    expected,
    expected.length,
  ]);
  expect((await again.verify()).status).toBe('sound');
});
