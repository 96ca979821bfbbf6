// A daily puzzle, on a clock that the test moves.
import { expect, test, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { apiAt, newKey } from '../../support/http.ts';
import { contentsOf } from '../../support/interruptions.ts';
import { serverAt } from '../../support/moving-clock.ts';
import { eventually } from '../../support/scratch.ts';
import { counted, enrolled, sit, tableOf } from '../../support/series.ts';

const BANK = ['OTTER', 'HERON', 'BADGER', 'WEASEL', 'MARTEN', 'CURLEW'];
const puzzlesOf = (answers) => answers.map((answer) => ({ answer }));
const daily = (fields) => ({
  title: 'Word of the day',
  invited: false,
  timeZone: 'Europe/Warsaw',
  schedule: { every: 'day', at: '06:00', startsOn: '2027-03-01' },
  puzzles: puzzlesOf(BANK),
  ...fields,
});

async function newspaper(now, options) {
  const { server, at } = await serverAt(now, options);
  return { server, at, client: new Fairwheel({ url: server.url }), api: apiAt(server.url) };
}

const daysOf = async (series) =>
  (await series.challenges()).challenges.reverse().map(({ opensAt, status }) => `${opensAt.slice(5, 16)} ${status}`);

async function playToday(member, answer) {
  const [today] = (await member.series.refresh()).open;
  await sit(member, today, 1, [answer]);
  return today;
}

async function countedAll(host) {
  for (const { id, status } of (await host.challenges()).challenges)
    if (status === 'closed') await counted(host, await host.challenge(id));
}

test('each day opens on time across a change of the clocks, and days that the server missed break no streak', async () => {
  const { client, at } = await newspaper('2027-03-27T12:00:00Z');
  const host = await client.createSeries(daily());
  const [ada, ben] = [await enrolled(client, host, 'Ada'), await enrolled(client, host, 'Ben')];
  expect(host.series).toMatchObject({ puzzlesLeft: 5, nextAt: '2027-03-28T04:00:00.000Z', week: '2027-W12' });
  for (const member of [ada, ben]) await playToday(member, 'OTTER');

  await at('2027-03-28T03:56:00Z');
  await eventually(() => daysOf(host)).toEqual(['03-27T12:00 open', '03-28T04:00 upcoming']);
  // No sweeper has run since the hour.
  vi.setSystemTime(Date.parse('2027-03-28T04:00:01Z'));
  await playToday(ada, 'HERON');
  await at('2027-03-28T04:01:00Z');

  // The server sets the next day, and is then off for three.
  await at('2027-03-29T03:57:00Z');
  await eventually(async () => (await daysOf(host)).length).toBe(3);
  await at('2027-04-01T09:00:00Z');
  await eventually(() => daysOf(host)).toEqual([
    '03-27T12:00 closed',
    '03-28T04:00 closed',
    '03-29T04:00 closed',
    '04-01T04:00 open',
  ]);
  await countedAll(host);
  for (const member of [ada, ben]) await playToday(member, 'WEASEL');
  expect([await ada.series.me(), await ben.series.me()]).toMatchObject([{ streak: 3 }, { streak: 1, bestStreak: 1 }]);

  await at('2027-04-02T04:00:30Z');
  await eventually(async () => (await daysOf(host)).slice(3)).toEqual(['04-01T04:00 closed', '04-02T04:00 open']);
  await countedAll(host);
  expect(await tableOf(host)).toEqual(['1 Ada 3 3', '2 Ben 2 2']);
  expect(await tableOf(host, { period: '2027-03' })).toEqual(['1 Ada 2 2', '2 Ben 1 1']);
  expect((await tableOf(host, { period: '2027-W13' })).map((row) => row.slice(2)).sort()).toEqual([
    'Ada 1 1',
    'Ben 1 1',
  ]);
  expect(await (await client.series(host.id)).verify({ period: '2027-04' })).toMatchObject({
    status: 'sound',
    challenges: 1,
    uncounted: [{ number: 5 }],
  });
});

test('a bank that runs out waits, and opens the present day when it is filled, with no puzzle twice', async () => {
  const { client, at } = await newspaper('2027-05-03T12:00:00Z');
  const host = await client.createSeries(daily({ puzzles: puzzlesOf(['Otter', 'otter']) }));
  expect([host.skipped, host.series]).toMatchObject([[1], { status: 'waiting', puzzlesLeft: 0, nextAt: null }]);
  await at('2027-05-05T12:00:00Z');
  await eventually(() => daysOf(host)).toEqual(['05-03T12:00 closed']);
  await expect(host.addPuzzles({ puzzles: puzzlesOf(['OTTER']) })).rejects.toMatchObject({ reason: 'nothing-new' });
  await expect(host.addPuzzles({ puzzles: puzzlesOf(['ЁЖ']) })).rejects.toMatchObject({ field: 'puzzles[0]' });
  expect((await host.addPuzzles({ puzzles: puzzlesOf(BANK.slice(0, 3)) })).skipped).toEqual([0]);
  await eventually(() => daysOf(host)).toEqual(['05-03T12:00 closed', '05-05T04:00 open']);
  expect((await (await host.challenge((await host.refresh()).open[0])).report()).puzzles).toMatchObject([
    { answer: 'HERON' },
  ]);
  await expect(host.setChallenge({ title: 'Extra', puzzles: puzzlesOf(['Vole']) })).rejects.toMatchObject({
    reason: 'series-scheduled',
  });
  expect(await host.end()).toMatchObject({ status: 'ended', nextAt: null });
});

test("a bank from a pack, and one of 2,000, give each day's rounds in turn", async () => {
  const { client, at } = await newspaper('2027-05-03T12:00:00Z');
  const word = (n) =>
    `WORD ${[...n.toString(26)].map((digit) => String.fromCharCode(65 + Number.parseInt(digit, 26))).join('')}`;
  const answers = Array.from({ length: 2_000 }, (_, n) => word(n));
  const host = await client.createSeries(daily({ puzzles: puzzlesOf(answers), rules: { rounds: 30 } }));
  await expect(
    host.addPuzzles({ puzzles: puzzlesOf(answers.slice(0, 31).map((each) => `${each} TOO`)) }),
  ).rejects.toMatchObject({ reason: 'bank-full' });
  await at('2027-05-04T04:00:00Z');
  await eventually(async () => (await host.refresh()).challenges).toBe(2);
  const { puzzles } = await (await host.challenge(host.series.open[0])).report();
  expect(puzzles.map(({ answer }) => answer)).toEqual(answers.slice(30, 60));
  expect(
    (await client.createSeries(daily({ puzzles: undefined, pack: 'phrases' }))).series.puzzlesLeft,
  ).toBeGreaterThan(100);
});

test('what could not work is refused by its field when it is sent', async () => {
  const { api } = await newspaper('2027-05-03T12:00:00Z', { retainDays: 30 });
  const schedule = (fields) => ({ schedule: { ...daily().schedule, ...fields } });
  const cases = [
    [{ timeZone: 'Mars/Olympus' }, 'timeZone'],
    [schedule({ startsOn: '2027-02-30' }), 'schedule.startsOn'],
    [schedule({ at: '24:00' }), 'schedule.at'],
    [schedule({ endsOn: '2027-02-01' }), 'schedule.endsOn'],
    [schedule({ endsOn: '2027-04-01' }), 'schedule.endsOn'],
    [schedule({ endsOn: '2028-06-01' }), 'schedule.endsOn'],
    [{ puzzles: puzzlesOf([...BANK, 'ЁЖ']) }, 'puzzles[6]'],
    [{ mode: 'count', rules: { maxGuesses: 3 } }, 'puzzles[0]'],
    [{ rules: { rounds: 7 } }, 'puzzles'],
    [{ schedule: undefined }, 'puzzles'],
  ];
  const fields = [];
  for (const [fault] of cases) fields.push((await api.post('/series', daily(fault))).body.field);
  expect(fields).toEqual(cases.map(([, field]) => field));
});

test('where games are kept for a limited time, all of a series shares one expiry', async () => {
  const { client, server, at } = await newspaper('2027-05-03T12:00:00Z', { retainDays: 30 });
  const host = await client.createSeries(daily());
  await playToday(await enrolled(client, host, 'Ada'), 'OTTER');
  await at('2027-05-04T04:00:30Z');
  await eventually(() => tableOf(host)).toEqual(['1 Ada 1 1']);
  const own = Object.values(await contentsOf(server))
    .flat()
    .filter(({ pk, gameId }) => !/^(keys#|address-key#|signing-key)/.test((pk ?? gameId).S));
  const expires = String(Math.ceil(Date.parse(host.series.endsAt) / 1_000) + 30 * 86_400);
  expect([...new Set(own.map((item) => item.expires?.N))]).toEqual([expires]);
  expect(host.series.endsAt).toMatch(/^2028-05-02T12/);
});

test("nothing that a member or a stranger can get holds the bank's answers, a ref or another's code", async () => {
  const { client, api, at } = await newspaper('2027-05-03T12:00:00Z');
  const host = await client.createSeries(daily());
  const [ada, ben] = [
    await enrolled(client, host, 'Ada', { ref: 'ada@ref.example' }),
    await enrolled(client, host, 'Ben', { ref: 'ben@ref.example' }),
  ];
  const first = await playToday(ben, 'OTTER');
  await at('2027-05-04T04:00:30Z');
  await eventually(() => tableOf(host)).toEqual(['1 Ben 1 1']);
  await playToday(ben, 'HERON');
  const chance = await host.setChallenge({ replaces: first, members: [ben.memberId], puzzles: puzzlesOf(['DUNLIN']) });
  await at('2027-05-05T03:57:00Z');
  await eventually(async () => (await host.refresh()).challenges).toBe(3);
  const ids = (await host.challenges()).challenges.map(({ id }) => id);
  const paths = [
    ...['', '/members', '/challenges', '/standings', '/me', '/report', '/log'].map(
      (path) => `/series/${host.id}${path}`,
    ),
    ...ids.flatMap((id) => ['', '/standings', '/sealed', '/report'].map((path) => `/challenges/${id}${path}`)),
  ];
  async function allFor(token) {
    const replies = await Promise.all(paths.map((path) => api.get(path, { token })));
    for (const id of ids)
      for (const route of ['entries', 'practice'])
        replies.push(await api.post(`/challenges/${id}/${route}`, {}, { token }));
    return replies.map(({ text }) => text).join('\n');
  }
  const secrets = [...BANK.slice(1, 3), 'DUNLIN', 'ref.example', ben.code, ben.token];
  const found = (text) => secrets.filter((secret) => text.includes(secret));
  expect([found(await allFor()), found(await allFor(ada.token)), found(await allFor(host.token))]).toEqual([
    [],
    [],
    secrets,
  ]);
  await sit(ben, chance.id, 1, ['DUNLIN']);
  const ofChance = await Promise.all(
    paths.filter((path) => path.includes(chance.id)).map((path) => api.get(path, { token: ada.token })),
  );
  expect(ofChance.map(({ text }) => text).join()).not.toMatch(new RegExp(`Ben|${ben.memberId}`));
});

test('adding puzzles again with the same key names the same ones as skipped', async () => {
  const { client, api } = await newspaper('2027-05-03T12:00:00Z');
  const host = await client.createSeries(daily());
  const sending = { token: host.token, key: newKey() };
  const add = () => api.post(`/series/${host.id}/host/puzzles`, { puzzles: puzzlesOf(['Vole', 'Otter']) }, sending);
  const [first, again] = [await add(), await add()];
  expect([first.body.skipped, again.body.skipped, again.body.series.puzzlesLeft]).toEqual([[1], [1], 6]);
});
