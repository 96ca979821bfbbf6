import { afterAll, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
afterAll(() => server.close());

const puzzles = [{ answer: 'Ox' }, { answer: 'Owl' }];

test.each([
  ['puts a puzzle that these players have had last', {}, 'OWL'],
  ['that allows repeats plays its puzzles as they are sent', { allowRepeats: true }, 'OX'],
])('a rematch %s', async (_, options, answer) => {
  const first = await new Fairwheel({ url: server.url }).create({ mode: 'classic', players: ['Ada'], puzzles });
  await first.host.end();
  const { host } = await first.host.rematch({ puzzles, ...options });
  await host.end();
  expect(host.game.lastRound.answer).toBe(answer);
  expect(await host.verify()).toMatchObject({ status: 'sound' });
});
