// Many phones at one door.
import { ScanCommand } from '@aws-sdk/client-dynamodb';
import { afterAll, describe, expect, test } from 'vitest';
import { apiAt, classicGame, newKey, outcome } from '../../support/http.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
const api = apiAt(server.url);
afterAll(() => server.close());

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));
const teamGame = (rulesVersion) =>
  api.create(classicGame({ players: undefined, teams: ['Red', 'Blue', 'Gold'], rulesVersion }));
const join = (game, body, key) => api.post(`/games/${game.id}/join`, body, { key });

describe.each([1, 2])('in rules version %i', (rulesVersion) => {
  test('a repeated join is one join, however many came between', async () => {
    const game = await teamGame(rulesVersion);
    const key = newKey();
    const first = await join(game, { seat: 0 }, key);
    await game.play('host/start');
    for (let n = 0; n < 40; n++) await game.play('pass');
    const { version } = await game.current();
    const again = await join(game, { seat: 0 }, key);
    expect([again.body.commit, again.body.token]).toEqual([first.body.commit, first.body.token]);
    expect((await game.current()).version).toBe(version);
  });

  test('200 phones at once all get in', async () => {
    const game = await teamGame(rulesVersion);
    const replies = await times(200, (n) => join(game, { seat: n % 3 }, newKey()));
    expect(new Set(replies.map(outcome))).toEqual(new Set(['200']));
    expect(new Set(replies.map(({ body }) => body.token)).size).toBe(3);
    if (rulesVersion === 2) expect((await game.current()).version).toBe(4);
  });

  test('one caller who joins over and over shuts no team out', async () => {
    const game = await teamGame(rulesVersion);
    for (let n = 0; n < 205; n++) await join(game, { seat: 0 }, newKey());
    expect(outcome(await join(game, { seat: 1 }, newKey()))).toBe('200');
    await game.play('host/start');
    await game.play('host/unlock', { seat: 2 });
    expect(outcome(await join(game, { seat: 2 }, newKey()))).toBe('200');
  });

  test('racing rematches make one game', async () => {
    const game = await api.create(classicGame({ rulesVersion }));
    await game.play('host/end');
    const body = { mode: 'classic', previous: game.id, puzzles: [{ answer: 'Next one' }] };
    const replies = await times(3, () => api.post('/games', body, { token: game.hostToken, key: newKey() }));
    const made = replies.filter(({ status }) => status === 201);
    expect(made).toHaveLength(1);
    const { Items } = await server.client.send(new ScanCommand({ TableName: server.names.events }));
    const rematches = Items.filter(
      (item) => item.version.N === '1' && JSON.stringify(item).includes(game.id) && item.gameId.S !== game.id,
    );
    expect(rematches.map(({ gameId }) => gameId.S)).toEqual([made[0].body.game.id]);
  });
});

test('the longest puzzles that the limits allow fit in one request, in any alphabet', async () => {
  const puzzle = (n) => ({
    answer: `${'ЖЖЖЖЖЖЖЖЖ '.repeat(11)}ЖЖЖЖ${[...n.toString(3).padStart(6, '0')].map((digit) => 'АБВ'[digit]).join('')}`,
    category: 'Ж'.repeat(80),
    clue: 'Ж'.repeat(200),
  });
  const body = JSON.stringify({
    mode: 'classic',
    players: ['Ада', 'Бен'],
    language: 'ru',
    puzzles: Array.from({ length: 200 }, (_, n) => puzzle(n)),
  });
  const escaped = body.replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const reply = await api.post('/games', escaped);
  expect(reply.status, reply.text).toBe(201);
});
