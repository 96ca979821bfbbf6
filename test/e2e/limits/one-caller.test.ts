// One caller cannot spoil it for the rest, and no limit stops a school.
import pMap from 'p-map';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { from, newAccount } from '../../support/accounts.ts';
import { homework } from '../../support/challenges.ts';
import { apiAt, classicGame, newKey, outcome } from '../../support/http.ts';
import { contentsOf } from '../../support/interruptions.ts';
import { eventually, scratchFolder, shortLivedServer } from '../../support/scratch.ts';
import { startServer } from '../../support/server.ts';

const [SCHOOL, ELSEWHERE] = ['203.0.113.7', '198.51.100.9'].map((address) => ({ headers: from(address) }));
const [createKey, operatorKey] = ['the-create-key-of-this-test', 'the-operator-key-of-this-test'];
const withKey = (name, key) => ({ headers: { ...SCHOOL.headers, [name]: key } });

/** How often each outcome came of `count` requests, 50 at a time. */
async function tally(count, send) {
  const outcomes = await pMap(Array(count).keys(), async (n) => outcome(await send(n)), { concurrency: 50 });
  return Object.fromEntries(
    [...new Set(outcomes)].map((each) => [each, outcomes.filter((one) => one === each).length]),
  );
}

function later(seconds) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + seconds * 1_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

function expectToWait({ status, headers, body }, seconds, words) {
  expect([status, body.code, body.detail]).toEqual([429, 'rate-limited', expect.stringMatching(words)]);
  expect(Number(headers.get('retry-after'))).toSatisfy((wait) => wait <= seconds && wait > seconds - 300);
}

async function challengeOn(options, terms) {
  const server = await shortLivedServer({ operatorKey, ...options });
  const api = apiAt(server.url);
  const set = async () => (await api.post('/challenges', homework(terms), withKey('x-operator-key', operatorKey))).body;
  const { challenge, hostToken } = await set();
  const enter = (name, as, id = challenge.id) => api.post(`/challenges/${id}/entries`, { name }, as);
  const remove = (entrantId) =>
    api.post(`/challenges/${challenge.id}/host/remove`, { entrantId, reason: 'a test' }, { token: hostToken });
  return { server, api, set, challenge, hostToken, enter, remove };
}

describe('entries', () => {
  test('one address makes 200 a day in a challenge, and leaves the other places to everybody else', async () => {
    const { enter, set } = await challengeOn();
    expect(await tally(500, (n) => enter(`Spam ${n}`, SCHOOL))).toEqual({ 201: 200, '429 rate-limited': 300 });
    expectToWait(await enter('Ada', SCHOOL), 86_400, /in a day \(200\).*invitation.*24 hours/);
    expect(outcome(await enter('Ada', ELSEWHERE))).toBe('201');
    expect(outcome(await enter('Ada', SCHOOL, (await set()).challenge.id))).toBe('201');
    later(86_400);
    expect(outcome(await enter('Ben', SCHOOL))).toBe('201');
  });

  test('200 pupils at one address all get in, though each first tries a name that is taken and then taps twice', async () => {
    const { api, challenge, enter } = await challengeOn();
    await enter('Sam', ELSEWHERE);
    const pupil = async (n) => {
      await api.get(`/codes/${challenge.code}`, SCHOOL);
      await enter('Sam', SCHOOL, challenge.code);
      const tap = { ...SCHOOL, key: newKey() };
      return (await Promise.all([1, 2].map(() => enter(`Pupil ${n}`, tap, challenge.code))))[1];
    };
    expect(await tally(200, pupil)).toEqual({ 201: 200 });
  });

  test('`perAddress` changes the limit, a removal gives one back once, and a full challenge costs none', async () => {
    const { challenge, enter, remove } = await challengeOn({}, { perAddress: 2, maxEntrants: 3 });
    expect(challenge.perAddress).toBe(2);
    const ada = (await enter('Ada', SCHOOL)).body;
    await enter('Ben', SCHOOL);
    expect(outcome(await enter('Cy', { ...SCHOOL, token: ada.token }))).toBe('429 rate-limited');
    await Promise.all([1, 2, 3].map(() => remove(ada.entrantId)));
    expect([await enter('Cy', SCHOOL), await enter('Di', SCHOOL), await enter('Di', ELSEWHERE)].map(outcome)).toEqual([
      '201',
      '429 rate-limited',
      '201',
    ]);
    for (const name of ['Ed', 'Flo', 'Gus']) expect(outcome(await enter(name, ELSEWHERE))).toBe('409 challenge-full');
  });

  test("this machine, the create key, the operator key and a host's invitations are not counted, and another's account is", async () => {
    const { api, challenge, hostToken, enter } = await challengeOn({ createKey }, { perAddress: 1 });
    const [host, other] = await Promise.all(
      [1, 2].map(() => newAccount(api, 'Ada', withKey('x-create-key', createKey))),
    );
    await host.send('POST', '/account/hosted', { id: challenge.id, hostToken });
    const uncounted = [
      {},
      withKey('x-create-key', createKey),
      withKey('x-operator-key', operatorKey),
      { ...SCHOOL, token: hostToken },
      withKey('x-create-key', host.key),
    ];
    expect(await tally(10, (n) => enter(`Pupil ${n}`, uncounted[n % 5]))).toEqual({ 201: 10 });
    expect(await tally(2, (n) => enter(`Stranger ${n}`, withKey('x-create-key', other.key)))).toEqual({
      201: 1,
      '429 rate-limited': 1,
    });
  });

  test.each([
    ['2001:db8:0:1::5', '2001:0DB8:0:1:ffff:0:0:9', '429 rate-limited'],
    ['2001:db8::1', '[2001:db8:0:0:1::]:443', '429 rate-limited'],
    ['2001:db8:0:1::5', '2001:db8:0:2::5', '201'],
    ['203.0.113.7', '::ffff:203.0.113.7', '429 rate-limited'],
    ['::ffff:203.0.113.7', '::ffff:203.0.113.8', '201'],
    ['203.0.113.7', '198.51.100.1, 203.0.113.7:5678', '429 rate-limited'],
    ['203.0.113.7', '203.0.113.7, 198.51.100.1', '201'],
  ])('after one from %s, one from %s is %s', async (first, second, expected) => {
    const { enter } = await challengeOn({}, { perAddress: 1 });
    await enter('Ada', { headers: from(first) });
    expect(outcome(await enter('Ben', { headers: from(second) }))).toBe(expected);
  });
});

describe('codes', () => {
  test('after 300 that name nothing, every look-up from that address waits, and ids and moves do not', async () => {
    const { api, challenge, enter } = await challengeOn();
    const game = await api.create({ mode: 'classic' });
    const guess = (n) => api.get(n % 2 ? `/codes/A${n}` : `/challenges/A${n}/standings`, SCHOOL);
    expect(await tally(350, guess)).toEqual({ '404 not-found': 300, '429 rate-limited': 50 });
    for (const path of [`/codes/${game.code}`, `/challenges/${challenge.code}`, `/challenges/${challenge.code}/report`])
      expectToWait(await api.get(path, SCHOOL), 600, /wrong codes.*Wait \d+ minutes/);
    const unhindered = [
      await api.get(`/codes/${game.code}`, ELSEWHERE),
      await api.get(`/codes/${game.code}`),
      await api.get(`/codes/${game.code}`, withKey('x-operator-key', operatorKey)),
      await game.send('join', { name: 'Ada' }, SCHOOL),
      await enter('Ada', SCHOOL),
    ];
    expect(unhindered.map(outcome)).toEqual(['200', '200', '200', '200', '201']);
    later(600);
    expect(outcome(await api.get(`/codes/${game.code}`, SCHOOL))).toBe('200');
  });

  test('a class that copies one wrong code twice, and tries each right one as both kinds, is not stopped', async () => {
    const { api, challenge } = await challengeOn();
    const game = await api.create({ mode: 'classic' });
    const paths = ['/codes/AAAAAA', '/challenges/aaa-aaa', `/codes/${challenge.code}`, `/challenges/${game.code}`];
    expect(await tally(1_200, (n) => api.get(paths[n % 4], SCHOOL))).toEqual({ '404 not-found': 1_200 });
  });

  test('that name something are never counted', async () => {
    const { server, api, challenge } = await challengeOn();
    const game = await api.create({ mode: 'classic' });
    for (const path of [`/codes/${challenge.code}`, `/challenges/${game.code}`, `/codes/${game.code}`])
      await api.get(path, SCHOOL);
    expect(JSON.stringify((await contentsOf(server)).views)).not.toContain('counts#');
  });
});

describe('creating', () => {
  const create = (api, n, as) =>
    n % 10 ? api.post('/games', classicGame(), as) : api.post('/challenges', homework(), as);

  test('where anybody may, an address makes 600 an hour, whatever accounts it has, and a refused request counts nothing', async () => {
    const api = apiAt((await shortLivedServer({ public: true })).url);
    const asAda = withKey('x-create-key', (await newAccount(api)).key);
    expect(await tally(20, () => api.post('/games', classicGame({ puzzles: [{ answer: '123' }] }), SCHOOL))).toEqual({
      '422 invalid-puzzle': 20,
    });
    expect(await tally(620, (n) => create(api, n, n % 3 ? SCHOOL : asAda))).toEqual({
      201: 600,
      '429 rate-limited': 20,
    });
    expectToWait(await create(api, 0, asAda), 3_600, /600 games and challenges an hour/);
    expect([await create(api, 1, ELSEWHERE), await create(api, 1)].map(outcome)).toEqual(['201', '201']);
  });

  test('an account makes 600 an hour, from wherever, and holds up no colleague at its school', async () => {
    const api = apiAt((await shortLivedServer()).url);
    const [ada, ben] = await Promise.all([1, 2].map(() => newAccount(api)));
    const asAda = (n) => ({ headers: { ...ada.headers, ...from(n % 2 ? '203.0.113.7' : `198.51.100.${n % 200}`) } });
    expect(await tally(610, (n) => create(api, n, asAda(n)))).toEqual({ 201: 600, '429 rate-limited': 10 });
    expect(outcome(await create(api, 1, withKey('x-create-key', ben.key)))).toBe('201');
    later(3_600);
    expect(outcome(await create(api, 1, asAda(1)))).toBe('201');
  });

  test('an address makes 20 accounts a day, and a repeat is still answered', async () => {
    const api = apiAt((await shortLivedServer({ public: true })).url);
    const make = (as) => api.post('/accounts', { name: 'Ada' }, as);
    const first = { ...SCHOOL, key: newKey() };
    await make(first);
    expect(await tally(25, () => make(SCHOOL))).toEqual({ 201: 19, '429 rate-limited': 6 });
    expectToWait(await make(SCHOOL), 86_400, /20 accounts a day/);
    expect([await make(first), await make(ELSEWHERE), await make()].map(outcome)).toEqual(['201', '201', '201']);
  });

  test('the SDK says to wait, and asks once', async () => {
    const server = await shortLivedServer();
    const api = apiAt(server.url);
    const { key, send } = await newAccount(api);
    await tally(600, () => send('POST', '/games', classicGame()));
    later(3_590 - (Date.now() - Date.parse((await send('GET', '/account')).body.account.createdAt)) / 1_000);
    const failure = await new Fairwheel({ url: server.url, createKey: key })
      .create(classicGame())
      .catch((error) => error);
    expect(failure).toMatchObject({
      code: 'rate-limited',
      status: 429,
      message: expect.stringMatching(/Wait \d+ seconds/),
    });
    expect(failure.retryAfter).toSatisfy((seconds) => seconds > 0 && seconds <= 30);
    expect(server.logs.filter((line) => line.includes('"rate-limited"'))).toHaveLength(1);
  });
});

test('an address is in no table and no log line, each line has its hash, and a day later no table has that', async () => {
  const data = scratchFolder();
  const server = await startServer({ data, public: true });
  const api = apiAt(server.url);
  const { challenge } = (await api.post('/challenges', homework(), SCHOOL)).body;
  const { game, token } = (await api.post(`/challenges/${challenge.id}/entries`, { name: 'Ada' }, SCHOOL)).body;
  await api.post(`/games/${game.id}/host/start`, {}, { ...SCHOOL, token });
  await api.post(`/games/${game.id}/spin`, {}, SCHOOL);
  for (const path of ['/codes/AAAAAA', `/games/${game.id}`, '/account']) await api.get(path, SCHOOL);
  await api.get(`/games/${game.id}`, ELSEWHERE);
  const callers = server.logs.map((line) => JSON.parse(line)).flatMap(({ status, caller }) => (status ? [caller] : []));
  const [hash] = callers;
  expect(callers).toEqual([...Array(7).fill(hash), expect.stringMatching(new RegExp(`^(?!${hash})[\\da-f]{20}$`))]);
  const stored = JSON.stringify(await contentsOf(server));
  expect([stored.includes(hash), /203\.0\.113/.test(stored + server.logs)]).toEqual([true, false]);
  await server.close();
  later(86_401);
  const next = await shortLivedServer({ data });
  await eventually(async () => JSON.stringify(await contentsOf(next))).not.toContain(hash);
});
