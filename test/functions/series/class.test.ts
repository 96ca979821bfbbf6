// A class: members, the challenges that its host sets, and how they add up.
import { afterAll, describe, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { from } from '../../support/accounts.ts';
import { closed, homework, linesOf, WORDS } from '../../support/challenges.ts';
import { apiAt, newKey, outcome } from '../../support/http.ts';
import { contentsOf } from '../../support/interruptions.ts';
import { eventually } from '../../support/scratch.ts';
import { addedUp, aWeek, counted, enrolled, sit, tableOf } from '../../support/series.ts';
import { startServer } from '../../support/server.ts';

const operatorKey = 'operator-key-0123456789abcdef';
const server = await startServer({ operatorKey });
afterAll(() => server.close());
const api = apiAt(server.url);
const client = new Fairwheel({ url: server.url });
const operator = new Fairwheel({ url: server.url, operatorKey });
const refusal = (promise) => promise.then(() => 'accepted').catch(({ reason }) => reason);

async function aClass(terms, names = ['Ada', 'Ben', 'Cy']) {
  const host = await client.createSeries({ title: '5 Blue', rankBy: 'misses', ...terms });
  const members = [];
  for (const name of names)
    members.push(await enrolled(client, host, name, { ref: `${name.toLowerCase()}@school.example` }));
  return [host, ...members];
}

describe('a member', () => {
  test('is added once for a ref, may share a name with another ref, and signs in by a code however it is typed', async () => {
    const [host, ada] = await aClass({}, ['Ada']);
    const add = (body, token = host.token) => api.post(`/series/${host.series.code}/members`, body, { token });
    const again = await add({ name: 'Ada', ref: 'ada@school.example' });
    expect([again.status, again.body]).toEqual([
      200,
      { memberId: ada.memberId, name: 'Ada', token: ada.token, code: ada.code },
    ]);
    expect(
      [
        await add({ name: 'Ada', ref: 'other' }),
        await add({ name: 'ada' }),
        await add({ name: 'Dee' }, null),
        await add({ name: 'Dee' }, ada.token),
      ].map(outcome),
    ).toEqual(['201', '409 name-taken', '401 unauthorized', '403 forbidden']);
    expect(ada.code).toMatch(/^(\w{4}-){2}\w{4}$/);
    const { series, name } = await client.signIn(ada.code.toLowerCase().replaceAll('-', ' '));
    expect([name, series.role, series.token, series.series.members]).toEqual(['Ada', 'member', ada.token, 2]);
    expect((await series.me()).member).toEqual({ memberId: ada.memberId, name: 'Ada', code: ada.code });
  });

  test('has one entry in a challenge, which nobody else can enter', async () => {
    const [host, ada] = await aClass({ invited: false }, ['Ada']);
    const [, outsider] = await aClass({}, ['Ada']);
    const { id } = await host.setChallenge(homework());
    const enter = (token, body = {}) => api.post(`/challenges/${id}/entries`, body, { token });
    const [first, second] = [await enter(ada.token), await enter(ada.token)];
    expect([first.status, second.status, second.body.token]).toEqual([201, 200, first.body.token]);
    const others = [
      await enter(undefined, { name: 'Eve' }),
      await enter(host.token, { name: 'Eve' }),
      await enter(outsider.token),
    ];
    expect(others.map(outcome)).toEqual(['401 unauthorized', '403 forbidden', '401 unauthorized']);
    expect((await host.refresh()).open).toEqual([id]);
  });

  test("loses their old token and code to a new link, and keeps an entry's token", async () => {
    const [host, ada] = await aClass({}, ['Ada']);
    const entry = await (await ada.series.challenge((await host.setChallenge(homework())).id)).enter();
    const fresh = await host.linkFor(ada.memberId);
    expect([await refusal(ada.series.me()), await refusal(client.signIn(ada.code))]).toEqual([
      'needs-series-token',
      'no-such-member-code',
    ]);
    expect((await client.signIn(fresh.code)).series.token).toBe(fresh.token);
    expect(await host.members()).toEqual([
      { memberId: ada.memberId, name: 'Ada', ref: 'ada@school.example', token: fresh.token, code: fresh.code },
    ]);
    await entry.game.start();
  });

  test('who joined by themselves has a token that the host is not given, and counts against their address', async () => {
    const host = await client.createSeries({ title: 'Open', invited: false, perAddress: 1, maxEntrants: 2 });
    const join = (name, address) => api.post(`/series/${host.id}/members`, { name }, { headers: from(address) });
    const joined = [
      await join('Ada', '203.0.113.1'),
      await join('Ben', '203.0.113.1'),
      await join('Ben', '203.0.113.2'),
      await join('Cy', '203.0.113.3'),
    ];
    expect(joined.map(outcome)).toEqual(['201', '429 rate-limited', '201', '409 challenge-full']);
    expect((await host.members()).map(Object.keys)).toEqual(Array(2).fill(['memberId', 'name']));
    await host.remove(joined[0].body.memberId);
    expect(outcome(await join('Ada', '203.0.113.1'))).toBe('201');
  });

  test("who is the operator's user has results under that id, and a practice game has none", async () => {
    const host = await operator.createSeries({ title: 'Site', metadata: { site: 'news' } });
    const ada = await enrolled(client, host, 'Ada', { userId: 'user-ada' });
    expect((await host.addMember({ name: 'Ada', userId: 'user-ada' })).memberId).toBe(ada.memberId);
    const week = await aWeek(host, [[ada, 1]]);
    const practice = await (await ada.series.challenge(week.id)).practice();
    for (const word of WORDS) await practice.solve(word);
    expect([practice.game.challengeId, (await practice.verify()).status]).toEqual([null, 'sound']);
    await eventually(() => server.logs.some((line) => line.includes('"finish"') && line.includes(practice.id))).toBe(
      true,
    );
    expect((await operator.results({ userId: 'user-ada' })).results).toMatchObject([
      { memberId: ada.memberId, metadata: { site: 'news' } },
    ]);
    expect((await operator.results({ limit: 100 })).results.map(({ gameId }) => gameId)).not.toContain(practice.id);
    expect(await refusal((await client.challenge(week.id)).practice())).toBe('needs-series-token');
  });
});

test('a challenge is set once for its key, with the usual terms, by a host who may not create', async () => {
  const [host] = await aClass({ mode: 'time', rules: { seconds: 45 }, language: 'de' }, []);
  const key = newKey();
  const body = { seriesId: host.id, title: 'Woche 1', puzzles: [{ answer: 'Bär' }] };
  const set = (token) => api.post('/challenges', body, { token, key, headers: from('203.0.113.9') });
  const [one, other] = await Promise.all([set(host.token), set(host.token)]);
  expect(one.body.challenge).toMatchObject({
    id: other.body.challenge.id,
    number: 1,
    mode: 'time',
    rules: { seconds: 45 },
    language: 'de',
    rankBy: 'misses',
  });
  expect(outcome(await set())).toBe('401 unauthorized');
  await Promise.all([2, 3, 4].map(() => host.setChallenge({ ...body, seriesId: undefined })));
  const first = await host.challenges({ limit: 3 });
  const rest = await host.challenges({ after: first.next });
  expect([...first.challenges, ...rest.challenges].map(({ number }) => number)).toEqual([4, 3, 2, 1]);
  await host.end();
  expect(await refusal(host.setChallenge(homework()))).toBe('series-ended');
});

test('a term adds up, and a second chance, a removal and a rename each correct it', async () => {
  const [host, ada, ben, cy] = await aClass();
  const first = await aWeek(host, [
    [ada, 3],
    [ben, 0],
    [cy, 2],
  ]);
  const second = await aWeek(host, [
    [ada, 1],
    [ben, 2],
    [cy, 1],
  ]);
  expect(await tableOf(ben.series)).toEqual(['1 Ada 2 4', '2 Cy 2 3', '3 Ben 2 2']);
  expect(await tableOf(host, { period: host.series.week })).toEqual(await tableOf(host));
  expect(await tableOf(host, { period: '2020-W53' })).toEqual([]);
  expect(await tableOf(await client.series(host.id), { limit: 1, after: '1' })).toEqual(['2 null 2 3']);
  expect(await ben.series.me()).toMatchObject({
    streak: 1,
    bestStreak: 1,
    results: [
      { number: 2, solved: 2 },
      { number: 1, solved: 0 },
    ],
  });
  expect(await (await client.series(host.id)).verify()).toMatchObject({
    status: 'sound',
    challenges: 2,
    entries: 6,
    namesConfirmed: 0,
  });

  const chance = await host.setChallenge({ replaces: first.id, members: [ben.memberId, cy.memberId] });
  expect([(await ben.series.refresh()).open, (await ada.series.refresh()).open]).toEqual([[chance.id], []]);
  expect([
    await refusal(sit(ada, chance.id, 3)),
    await refusal((await ben.series.challenge(first.id)).practice()),
  ]).toEqual(['not-your-chance', 'second-chance-open']);
  const seenBy = async (series) => (await series.challenge(chance.id)).challenge.members;
  const theirs = [ben.memberId, cy.memberId];
  expect(await Promise.all([host, ben.series, ada.series].map(seenBy))).toEqual([theirs, theirs, undefined]);
  await sit(ben, chance.id, 3);
  await (await cy.series.challenge(chance.id)).enter();
  await closed(chance);
  await counted(host, chance);
  expect(await tableOf(host)).toEqual(['1 Ben 2 5', '2 Ada 2 4', '3 Cy 2 3']);
  expect(await ben.series.me({ after: '2' })).toMatchObject({
    streak: 2,
    results: [{ challengeId: first.id, secondChance: chance.id, solved: 3 }],
  });
  expect((await ada.series.verify()).status).toBe('withheld');

  await second.remove(ada.memberId, 'Copied');
  await counted(host, second);
  await host.rename(ben.memberId, 'Benedict');
  await host.remove(cy.memberId);
  await addedUp(host);
  expect(await tableOf(host)).toEqual(['1 Benedict 2 5', '2 Ada 1 3']);
  expect(await ada.series.me()).toMatchObject({ streak: 0, bestStreak: 1, results: [{ number: 1 }] });
  expect((await ada.series.standings()).you).toMatchObject({ rank: 2, name: 'Ada' });
  expect([
    await refusal(cy.series.me()),
    await refusal(host.addMember({ name: 'Cy', ref: 'cy@school.example' })),
  ]).toEqual(['member-gone', 'member-removed']);
  await eventually(async () => (await first.standings()).standings.map(({ name }) => name)).toEqual([
    'Ada',
    'Anonymous',
    'Benedict',
  ]);
  const { challenges, members } = await host.report();
  expect(challenges.map(({ id }) => id)).toEqual([first.id, second.id]);
  expect(Object.fromEntries(members.map(({ ref, results }) => [ref, results.map(({ solved }) => solved)]))).toEqual({
    'ada@school.example': [3],
    'ben@school.example': [3, 2],
  });
  const verdict = await host.verify();
  expect(verdict).toMatchObject({
    status: 'sound',
    challenges: 3,
    namesConfirmed: 2,
    hostHeldTokens: true,
    signed: { trusted: true },
  });
  expect(verdict.rulings.map(({ type }) => type)).toEqual(['ChallengeAdded', 'MemberRenamed', 'MemberRemoved']);
});

test('an open challenge adds to a streak and cannot break it, and a removal ends its entry', async () => {
  const [host, ada, ben] = await aClass({}, ['Ada', 'Ben']);
  await aWeek(host, [
    [ada, 1],
    [ben, 1],
  ]);
  const { id } = await host.setChallenge(homework());
  const { game } = await sit(ada, id, 1, WORDS.slice(0, 1));
  expect(await ada.series.me()).toMatchObject({
    streak: 2,
    entries: [{ challengeId: id, status: 'playing', solved: 1 }],
  });
  expect(await ben.series.me()).toMatchObject({ streak: 1, entries: [] });
  await host.remove(ada.memberId);
  expect((await game.refresh()).result.reason).toBe('entrant-removed');
});

test('a rename is recorded once in each challenge, though its request and its job both carry it there', async () => {
  const [host, ada] = await aClass({}, ['Ada']);
  const week = await host.setChallenge(homework());
  await sit(ada, week.id, 1);
  const names = ['Adah', 'Adela', 'Ada', 'Adah', 'Adina', 'Ada L'];
  for (const name of names) await host.rename(ada.memberId, name);
  await closed(week);
  const [{ facts }] = await linesOf(week);
  expect(facts.filter(({ event }) => event.type === 'EntrantRenamed')).toHaveLength(names.length);
  expect(await week.verify()).toMatchObject({ status: 'sound', standings: [{ name: 'Ada L' }] });
});

test('erasing takes every name and ref out of the tables, and the standings still verify', async () => {
  const [host, ...members] = await aClass({}, ['Zenobia', 'Xanthe']);
  await aWeek(
    host,
    members.map((member, at) => [member, at]),
  );
  await host.rename(members[0].memberId, 'Zenobia Q');
  await host.erase();
  expect(await refusal(host.rename(members[0].memberId, 'Zenobia R'))).toBe('member-erased');
  expect(await tableOf(host)).toEqual(['1 Anonymous 1 1', '2 Anonymous 1 0']);
  await eventually(async () => JSON.stringify(await contentsOf(server)).match(/zenobia|xanthe/gi)).toBe(null);
  expect(await host.verify()).toMatchObject({ status: 'sound', namesConfirmed: 0 });
});

test("an account's key hosts its series and their challenges, and lists the series alone", async () => {
  const { key } = await client.createAccount({ name: 'Ms Okafor' });
  const teacher = new Fairwheel({ url: server.url, createKey: key });
  const host = await teacher.series((await teacher.createSeries({ title: '5 Blue' })).id);
  const week = await host.setChallenge(homework());
  expect([host.role, (await teacher.challenge(week.id)).role, (await week.report()).entrants]).toEqual([
    'host',
    'host',
    [],
  ]);
  const other = await client.createSeries({ title: '6 Red' });
  await teacher.account.addHosted(other.id, other.token);
  expect((await teacher.account.hosted()).hosted.map(({ kind, title }) => `${kind} ${title}`)).toEqual([
    'series 6 Red',
    'series 5 Blue',
  ]);
});

test('a challenge that deals each member other puzzles ranks by misses, unless its series was told otherwise', async () => {
  const sample = { ...homework(), order: 'shuffled', rules: { rounds: 1 } };
  const rankings = [];
  for (const rankBy of [undefined, 'winnings']) {
    const host = await client.createSeries({ title: '5 Blue', rankBy });
    rankings.push((await host.setChallenge(sample)).challenge.rankBy);
  }
  expect(rankings).toEqual(['misses', 'winnings']);
});

test('practice of a shuffled sample draws on the whole list, and a repeat is the same game', async () => {
  const [host] = await aClass({}, []);
  const puzzles = Array.from({ length: 20 }, (_, at) => ({
    answer: 'AB'.repeat(at + 1).replace(/(.{10})(?=.)/g, '$1 '),
  }));
  const week = await host.setChallenge({ title: 'Week 1', puzzles, order: 'shuffled', rules: { rounds: 1 } });
  await closed(week);
  const boardFor = async (key) => {
    const { body } = await api.post(`/challenges/${week.id}/practice`, {}, { token: host.token, key });
    return JSON.stringify(body.game.board);
  };
  const keys = Array.from({ length: 8 }, () => newKey());
  const boards = await Promise.all(keys.map(boardFor));
  expect(new Set(boards).size).toBeGreaterThan(1);
  expect(await Promise.all(keys.map(boardFor))).toEqual(boards);
});

test('a challenge that its host closes before it opens breaks no streak', async () => {
  const [host, ada] = await aClass({}, ['Ada']);
  await aWeek(host, [[ada, 1]]);
  await aWeek(host, [], { ...homework(), opensAt: new Date(Date.now() + 86_400_000).toISOString() });
  expect((await ada.series.me()).streak).toBe(1);
  expect((await host.verify()).status).toBe('sound');
});
