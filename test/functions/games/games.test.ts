import { afterAll, describe, expect, test, vi } from 'vitest';
import { audit } from '../../../domain/audit/audit.ts';
import { apiAt, classicGame, newKey, outcome } from '../../support/http.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
const api = apiAt(server.url);
afterAll(() => server.close());

async function expectSound(game, reason) {
  expect(audit(await game.history())).toMatchObject({ status: 'sound', result: { reason } });
}

describe('each mode is played to its end', () => {
  test('solo', async () => {
    const game = await api.create({
      mode: 'solo',
      players: ['Ada'],
      puzzles: [{ answer: 'Mr Jones' }],
      rules: { wheel: [500] },
    });
    await game.play('spin');
    expect((await game.play('guess', { letter: 'e' })).game).toMatchObject({ board: '__ ___E_', guessesLeft: 5 });
    expect((await game.play('solve', { answer: 'mr jones' })).game.players[0].winnings).toBe(500);
    await expectSound(game, 'solved');
  });

  test("classic, on the players' own tokens", async () => {
    const game = await api.create(classicGame());
    const [ada, ben] = game.players;
    await game.play('spin', undefined, ada);
    await game.play('guess', { letter: 'c' }, ada);
    await game.play('vowel', { letter: 'e' }, ada);
    await game.play('solve', { answer: 'op computer science' }, ada);
    await game.play('pass', undefined, ben);
    expect((await game.play('solve', { answer: 'ap computer science' }, ada)).game).toMatchObject({
      players: [{ winnings: 350 }, { winnings: 0 }],
      result: { winners: [0], answer: 'AP COMPUTER SCIENCE' },
    });
    await expectSound(game, 'solved');
  });

  test('count, from a pack', async () => {
    const game = await api.create({ mode: 'count', players: ['Ada'], pack: 'miniwords' });
    for (const letter of 'alged') if ((await game.current()).status === 'playing') await game.play('guess', { letter });
    expect((await game.current()).result.answer).toMatch(/^(AGE|ALE|ALL|ALLEGED?)$/);
    await expectSound(game, 'filled');
  });

  test('time, won', async () => {
    const game = await api.create({
      mode: 'time',
      players: ['Ada'],
      puzzles: [{ answer: 'all' }],
      rules: { seconds: 600 },
    });
    for (const letter of 'axl') await game.play('guess', { letter });
    await expectSound(game, 'filled');
  });

  test('time, running out with nobody connected', async () => {
    const game = await api.create({ mode: 'time', players: ['Ada'], rules: { seconds: 0.1 } });
    await vi.waitFor(async () => expect((await game.current()).status).toBe('ended'), {
      timeout: 60_000,
      interval: 200,
    });
    await expectSound(game, 'out-of-time');
  });

  test('show, in which exactly one of several simultaneous buzzes wins', async () => {
    const puzzles = ['Quick wit', 'Big top', 'Sky high', 'Spare'].map((answer) => ({ answer }));
    const players = ['Ada', 'Ben', 'Cy', 'Dee'];
    const game = await api.create({
      mode: 'show',
      players,
      puzzles,
      rules: { tossUps: 1, rounds: 1, tileSeconds: 600, buzzSeconds: 600 },
    });
    const buzzes = await Promise.all(game.players.map((player) => game.send('buzz', undefined, player)));
    expect(buzzes.map(outcome).sort()).toEqual(['200', ...Array(3).fill('409 not-your-turn')]);
    await game.play('solve', { answer: 'quick wit' });
    await game.play('solve', { answer: 'big top' });
    for (const letter of 'khgi') await game.play('guess', { letter });
    const { game: ended } = await game.play('solve', { answer: 'sky high' });
    expect(ended.result.winners).toEqual([buzzes.findIndex(({ status }) => status === 200)]);
    await expectSound(game, 'solved');
  });

  test('classic, by bots on the server, which the log marks', async () => {
    const bots = [{ bot: 'expert' }, { bot: 'normal' }];
    const game = await api.create(classicGame({ players: bots, rules: { botSeconds: 0 } }));
    expect(game.players).toEqual([]);
    await vi.waitFor(async () => expect((await game.current()).status).toBe('ended'), {
      timeout: 100_000,
      interval: 200,
    });
    expect(new Set((await game.history()).slice(1).map(({ by }) => by.role))).toEqual(new Set(['bot']));
    await expectSound(game, 'solved');
  });
});

describe('reading', () => {
  test('?version=N is exactly the game that a client saw, on either side of a checkpoint', async () => {
    const game = await api.create(classicGame());
    const seen = [game.game];
    for (const letter of 'cbmdpftghnjrkslqvw') {
      seen.push((await game.play('spin')).game, (await game.play('guess', { letter })).game);
      if (letter === 'k') break;
    }
    while (seen.length < 40) seen.push((await game.play('pass')).game);
    for (const then of seen)
      expect((await api.get(`/games/${game.id}?version=${then.version}`)).body.game).toEqual(then);
    expect(outcome(await api.get(`/games/${game.id}?version=41`))).toBe('404 not-found');
  });

  test('history comes in pages', async () => {
    const game = await api.create(classicGame());
    for (let n = 0; n < 19; n++) await game.play('pass');
    const page = async (query) => {
      const { commits, next } = (await api.get(`/games/${game.id}/history?${query}`)).body;
      return [commits.map(({ version }) => version), next];
    };
    expect(await page('limit=3')).toEqual([[1, 2, 3], 3]);
    expect(await page('after=3&limit=3')).toEqual([[4, 5, 6], 6]);
    expect(await page('after=17&limit=3')).toEqual([[18, 19, 20], null]);
    expect(await page('after=20')).toEqual([[], null]);
    expect(await page('after=9007199254740991')).toEqual([[], null]);
  });

  test('a game that has not changed answers 304 to its ETag', async () => {
    const game = await api.create(classicGame());
    const headers = { 'if-none-match': (await api.get(`/games/${game.id}`)).headers.get('etag') };
    expect((await api.get(`/games/${game.id}`, { headers })).status).toBe(304);
    await game.play('pass');
    expect((await api.get(`/games/${game.id}`, { headers })).status).toBe(200);
  });

  test('the packs are listed by name and size alone', async () => {
    expect((await api.get('/packs')).body.packs).toContainEqual({ name: 'miniwords', language: 'en', size: 5 });
  });
});

describe('secrets', () => {
  test('no reply holds the answer before its round ends, except the reply to the host who looks', async () => {
    const game = await api.create(classicGame({ puzzles: [{ answer: 'Zanzibar' }, { answer: 'Quixotic' }] }));
    const { answer, ...peeked } = await game.play('host/peek');
    expect(answer).toBe('ZANZIBAR');
    expect(JSON.stringify([game, peeked, await game.current(), await game.history()])).not.toMatch(
      /zanzibar|quixotic/i,
    );
    await game.play('host/end');
    expect(JSON.stringify(await game.history())).not.toMatch(/quixotic/i);
  });

  test('each request logs one line, with its game, seat, action and code, and no token, answer or seed', async () => {
    const key = newKey();
    const game = await api.create(classicGame(), { key });
    await game.send('solve', { answer: 'ap computer science' }, game.players[1]);
    const { commit } = await game.play('solve', { answer: 'ap computer science' });
    const lines = server.logs.filter((line) => line.includes(game.id)).map((line) => JSON.parse(line));
    expect(lines.filter(({ status }) => status)).toMatchObject([
      { action: 'create', game: game.id, status: 201 },
      { action: 'solve', game: game.id, role: 'player', seat: 1, status: 409, code: 'not-your-turn' },
      { action: 'solve', game: game.id, role: 'host', seat: 0, status: 200 },
    ]);
    const all = server.logs.join('\n').toLowerCase();
    for (const secret of [game.hostToken, game.players[1].token, key, 'computer', commit.events.at(-1).seed]) {
      expect(all).not.toContain(secret.toLowerCase());
    }
  });
});

test.each([
  ['classic', 'phrases-de'],
  ['count', 'words-de'],
])('a %s game in German, with no puzzles, is dealt from %s', async (mode, pack) => {
  const { body } = await api.post('/games', { mode, players: ['Ada'], language: 'de' });
  expect(body.commit.events[0]).toMatchObject({ language: 'de', pack });
});
