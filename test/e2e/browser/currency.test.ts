import { expect, test } from 'vitest';
import { see } from './hands.ts';
import { PHONE, useRoom } from './room.ts';

const room = useRoom();

test.each([
  ['EUR', '€700', '€1,400'],
  ['points', '700', '1,400 points'],
])('a game in %s has no dollars on its wheel, at its end or in its replay', async (currency, wedge, earned) => {
  const rules = { currency, wheel: [700] };
  const { host } = await room.client.create({
    mode: 'classic',
    players: ['Ada', 'Ben'],
    puzzles: [{ answer: 'Red panda' }],
    rules,
  });
  await host.spin();
  await host.guess('D');
  const page = await room.device(PHONE, `#/board/${host.id}`);
  const shows = async (words) => {
    await see(page, words);
    expect(await page.locator('body').textContent()).not.toMatch(/\$|dollar/);
  };
  await shows(earned);
  expect(new Set(await page.locator('.wedge text').allTextContents())).toEqual(new Set([wedge]));
  await host.solve('red panda');
  await shows('Ada wins!');
  await page.getByRole('link', { name: 'Replay and check' }).click();
  await shows(`Ada won with ${earned}.`);
});
