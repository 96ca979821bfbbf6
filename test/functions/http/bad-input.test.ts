import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { hasBody } from '../../../functions/api/route.ts';
import { routes } from '../../../functions/api/routes.ts';
import { newAccount } from '../../support/accounts.ts';
import { apiAt, classicGame, outcome } from '../../support/http.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
const api = apiAt(server.url);
afterAll(() => server.close());

const long = (length) => 'a'.repeat(length);
const withRules = (rules) => classicGame({ rules });
const withPuzzle = (puzzle) => classicGame({ puzzles: [{ answer: 'ok' }, puzzle] });

describe('a bad create is refused by name', () => {
  test.each([
    [{}, '400 invalid-request', '"mode" is required'],
    [{ mode: 'chess' }, '400 invalid-request', '"mode" must be one of'],
    [classicGame({ seed: 'ab' }), '400 invalid-request', '"seed" is not a known field'],
    [classicGame({ constructor: 1 }), '400 invalid-request', '"constructor" is not a known field'],
    [classicGame({ players: [] }), '400 invalid-request', '"players"'],
    [classicGame({ players: [...'ABCDEFGHI'] }), '400 invalid-request', '"players"'],
    [classicGame({ players: ['Ada', long(33)] }), '400 invalid-request', '"players[1]" must be at most 32'],
    [classicGame({ players: ['\u202eadA'] }), '400 invalid-request', 'direction-changing'],
    [classicGame({ players: ['A\nda'] }), '400 invalid-request', 'control'],
    [classicGame({ players: [' \u200b'] }), '400 invalid-request', 'blank'],
    [classicGame({ players: ['\ud800'] }), '400 invalid-request', 'well-formed'],
    [classicGame({ players: ['Ada', 'ADA'] }), '409 name-taken', 'twice'],
    [classicGame({ players: [{ bot: 'godlike' }] }), '400 invalid-request', '"players[0]'],
    [classicGame({ teams: ['Red'] }), '400 invalid-request', 'together'],
    [classicGame({ pack: 'songs' }), '400 invalid-request', 'together'],
    [{ mode: 'solo', pack: '../packs' }, '400 invalid-request', '"pack"'],
    [{ mode: 'solo', language: 'it' }, '400 invalid-request', 'Send "puzzles"'],
    [{ mode: 'solo', rules: [] }, '400 invalid-request', '"rules" must be an object'],
    [withRules({ wheel: [] }), '400 invalid-request', '"rules.wheel"'],
    [withRules({ wheel: Array(73).fill(1) }), '400 invalid-request', '"rules.wheel"'],
    [withRules({ wheel: [1_000_001] }), '400 invalid-request', '"rules.wheel[0]"'],
    [withRules({ wheel: [0, 'bankrupt'] }), '400 invalid-request', 'at least one amount'],
    [withRules({ turnSeconds: 601 }), '400 invalid-request', '"rules.turnSeconds"'],
    [withRules({ maxGuesses: 5 }), '400 invalid-request', '"rules.maxGuesses" is not a rule of classic'],
    [withRules({ toString: 5 }), '400 invalid-request', '"rules.toString"'],
    [withRules({ rounds: 2 }), '400 invalid-request', 'needs 2 puzzles'],
    [classicGame({ puzzles: Array(201).fill({ answer: 'a' }) }), '400 invalid-request', '"puzzles"'],
    [withPuzzle({ answer: long(121) }), '400 invalid-request', '"puzzles[1].answer"'],
    [withPuzzle({ answer: 'a', clue: long(201) }), '400 invalid-request', '"puzzles[1].clue"'],
    [withPuzzle({ answer: '1984' }), '422 invalid-puzzle', 'no letter'],
    [withPuzzle({ answer: 'snake_case' }), '422 invalid-puzzle', '"_"'],
    [withPuzzle({ answer: 'Łódź' }), '422 invalid-puzzle', '"pl"'],
    [withPuzzle({ answer: long(2_560 * 1024) }), '413 too-large', '2560 KB'],
  ])('%#', async (body, expected, named) => {
    const reply = await api.post('/games', body);
    expect([outcome(reply), reply.body.detail]).toEqual([expected, expect.stringContaining(named)]);
    expect(reply.headers.get('content-type')).toBe('application/problem+json');
  });
});

describe('a bad command is refused by name, and appends nothing', () => {
  test.each([
    ['guess', undefined, {}, '400 invalid-request', '"letter" is required'],
    ['guess', { letter: 7 }, {}, '400 invalid-request', '"letter" must be text'],
    ['guess', '{"letter":', {}, '400 invalid-request', 'not JSON'],
    ['guess', new Uint8Array([0x22, 0xff, 0x22]), {}, '400 invalid-request', 'UTF-8'],
    ['spin', '[]', {}, '400 invalid-request', 'object'],
    ['spin', '{"__proto__":{"seat":1}}', {}, '400 invalid-request', '"__proto__"'],
    ['spin', { entropy: 'é' }, {}, '400 invalid-request', '"entropy"'],
    ['spin', { entropy: long(65) }, {}, '400 invalid-request', '"entropy"'],
    ['spin', { late: true }, {}, '400 invalid-request', '"late"'],
    ['spin', { expectedVersion: 1.5 }, {}, '400 invalid-request', '"expectedVersion"'],
    ['spin', {}, { key: 'short' }, '400 invalid-request', 'Idempotency-Key'],
    ['solve', { answer: '\u001b[2J' }, {}, '400 invalid-request', 'control'],
    ['solve', { answer: long(8 * 1024) }, {}, '413 too-large', '8 KB'],
    ['solve', { answer: ' ?! ', seat: 1 }, {}, '400 invalid-request', 'a letter or a digit'],
    ['host/adjust', { seat: 0, amount: 5 }, {}, '400 invalid-request', '"reason"'],
    ['timeout', undefined, {}, '409 not-due', 'deadline'],
    // The order of checks: form, token, expectedVersion, turn, what is open, money, letter.
    ['vowel', { letter: 7, expectedVersion: 9 }, { token: null }, '400 invalid-request', '"letter"'],
    ['vowel', { letter: '7', expectedVersion: 9 }, { token: null }, '401 unauthorized', 'token'],
    ['vowel', { letter: '7', expectedVersion: 9, seat: 1 }, {}, '409 stale-version', 'version 1'],
    ['guess', { letter: '7', seat: 1 }, {}, '409 not-your-turn', 'Ada'],
    ['guess', { letter: '7' }, {}, '409 not-allowed-now', 'Spin'],
    ['vowel', { letter: '7' }, {}, '409 insufficient-funds', '$250'],
  ])('%#: %s', async (route, body, options, expected, named) => {
    const game = await api.create(classicGame());
    const reply = await game.send(route, body, options);
    expect([outcome(reply), reply.body.detail]).toEqual([expected, expect.stringContaining(named)]);
    expect((await game.current()).version).toBe(1);
  });
});

test.each(['?version=0', '?version=x', '?version=1&version=2', '/history?limit=201', '/history?after=-1'])(
  'a bad query is refused by name: %s',
  async (query) => {
    const reply = await api.get(`/games/${(await api.create(classicGame())).id}${query}`);
    expect([outcome(reply), reply.body.detail]).toEqual([
      '400 invalid-request',
      expect.stringContaining(/\?(\w+)/.exec(query)[1]),
    ]);
  },
);

test('a body is JSON whatever its content type, and may start with a BOM', async () => {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const game = await api.create(`\ufeff${JSON.stringify(classicGame({ players: ['Zoë'] }))}`, { headers });
  expect(game.players[0].name).toBe('Zoë');
});

describe('whatever the body, headers or query, the reply is never a 500', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 8 }),
    fc.constantFrom(
      'c',
      'e',
      'Ada',
      'easy',
      'classic',
      'show',
      'solo',
      'songs',
      'tr',
      'bank',
      '',
      '\ud800',
      'constructor',
    ),
  );
  const number = fc.oneof(fc.integer({ min: -1, max: 9 }), fc.constantFrom(0.5, 600, 1e6, 1e21, -1e308));
  const leaf = fc.oneof(text, number, fc.boolean(), fc.constant(null));
  const anything = fc.oneof(leaf, leaf, fc.array(leaf, { maxLength: 3 }), fc.jsonValue({ maxDepth: 2 }));
  const headerText = fc.stringMatching(/^[!-~]{0,40}$/);
  const headerNames = [
    'authorization',
    'idempotency-key',
    'content-type',
    'if-none-match',
    'x-create-key',
    'accept-encoding',
  ];
  const someOf = (names, value) =>
    fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 2, noNullPrototype: true });
  const rules = someOf(
    ['wheel', 'rounds', 'seconds', 'turnSeconds', 'maxGuesses', 'tossUps', 'topAmounts', 'leadSeconds'],
    anything,
  );

  /** Bodies that are mostly the right shape, so that they get past the edge and into the rules. */
  function plausibleBody(name) {
    if (name === 'create' || name === 'createChallenge') {
      const puzzles = fc.array(fc.record({ answer: text, clue: anything }, { requiredKeys: ['answer'] }), {
        maxLength: 2,
      });
      const fields = {
        mode: fc.constantFrom('solo', 'classic', 'count', 'time', 'show'),
        players: fc.array(text, { maxLength: 2 }),
      };
      if (name === 'createChallenge')
        return fc.record(
          { title: text, mode: fields.mode, rules, puzzles, closesAt: text, maxEntrants: number },
          { requiredKeys: ['title'] },
        );
      return fc.record({ ...fields, rules, puzzles, language: text, previous: text }, { requiredKeys: ['mode'] });
    }
    const fields = Object.keys(routes[name].input.entries).filter((field) => field !== 'expectedVersion');
    const value = (field) => (['seat', 'amount'].includes(field) ? number : text);
    return fc.record(Object.fromEntries(fields.map((field) => [field, value(field)])), { requiredKeys: [] });
  }

  test.each(Object.entries(routes))('%s', async (name, { method, path }) => {
    const games = path.startsWith('/challenges/')
      ? [await api.post('/challenges', { title: 'A' }).then(({ body }) => ({ ...body, id: body.challenge.id }))]
      : await Promise.all(
          [classicGame(), { mode: 'show' }, { mode: 'show', players: ['A', 'B'] }].map((body) => api.create(body)),
        );
    const body = !hasBody({ method })
      ? fc.constant(undefined)
      : fc.oneof({ weight: 5, arbitrary: plausibleBody(name) }, fc.json(), fc.uint8Array(), text);
    const { key } = await newAccount(api);
    const requests = fc.record({
      game: fc.constantFrom(...games),
      stranger: fc.option(headerText, { freq: 2 }),
      body,
      headers: fc.oneof(fc.constant({}), someOf(headerNames, headerText)),
      query: someOf(['version', 'after', 'limit', 'x'], fc.oneof(headerText, number.map(String))),
    });
    await fc.assert(
      fc.asyncProperty(requests, async ({ game, stranger, body, headers, query }) => {
        const odd = encodeURIComponent(stranger ?? game.code ?? 'x');
        const target = path.replace('{id}', stranger?.length > 8 ? odd : game.id).replace(/\{.+\}/, odd);
        const token = name === 'leave' ? game.players[0]?.token : game.hostToken;
        const asAccount = path.startsWith('/account/') && { 'x-create-key': key };
        const reply = await api.request(method, `${target}?${new URLSearchParams(query)}`, {
          body,
          headers: { ...asAccount, ...headers },
          token,
        });
        expect(reply.status, reply.text).toBeLessThan(500);
      }),
      { seed: 2027, numRuns: name === 'create' ? 200 : 50 },
    );
  });
});
