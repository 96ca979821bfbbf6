import { createConfig, lintFromString } from '@redocly/openapi-core';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { afterAll, expect, test } from 'vitest';
import { viewOf } from '../../../domain/game/view.ts';
import { EVENTS } from '../../../domain/model/events.ts';
import { timeoutDueAt } from '../../../domain/model/time.ts';
import { routes } from '../../../functions/api/routes.ts';
import { from, spellings } from '../../support/accounts.ts';
import { homework } from '../../support/challenges.ts';
import { untilPast } from '../../support/clock.ts';
import { faultyStream } from '../../support/faulty-stream.ts';
import { apiAt, classicGame, newKey } from '../../support/http.ts';
import { randomGame } from '../../support/random-play.ts';
import { eventually } from '../../support/scratch.ts';
import { startServer } from '../../support/server.ts';

// With no timers and no bots, every commit is the test's own.
faultyStream.deliveries = () => [];
const operatorKey = 'an-operator-key-for-tests';
const server = await startServer({ operatorKey });
afterAll(() => server.close());
const api = apiAt(server.url);
const { text, body: document } = await api.get('/openapi.json');

function validatorOf(spec) {
  const ajv = addFormats(new Ajv2020({ strict: false })).addSchema(spec, 'api');
  return (pointer, value) => {
    const validate = ajv.getSchema(`api#/${pointer.map((part) => part.replaceAll('/', '~1')).join('/')}`);
    expect(validate, pointer.join(' ')).toBeDefined();
    return validate(value) ? [] : validate.errors;
  };
}

/** The document with nothing left open, so that a field or a value that it does not name is an error. */
function closed(_, node) {
  if (node?.['x-extensible-enum']) return { ...node, enum: node['x-extensible-enum'] };
  if (node?.not?.properties) return false;
  return node?.type === 'object' && node.properties ? { additionalProperties: false, ...node } : node;
}

const faults = validatorOf(JSON.parse(text, closed));
const faultsForAClient = validatorOf(document);
const schema = (name) => ['components', 'schemas', name];

test("Redocly's recommended rules find nothing, not even a warning", async () => {
  // The library reads only the text that it is given. Unlike Redocly's command line, it has no telemetry.
  const config = await createConfig({ extends: ['recommended-strict'] });
  const lint = async (source) =>
    (await lintFromString({ source, config })).map(({ message, location }) => `${message} ${location[0].pointer}`);
  expect(await lint(text)).toEqual([]);
  expect(await lint(text.replace('#/components/schemas/Game"', '#/components/schemas/Gone"'))).not.toEqual([]);
});

test('real requests and replies of every route agree with it', async () => {
  const succeeded = new Set();
  const statuses = new Set();
  let id = '';
  async function call(name, status, { body, query = '', values, ...options } = {}) {
    const { method, path } = routes[name];
    const url = path.replace(/\{(\w+)\}/, (_, parameter) => ({ id, ...values })[parameter]) + query;
    const reply = await api.request(method, url, { body, ...options });
    expect(reply.status, `${name}: ${reply.text}`).toBe(status);
    const operation = ['paths', path, method.toLowerCase()];
    const { headers = {}, description } = document.paths[path][method.toLowerCase()].responses[status];
    for (const header of Object.keys(headers)) expect(reply.headers.has(header), header).toBe(true);
    const type = reply.headers.get('content-type')?.split(';')[0];
    if (status !== 304) {
      const pointer = [...operation, 'responses', `${status}`, 'content', type, 'schema'];
      expect(faults(pointer, reply.body ?? reply.text)).toEqual([]);
    }
    if (body) {
      const inRequest = faults([...operation, 'requestBody', 'content', 'application/json', 'schema'], body);
      expect(inRequest.length > 0, name).toBe(status === 400 || status === 413);
    }
    if (status >= 400) expect(description).toContain(`\`${reply.body.code}\``);
    else succeeded.add(name);
    statuses.add(status);
    return reply;
  }

  const puzzles = [{ answer: 'Spare' }, { answer: 'Star Wars', category: 'Films', clue: null }, { answer: 'Last' }];
  const lobby = classicGame({ rulesVersion: 2, players: undefined, puzzles, rules: { rounds: 2, turnSeconds: 600 } });
  const created = (await call('create', 201, { body: lobby, key: newKey() })).body;
  const host = (name, body, status = 200) => call(name, status, { body, token: created.hostToken });
  id = created.game.id;
  await call('code', 200, { values: { code: created.code } });
  const { token } = (await call('join', 200, { body: { name: 'Ada' } })).body;
  await call('join', 200, { body: { name: 'Ben' } });
  await host('bot', { level: 'easy' });
  for (const ruling of ['start', 'unlock', 'lock', 'pause', 'resume', 'skip', 'peek']) await host(ruling);
  await host('remove', { seat: 2 });
  await host('rename', { seat: 1, name: 'Benedict' });
  await host('vowel', { letter: 'a' }, 409);
  await host('spin', { entropy: 'abc', seat: 0 });
  await host('guess', { letter: 'a' }, 422);
  await host('guess', { letter: 's' });
  await host('vowel', { letter: 'a' });
  await host('solve', { answer: 'no' });
  await host('pass');
  await host('turn', { seat: 1 });
  await host('adjust', { seat: 1, amount: 5, reason: 'a slip', account: 'winnings' });
  await host('accept');
  await host('turn', { seat: 8 }, 400);
  await host('solve', { answer: 'a'.repeat(9_000) }, 413);
  await call('spin', 401);
  await call('end', 403, { token });
  await call('timeout', 409);
  await call('leave', 200, { token });
  await host('end');
  await call('create', 201, { body: { mode: 'count', previous: id }, token: created.hostToken });
  const etag = (await call('game', 200)).headers.get('etag');
  await call('game', 304, { headers: { 'if-none-match': etag } });
  await call('game', 404, { query: '?version=999' });
  await call('history', 200);
  await call('history', 400, { query: '?limit=0' });
  await call('result', 200);
  await call('keys', 200);
  await call('health', 200);
  await call('packs', 200);
  await call('openapi', 200);
  const [, file] = /assets\/(main-[^"]+)"/.exec((await call('page', 200)).text);
  await call('asset', 200, { values: { file } });

  const show = await api.create({ mode: 'show', players: ['Ada', 'Ben'] });
  await call('buzz', 200, { values: show, token: show.hostToken, body: { seat: 1 } });
  const timed = await api.create({ mode: 'time', players: ['Ada'], rules: { seconds: 0.01 } });
  await untilPast(timeoutDueAt(timed.game));
  await call('timeout', 200, { values: timed });

  faultyStream.deliveries = () => [0];
  const asOperator = { headers: { 'x-operator-key': operatorKey } };
  const set = (await call('createChallenge', 201, { body: homework({ metadata: { class: '4b' } }), ...asOperator }))
    .body;
  id = set.challenge.id;
  const rule = (name, body) => call(name, 200, { body, token: set.hostToken });
  const entry = (await call('enter', 201, { body: { name: 'Ada', userId: 'u' }, ...asOperator })).body;
  await call('enter', 200, { body: { name: 'Ada', userId: 'u' }, ...asOperator });
  await call('enter', 409, { body: { name: 'ada' } });
  const { entrantId } = (await call('enter', 201, { body: { name: 'Ben' } })).body;
  for (const name of ['start', 'pass']) await call(name, 200, { values: entry.game, token: entry.token });
  await rule('renameEntrant', { entrantId, name: 'Benedict' });
  await rule('linkEntrant', { entrantId });
  await rule('report');
  await rule('removeEntrant', { entrantId, reason: 'a test' });
  await rule('moveChallenge', { closesAt: new Date(Date.now() + 600_000).toISOString() });
  await rule('limitChallenge', { maxEntrants: 5 });
  await rule('closeChallenge');
  await eventually(async () => (await call('challenge', 200)).body.challenge.status).toBe('closed');
  await call('standings', 200, { token: entry.token });
  await call('sealed', 200);
  const { commits } = (await call('history', 200, { values: entry.game })).body;
  expect(commits.at(-1).events[0].type).toBe('EntryOpened');
  await eventually(async () => (await call('results', 200, asOperator)).body.results).toHaveLength(2);

  id = (await call('createChallenge', 201, { body: homework({ mode: 'time', rules: { seconds: 0.01 } }) })).body
    .challenge.id;
  const away = (await call('enter', 201, { body: { name: 'Ada', ref: 's-1' }, ...asOperator })).body;
  const asAway = { values: away.game, token: away.token };
  await call('start', 200, asAway);
  await eventually(async () => (await call('game', 200, asAway)).body.game.actions).toEqual(['next']);
  await call('next', 200, asAway);
  await call('challenge', 200, { token: away.token });
  await call('report', 200, asOperator);

  const live = (await call('createChallenge', 201, { body: homework({ pace: 'host' }) })).body;
  id = live.challenge.id;
  const phone = (await call('enter', 201, { body: { name: 'Ada' } })).body;
  await call('revealPuzzle', 409, { body: { number: 1 }, token: live.hostToken });
  await call('nextPuzzle', 200, { body: { number: 1 }, token: live.hostToken });
  await call('next', 200, { values: phone.game, token: phone.token });
  await call('revealPuzzle', 200, { body: { number: 1 }, token: live.hostToken });
  expect((await call('standings', 200, { token: phone.token })).body.you).toMatchObject({ previousRank: null });
  await call('closeChallenge', 200, { token: live.hostToken });
  await eventually(async () => (await call('challenge', 200)).body.challenge.status).toBe('closed');
  await call('sealed', 200);

  const { key } = (await call('createAccount', 201, { body: { name: 'Ms Lovelace' } })).body;
  const own = (name, body, status = 200) =>
    call(name, status, { body, values: { id: 'week-3' }, headers: { 'x-create-key': key } });
  await own('createAccount', { name: 'Another' }, 403);
  await own('addHosted', { id: set.challenge.id, hostToken: set.hostToken });
  await own('list', undefined, 404);
  const list = spellings({ played: [1], leftOut: [{ puzzle: { answer: '' }, reason: 'Blank' }], expectedVersion: 0 });
  await own('putList', list);
  await own('putList', list, 409);
  await call('sharedList', 200, { values: (await own('shareList')).body });
  for (const name of ['account', 'hosted', 'lists', 'list', 'unshareList', 'deleteList']) await own(name);
  await call('deleteAccount', 200, { headers: { 'x-create-key': (await own('replaceKey')).body.key } });
  await own('account', undefined, 401);
  id = (await call('createChallenge', 201, { body: homework({ perAddress: 1 }) })).body.challenge.id;
  for (const [name, status] of [
    ['Ada', 201],
    ['Ben', 429],
  ])
    await call('enter', status, { body: { name }, headers: from('203.0.113.7') });

  const schedule = { every: 'week', at: '06:00', startsOn: '2020-01-06' };
  const weekly = (await call('createSeries', 201, { body: { title: 'Weekly', schedule, puzzles } })).body;
  await call('addPuzzles', 200, { values: weekly.series, body: { pack: 'phrases' }, token: weekly.hostToken });
  const { series, hostToken } = (await call('createSeries', 201, { body: { title: '5 Blue' } })).body;
  id = series.id;
  const teach = (name, body, status = 200) => call(name, status, { body, token: hostToken });
  const { memberId, ...ada } = (await teach('addMember', { name: 'Ada', ref: 's-1' }, 201)).body;
  await teach('addMember', { name: 'Ada', ref: 's-1' });
  await call('signIn', 200, { body: { code: ada.code } });
  await call('signIn', 404, { body: { code: 'CCCC-CCCC-CCCC' } });
  const week = (await teach('createChallenge', homework({ seriesId: id }), 201)).body.challenge;
  const sitting = (await call('enter', 201, { values: week, token: ada.token })).body;
  for (const name of ['start', 'pass']) await call(name, 200, { values: sitting.game, token: sitting.token });
  await call('me', 200, { token: ada.token });
  await call('closeChallenge', 200, { values: week, token: hostToken });
  await eventually(async () => (await call('seriesStandings', 200, { token: ada.token })).body.standings).toHaveLength(
    1,
  );
  await call('result', 200, { values: sitting.game });
  await call('practice', 201, { values: week, token: ada.token });
  await call('me', 200, { token: ada.token });
  for (const name of ['series', 'members', 'gradebook', 'seriesChallenges']) await teach(name);
  await teach('renameMember', { memberId, name: 'Ada L' });
  for (const name of ['linkMember', 'removeMember']) await teach(name, { memberId });
  for (const name of ['eraseSeries', 'endSeries', 'seriesFacts']) await teach(name);

  expect([...succeeded].sort()).toEqual(Object.keys(routes).sort());
  expect([...statuses].sort()).toEqual([200, 201, 304, 400, 401, 403, 404, 409, 413, 422, 429]);
});

test("commits and games of every mode, with every type of event but an entry's own, agree with it", () => {
  const types = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const table = randomGame(seed);
    table.send({ type: 'rematch', gameId: 'a'.repeat(32) });
    for (const { commit, state } of JSON.parse(JSON.stringify(table.frames))) {
      expect(faults(schema('Commit'), commit), JSON.stringify(commit)).toEqual([]);
      expect(faults(schema('Game'), viewOf(state))).toEqual([]);
      for (const { type } of commit.events) types.add(type);
    }
  }
  expect([...types].sort()).toEqual(
    Object.keys(EVENTS)
      .filter((type) => type !== 'EntryOpened')
      .sort(),
  );
});

test.each([
  ['Event', { type: 'Confetti', colour: 'red' }],
  ['Event', { type: 'Passed', seat: 0, gladly: true }],
  ['Command', { type: 'dance' }],
  ['ProblemCode', 'too-loud'],
  ['Action', 'dance'],
  ['RoundKind', 'speed'],
])('%s is open to %j', (name, value) => {
  expect(faultsForAClient(schema(name), value)).toEqual([]);
  expect(faults(schema(name), value)).not.toEqual([]);
});

test('a known event is still held to its own fields', () => {
  expect(faultsForAClient(schema('Event'), { type: 'Spun', seat: 0 })).not.toEqual([]);
});
