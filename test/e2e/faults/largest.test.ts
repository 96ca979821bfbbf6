// The largest game that the limits allow.
import { expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { apiAt } from '../../support/http.ts';
import { shortLivedServer } from '../../support/scratch.ts';

test('eight seats, 200 of the longest puzzles and 5,000 commits play, verify and lead to one rematch', async () => {
  const { url } = await shortLivedServer();
  const long = (length, n) =>
    [...n.toString(3)]
      .map((digit) => 'АБВ'[digit])
      .join('')
      .padEnd(length, 'Ж');
  const puzzles = Array.from({ length: LIMITS.puzzles }, (_, n) => ({
    answer: long(LIMITS.answer, n),
    category: long(LIMITS.category, n),
    clue: long(LIMITS.clue, n),
  }));
  const players = Array.from({ length: LIMITS.seats }, (_, n) => long(LIMITS.name, n));
  const body = { mode: 'classic', rulesVersion: 2, language: 'ru', puzzles, rules: { rounds: LIMITS.rounds } };
  const game = await apiAt(url).create({ ...body, players });
  let { status } = game.game;
  while (status !== 'ended') ({ status } = (await game.play('pass')).game);

  const host = await new Fairwheel({ url }).open(game.id, { token: game.hostToken });
  expect(await host.verify()).toMatchObject({ status: 'sound', checked: { version: LIMITS.commits } });
  const next = (await host.rematch({ puzzles })).host;
  expect((await new Fairwheel({ url }).game(game.id)).rematch).toBe(next.id);
  await expect(host.rematch({ puzzles })).rejects.toMatchObject({ status: 409 });
});
