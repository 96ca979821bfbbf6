// Every route, tried as every kind of caller.
import { afterAll, describe, expect, test } from 'vitest';
import { DEPLOYMENT } from '../../../functions/adapters/dynamodb/rows.ts';
import { routeKey } from '../../../functions/api/route.ts';
import { routes } from '../../../functions/api/routes.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { from, newAccount, spellings } from '../../support/accounts.ts';
import { homework } from '../../support/challenges.ts';
import { apiAt, classicGame } from '../../support/http.ts';
import { startServer } from '../../support/server.ts';

const [createKey, operatorKey] = ['the-create-key-of-this-test', 'the-operator-key-of-this-test'];
const servers = {
  closed: await startServer({ operatorKey }),
  keyed: await startServer({ operatorKey, createKey }),
  public: await startServer({ operatorKey, public: true }),
};
afterAll(() => Promise.all(Object.values(servers).map((server) => server.close())));

/**
 * The table's columns. All but `local` are on another machine. `owner` is the account that has the challenge and the
 * list, `other` is another, `stale` is the owner's last key, and `off` is a disabled account that hosts the challenge.
 * `seat` and `host` hold the game's tokens, and `entrant` and `setter` the challenge's, or on a series a member's and its host's.
 */
const CALLERS = 'nobody local create operator stale off other seat host entrant setter owner'.split(' ');

/** `in` is any answer but a refusal of the caller or of the request's form. */
const TABLE = `
                                                 nobody local create operator stale off other seat host entrant setter owner
  closed: create createChallenge createSeries       401    in    401       in   401 401    in  401  401     401    401    in
  keyed:  create createChallenge createSeries       401   401     in       in   401 401    in  401  401     401    401    in
  public: create createChallenge createSeries        in    in     in       in   401 401    in   in   in      in     in    in
  closed: createAccount                             401    in    401       in   401 401   403  401  401     401    401   403
  keyed:  createAccount                             401   401     in       in   401 401   403  401  401     401    401   403
  public: createAccount                              in    in     in       in   401 401   403   in   in      in     in   403
  game history result code join timeout              in    in     in       in    in  in    in   in   in      in     in    in
  keys health packs openapi page asset sharedList    in    in     in       in    in  in    in   in   in      in     in    in
  spin guess vowel solve pass buzz                  401   401    401      401   401 401   401   in   in     401    401   401
  leave next                                        401   401    401      401   401 401   401   in  403     401    401   401
  start pause turn adjust accept skip remove        401   401    401      401   401 401   401  403   in     401    401   401
  rename lock unlock peek bot end resume            401   401    401      401   401 401   401  403   in     401    401   401
  challenge standings sealed enter                   in    in     in       in   401 401    in  401  401      in     in    in
  invited: enter                                    401   401    401       in   401 401   401  401  401     403     in    in
  hidden: sealed                                    401   401    401      401   401 401   403  401  401     403     in    in
  report                                            401   401    401       in   401 401   403  401  401     403     in    in
  closeChallenge moveChallenge limitChallenge       401   401    401      401   401 401   403  401  401     403     in    in
  live: nextPuzzle revealPuzzle                     401   401    401      401   401 401   403  401  401     403     in    in
  removeEntrant renameEntrant linkEntrant           401   401    401      401   401 401   403  401  401     403     in    in
  of-series: createChallenge                        401   401    401      401   401 401   403  401  401     403     in    in
  series seriesChallenges seriesStandings            in    in     in       in   401 401    in  401  401      in     in    in
  seriesFacts                                        in    in     in       in   401 401    in  401  401      in     in    in
  signIn                                             in    in     in       in    in  in    in   in   in      in     in    in
  addMember                                         401   401    401       in   401 401   401  401  401     403     in    in
  of-series: enter                                  401   401    401      401   401 401   401  401  401      in    403   403
  of-series: practice                               401   401    401       in   401 401   401  401  401      in     in    in
  me                                                401   401    401      401   401 401   401  401  401      in    403   401
  members gradebook                                 401   401    401       in   401 401   403  401  401     403     in    in
  renameMember linkMember removeMember              401   401    401      401   401 401   403  401  401     403     in    in
  addPuzzles endSeries eraseSeries                  401   401    401      401   401 401   403  401  401     403     in    in
  account replaceKey deleteAccount                  401   401    401      401   401 401    in  401  401     401    401    in
  hosted addHosted lists putList                    401   401    401      401   401 401    in  401  401     401    401    in
  list deleteList shareList unshareList             401   401    401      401   401 401   404  401  401     401    401    in
  results                                           401   401    401       in   401 401   401  401  401     401    401   401
`;

const TERMS = { invited: { invited: true }, hidden: { leaderboard: false }, live: { pace: 'host' } };

const [heading, ...lines] = TABLE.trim()
  .split('\n')
  .map((line) => line.trim().split(/ +/));
const cases = lines.flatMap((cells) => {
  const where = cells[0].endsWith(':') ? cells.shift().slice(0, -1) : 'keyed';
  const expected = cells.splice(-CALLERS.length);
  return cells.map((name) => ({ name, where, expected }));
});

/** A game, a challenge and a list of their own for one route, and each caller's headers. */
async function worldOn(server, terms, isOfSeries = false) {
  const api = apiAt(server.url);
  const asOperator = { headers: { 'x-operator-key': operatorKey } };
  const [first, other, off] = await Promise.all(
    ['Owner', 'Other', 'Off'].map((name) => newAccount(api, name, asOperator)),
  );
  const game = await api.create(classicGame({ players: undefined }), asOperator);
  const seat = await game.play('join', { name: 'Ada' });
  const schedule = { every: 'day', at: '00:00', startsOn: '2020-01-01' };
  const made = await (isOfSeries
    ? first.send('POST', '/series', { title: 'Daily', schedule, puzzles: [{ answer: 'Otter' }] })
    : first.send('POST', '/challenges', homework(terms)));
  const { series, challenge = { id: series.open[0] }, hostToken } = made.body;
  const door = isOfSeries ? `/series/${series.id}/members` : `/challenges/${challenge.id}/entries`;
  const entry = (await api.post(door, { name: 'Ada' }, { token: hostToken })).body;
  const spare = isOfSeries && (await api.post(door, { name: 'Cy' }, { token: hostToken })).body;
  await off.send('POST', '/account/hosted', { id: (series ?? challenge).id, hostToken });
  const disabled = (was) => ({ ...was, disabledAt: new Date().toISOString() });
  await storesOf(server).rows('accounts').update(DEPLOYMENT, off.id, disabled, UNHURRIED);
  await first.put('week-3', spellings());
  const { shareId } = (await first.send('POST', '/account/lists/week-3/share')).body;
  const { key } = (await first.send('POST', '/account/key')).body;
  const bearer = (token) => ({ authorization: `Bearer ${token}` });
  const own = {
    create: { 'x-create-key': createKey },
    operator: asOperator.headers,
    stale: first.headers,
    off: off.headers,
    other: other.headers,
    owner: { 'x-create-key': key },
    seat: bearer(seat.token),
    host: bearer(game.hostToken),
    entrant: bearer(entry.token),
    setter: bearer(hostToken),
  };
  const { entrantId } = entry;
  const [, file] = /assets\/(main-[^"]+)"/.exec((await api.get('/')).text);
  return {
    api,
    headersOf: (caller) => (caller === 'local' ? {} : { ...from('203.0.113.7'), ...own[caller] }),
    ids: {
      games: game.id,
      codes: game.code,
      challenges: challenge.id,
      series: series?.id,
      account: 'week-3',
      lists: shareId,
      assets: file,
    },
    bodies: {
      create: classicGame(),
      createChallenge: homework({ seriesId: series?.id }),
      createSeries: { title: 'New' },
      addMember: { name: 'Ben' },
      signIn: { code: entry.code },
      renameMember: { memberId: spare.memberId, name: 'Cy L' },
      linkMember: { memberId: spare.memberId },
      removeMember: { memberId: spare.memberId },
      createAccount: { name: 'New' },
      join: { name: 'Ben' },
      enter: isOfSeries ? {} : { name: 'Ben' },
      guess: { letter: 't' },
      vowel: { letter: 'a' },
      solve: { answer: 'no' },
      buzz: { seat: 0 },
      turn: { seat: 0 },
      remove: { seat: 0 },
      rename: { seat: 0, name: 'Ada L' },
      adjust: { seat: 0, amount: 1, reason: 'a slip' },
      bot: { level: 'easy' },
      nextPuzzle: { number: 1 },
      revealPuzzle: { number: 1 },
      moveChallenge: { closesAt: new Date(Date.now() + 600_000).toISOString() },
      limitChallenge: { maxEntrants: 1 },
      removeEntrant: { entrantId, reason: 'a test' },
      renameEntrant: { entrantId, name: 'Ada L' },
      linkEntrant: { entrantId },
      addHosted: { id: challenge.id, hostToken },
      putList: spellings({ expectedVersion: 0 }),
    },
  };
}

test('the table has every route and every caller', () => {
  expect(heading).toEqual(CALLERS);
  expect([...new Set(cases.map(({ name }) => name))].sort()).toEqual(Object.keys(routes).sort());
});

test.each(cases)('$where: $name', async ({ name, where, expected }) => {
  const { method, path } = routes[name];
  const isOfSeries = where === 'of-series' || /^\/(series|members)\//.test(path);
  const { api, headersOf, ids, bodies } = await worldOn(servers[where] ?? servers.keyed, TERMS[where], isOfSeries);
  // Whoever is let in second has other puzzles to add.
  const bodyFor = (caller) => (name === 'addPuzzles' ? { puzzles: [{ answer: caller }] } : bodies[name]);
  const url = path.replace(/\{\w+\}/, ids[path.split('/')[1]]);
  const answers = {};
  for (const caller of CALLERS) {
    const { status } = await api.request(method, url, { body: bodyFor(caller), headers: headersOf(caller) });
    answers[caller] = [200, 201, 409].includes(status) ? 'in' : String(status);
  }
  expect(answers, routeKey(routes[name])).toEqual(
    Object.fromEntries(CALLERS.map((caller, at) => [caller, expected[at]])),
  );
});

describe('on a challenge', () => {
  test('an account that hosts it is its host, unless a token says otherwise', async () => {
    const { api, headersOf, ids } = await worldOn(servers.keyed);
    const roleOf = async (...callers) =>
      (await api.get(`/challenges/${ids.challenges}`, { headers: Object.assign({}, ...callers.map(headersOf)) })).body
        .role;
    const askers = [['owner'], ['other'], ['create'], ['owner', 'entrant'], ['other', 'setter'], ['stale', 'entrant']];
    expect(await Promise.all(askers.map((callers) => roleOf(...callers)))).toEqual([
      'host',
      'anyone',
      'anyone',
      'entrant',
      'host',
      'entrant',
    ]);
  });
});

test.each([
  ['closed', {}, 'needs-account', 'admin accounts add'],
  ['keyed', {}, 'needs-create-key', 'Ask whoever runs it'],
  ['public', { 'x-create-key': 'fwk_0123456789abcdef_cut-short' }, 'bad-account-key', 'can give you a new one'],
])('a refusal on a %s server says what to do next', async (where, key, reason, advice) => {
  const { body } = await apiAt(servers[where].url).post('/games', classicGame(), {
    headers: { ...from('203.0.113.7'), ...key },
  });
  expect(body).toMatchObject({ code: 'unauthorized', reason, detail: expect.stringContaining(advice) });
});
