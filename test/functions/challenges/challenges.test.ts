import { DeleteItemCommand } from '@aws-sdk/client-dynamodb';
import { afterAll, describe, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { auditChallenge } from '../../../domain/challenge/audit/audit.ts';
import { closed, finish, homework, WORDS } from '../../support/challenges.ts';
import { apiAt, newKey, outcome } from '../../support/http.ts';
import { eventually } from '../../support/scratch.ts';
import { startServer } from '../../support/server.ts';

const operatorKey = 'operator-key-0123456789abcdef';
const server = await startServer({ operatorKey });
const api = apiAt(server.url);
const client = new Fairwheel({ url: server.url });
afterAll(() => server.close());

async function set(fields) {
  const host = await client.createChallenge(homework(fields));
  const enter = (name, options) => api.post(`/challenges/${host.id}/entries`, { name }, options);
  return { host, anyone: await client.challenge(host.challenge.code), enter, path: `/challenges/${host.id}` };
}
const inSeconds = (seconds) => new Date(Date.now() + seconds * 1_000).toISOString();
const rowsOf = async (handle, page) =>
  (await handle.standings(page)).standings.map(({ rank, name, solved }) => [rank, name, solved]);
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));

describe('setting one', () => {
  test('has the stated defaults, and a retry is the same challenge', async () => {
    const key = newKey();
    const [first, again] = [
      await api.post('/challenges', homework(), { key }),
      await api.post('/challenges', homework(), { key }),
    ];
    const { challenge, code } = first.body;
    expect([first.status, again.body]).toEqual([201, { ...first.body, now: expect.any(String) }]);
    expect(challenge).toMatchObject({
      status: 'open',
      mode: 'classic',
      order: 'same',
      maxEntrants: 500,
      invited: false,
      leaderboard: true,
      rankBy: 'winnings',
      reveal: 'at-close',
      entrants: 0,
      rules: { rounds: 3, maxMisses: 5, spins: 'shared' },
    });
    expect(Date.parse(challenge.closesAt) - Date.parse(challenge.opensAt)).toBe(7 * 86_400_000);
    expect(outcome(await api.get(`/codes/${code}`))).toBe('404 not-found');
    expect((await client.createChallenge({ title: 'From a pack' })).challenge.puzzleCommitments).toHaveLength(5);
  });

  test.each([
    ['title', { title: ' ' }],
    ['mode', { mode: 'show' }],
    ['puzzles[0].answer', { puzzles: [{ answer: 7 }] }],
    ['closesAt', { closesAt: inSeconds(-60) }],
    ['closesAt', { closesAt: inSeconds(91 * 86_400) }],
    ['opensAt', { opensAt: 'Monday' }],
    ['maxEntrants', { maxEntrants: 100_001 }],
    ['rules.currency', { rules: { currency: 'ZZZ' } }],
    ['rules.spins', { rules: { spins: 'own' } }],
  ])('refuses a bad %s by name', async (field, fields) => {
    expect((await api.post('/challenges', homework(fields))).body).toMatchObject({ status: 400, field });
  });

  test.each(['solo', 'count', 'time'])('%s plays to a sound seal too', async (mode) => {
    const { host, anyone } = await set({ mode });
    await finish(anyone, 'Ada', 0);
    await closed(host);
    expect(await anyone.verify()).toMatchObject({ status: 'sound', entries: 1 });
  });
});

describe('entering', () => {
  test('racers fill the cap exactly, and a name goes to one of those who look alike', async () => {
    const { enter, host } = await set({ maxEntrants: 8 });
    const names = await Promise.all(['Ada', 'ada', 'Аda', ' ADA'].map((name) => enter(name)));
    expect(names.map(outcome).sort()).toEqual(['201', ...Array(3).fill('409 name-taken')]);
    const places = await times(20, (n) => enter(`Pupil ${n}`));
    expect(places.map(outcome).sort()).toEqual([...Array(7).fill('201'), ...Array(13).fill('409 challenge-full')]);
    expect((await host.refresh()).entrants).toBe(8);
  });

  test("a retry, or the operator's user, gets the same entry", async () => {
    const { enter, path, host } = await set();
    const key = newKey();
    const retried = await times(3, () => enter('Ada', { key }));
    expect(new Set(retried.map(({ body }) => body.token)).size).toBe(1);
    const asUser = () =>
      api.post(`${path}/entries`, { name: 'Ben', userId: 'u-1' }, { headers: { 'x-operator-key': operatorKey } });
    const [first, again] = [await asUser(), await asUser()];
    expect([first.status, again.status, again.body.token]).toEqual([201, 200, first.body.token]);
    expect((await host.refresh()).entrants).toBe(2);
  });

  test('waits for the opening, and where it is by invitation, for the host', async () => {
    const { enter, host } = await set({ opensAt: inSeconds(3_600), invited: true });
    expect(outcome(await enter('Ada'))).toBe('401 unauthorized');
    const { game } = await host.enter({ name: 'Ada' });
    await expect(game.start()).rejects.toMatchObject({ code: 'not-allowed-now' });
    expect(outcome(await (await set({ opensAt: inSeconds(3_600) })).enter('Ada'))).toBe('409 not-allowed-now');
  });

  test('makes a game with no name in its log, and no host', async () => {
    const { anyone, host } = await set();
    const { game, token } = await anyone.enter({ name: 'Zenobia' });
    await game.start();
    expect(JSON.stringify(await client.history(game.id))).not.toContain('Zenobia');
    for (const route of ['peek', 'skip', 'end'])
      for (const bearer of [token, host.token])
        expect([401, 403]).toContain((await api.post(`/games/${game.id}/host/${route}`, {}, { token: bearer })).status);
  });
});

test('the same moves score the same, and a shuffled sample differs by entrant', async () => {
  const { anyone } = await set();
  const spins = await times(4, async (n) => {
    const { game } = await anyone.enter({ name: `Pupil ${n}` });
    await game.start();
    return JSON.stringify((await game.spin()).commit.events.map(({ entropy: _, ...event }) => event));
  });
  expect(new Set(spins).size).toBe(1);

  const sampled = await set({ order: 'shuffled', rules: { rounds: 1 } });
  const met = await times(16, async (n) =>
    (
      await client.history((await sampled.anyone.enter({ name: `Pupil ${n}` })).game.id)
    )[0].events[0].puzzleCommitments.join(),
  );
  expect([new Set(met).size > 1, sampled.host.challenge.rankBy]).toEqual([true, 'misses']);
  await closed(sampled.host);
  expect((await sampled.anyone.verify()).status).toBe('sound');
});

test("while it is open, no reply to an entrant holds an answer or another's game", async () => {
  const { anyone, enter, path } = await set();
  const other = await finish(anyone, 'Ada', 3);
  await eventually(() => rowsOf(anyone)).toHaveLength(1);
  const entered = await enter('Ben');
  const replies = [entered, await enter('Ada')];
  for (const token of [undefined, entered.body.token]) {
    for (const route of ['', '/standings', '/standings?limit=1', '/report', '/sealed'])
      replies.push(await api.get(path + route, { token }));
    for (const ruling of ['link', 'remove', 'close'])
      replies.push(await api.post(`${path}/host/${ruling}`, { entrantId: other.entrantId }, { token }));
  }
  for (const route of ['', '/history', '/result'])
    replies.push(await api.get(`/games/${entered.body.game.id}${route}`));
  const said = replies.map(({ text }) => text).join();
  expect(said).toContain(other.entrantId);
  expect(said).not.toMatch(new RegExp([...WORDS, other.game.id].join('|'), 'i'));
});

test('standings rank the finished while it is open, and everybody once it has closed', async () => {
  const { anyone, host } = await set();
  const ben = await finish(anyone, 'Ben', 2);
  await finish(anyone, 'Ada', 3);
  const { game } = await anyone.enter({ name: 'Cy' });
  await game.start();
  await game.solve(WORDS[0]);
  await anyone.enter({ name: 'Di' });
  await anyone.enter({ name: 'Ed' });
  await eventually(() => rowsOf(anyone)).toEqual([
    [1, 'Ada', 3],
    [2, 'Ben', 2],
  ]);
  expect((await (await client.challenge(host.id, ben)).standings({ limit: 1 })).you).toMatchObject({
    rank: 2,
    name: 'Ben',
  });
  const report = await host.report();
  expect(report.entrants.map(({ name, status }) => `${name} ${status}`).sort()).toEqual([
    'Ada finished',
    'Ben finished',
    'Cy playing',
    'Di waiting',
    'Ed waiting',
  ]);
  expect(report.puzzles.map(({ answer, solved }) => [answer, solved])).toEqual(WORDS.map((word, at) => [word, 3 - at]));

  await closed(host);
  const first = await anyone.standings({ limit: 4 });
  const rest = await anyone.standings({ after: first.next });
  const rows = [...first.standings, ...rest.standings];
  expect(rows.map(({ rank, solved }) => [rank, solved])).toEqual([
    [1, 3],
    [2, 2],
    [3, 1],
    [4, 0],
    [4, 0],
  ]);
  expect(await anyone.verify()).toMatchObject({
    status: 'sound',
    signed: { trusted: true },
    standings: rows.map(({ entrantId, gameId, rank }) => ({ entrantId, gameId, rank })),
  });
  expect((await client.game(game.id)).status).toBe('ended');
});

test('without a leaderboard, an entrant sees their own row, and only the host can verify', async () => {
  const { anyone, host } = await set({ leaderboard: false });
  const ada = await finish(anyone, 'Ada', 1);
  await finish(anyone, 'Ben', 3);
  await closed(host);
  expect([await rowsOf(anyone), await rowsOf(await client.challenge(host.id, ada))]).toEqual([[], [[2, 'Ada', 1]]]);
  await expect(anyone.verify()).rejects.toMatchObject({ code: 'unauthorized' });
  expect((await host.verify()).status).toBe('sound');
});

test("the host's rulings take effect, and the audit lists them", async () => {
  const { anyone, host, enter } = await set();
  const [rude, lost] = [await finish(anyone, 'Rude name', 3), await finish(anyone, 'Bne', 2)];
  await host.remove(rude.entrantId, 'a rude name');
  await host.rename(lost.entrantId, 'Ben');
  expect((await host.linkFor(lost.entrantId)).token).toBe(lost.token);
  await expect(host.move(inSeconds(-5))).rejects.toMatchObject({ field: 'closesAt' });
  await host.move(inSeconds(600));
  expect(outcome(await enter('ben'))).toBe('409 name-taken');
  await eventually(() => rowsOf(anyone)).toEqual([[1, 'Ben', 2]]);
  await closed(host);
  await expect(host.move(inSeconds(600))).rejects.toMatchObject({ code: 'not-allowed-now' });
  const verdict = await anyone.verify();
  expect(verdict).toMatchObject({ status: 'sound', entries: 2, standings: [{ name: 'Ben' }] });
  expect(verdict.rulings.map(({ type }) => type)).toEqual([
    'EntrantRemoved',
    'EntrantRenamed',
    'LinkGiven',
    'ClosingMoved',
    'ClosingBegan',
  ]);
});

test('a reply says who its token is', async () => {
  const { anyone, host, path } = await set();
  const { token } = await anyone.enter({ name: 'Ada' });
  for (const route of [path, `${path}/standings`]) {
    const roles = await Promise.all(
      [host.token, token, undefined].map(async (token) => (await api.get(route, { token })).body.role),
    );
    expect(roles).toEqual(['host', 'entrant', 'anyone']);
  }
});

test('it closes by itself, and whoever got in as it closed is in the seal', async () => {
  const { anyone, enter, host } = await set();
  await times(55, (n) => enter(`Early ${n}`));
  await host.move(inSeconds(2));
  const admitted = await times(4, async (lane) => {
    const ids = [];
    for (
      let reply = await enter(`Late ${lane}`);
      reply.status === 201;
      reply = await enter(`Late ${lane} ${ids.length}`)
    )
      ids.push(reply.body.entrantId);
    return ids;
  });
  await eventually(async () => (await anyone.refresh()).status).toBe('closed');
  const { status, standings } = await anyone.verify();
  expect([status, standings.length >= 55 + admitted.flat().length]).toEqual(['sound', true]);
  expect(standings.map(({ entrantId }) => entrantId)).toEqual(expect.arrayContaining(admitted.flat()));
});

test('an entrant whom the operator left out of the seal can prove it', async () => {
  const { anyone, host } = await set();
  const [ada, ben] = [await finish(anyone, 'Ada', 3), await finish(anyone, 'Ben', 1)];
  const Key = { pk: { S: `roster#${host.id}` }, sk: { S: ada.entrantId } };
  await server.client.send(new DeleteItemCommand({ TableName: server.names.records, Key }));
  await closed(host);
  const withOwn = async ({ game }) => auditChallenge(anyone.export(), { entry: await client.export(game.id) });
  expect((await withOwn(ben)).status).toBe('sound');
  expect((await withOwn(ada)).fault).toMatchObject({ code: 'omitted', entrantId: ada.entrantId });
});
