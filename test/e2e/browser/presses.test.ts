// A press that was meant counts, and nothing that a player needs is lost or hidden.
import { expect, test } from 'vitest';
import { gesture } from './gesture.ts';
import { answer, button, eventually, gameIdOn, press, ready, see, seeBoard, setUp } from './hands.ts';
import { PHONE, PROJECTOR, useRoom } from './room.ts';

const room = useRoom();

const WORDS = ['Otter', 'Heron', 'Badger', 'Weasel', 'Marten', 'Osprey', 'Falcon'];
const TABLE = { players: ['Ada', 'Ben'], puzzles: WORDS.map((answer) => ({ answer })) };
const show = (rules) => ({
  ...TABLE,
  mode: 'show',
  rules: { tileSeconds: 600, buzzSeconds: 600, bonusSeconds: 600, rounds: 1, ...rules },
});
const CLASSIC = { ...TABLE, mode: 'classic', rules: { wheel: [500] } };

const seatOn = ({ link }, size = PHONE) => room.device(size, link.slice(link.indexOf('#')));
const typed = (page) => page.getByLabel('Your answer').inputValue();
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

test.each([
  ['a letter', { mode: 'time', players: ['Ada'], rules: { seconds: 300, leadSeconds: 6 } }, 'T', 't', 'guess'],
  ['a buzz', show({ leadSeconds: 6 }), 'Buzz', 'Space', 'buzz'],
])('after a countdown, %s counts at once from a hand that started early', async (_, game, control, key, command) => {
  const { host, players } = await room.client.create({ ...TABLE, ...game });
  await host.pause();
  const ada = await seatOn(players[0], PROJECTOR);
  await see(ada, 'The host has paused the game');
  await gesture(ada, async () => {
    await ada.keyboard.press('q');
    await host.resume();
    await ready(ada, control).waitFor();
    await ada.keyboard.press(key);
  });
  await eventually(async () => (await room.client.history(host.id)).at(-1).command.type).toBe(command);
});

test('somebody who keeps pressing is heard within a second', async () => {
  const { host, players } = await room.client.create(show());
  await host.buzz(1);
  const ada = await seatOn(players[0], PROJECTOR);
  await seeBoard(ada, '_____');
  await gesture(ada, async (after) => {
    await ada.keyboard.press('Space');
    await host.solve('not it');
    await button(ada, 'Buzz').waitFor();
    for (let presses = 0; presses < 4; presses++) {
      await after(260);
      await ada.keyboard.press('Space');
    }
  });
  await ada.getByLabel('Your answer').waitFor();
});

test('a half-typed answer outlasts a change in the moves on offer, but not the turn', async () => {
  const { host, players } = await room.client.create(CLASSIC);
  const ada = await seatOn(players[0]);
  await press(ada, 'Solve');
  await ada.getByLabel('Your answer').fill('ott');
  await host.adjust({ seat: 0, amount: 900, reason: 'Enough for a vowel' });
  await see(ada, 'Enough for a vowel');
  expect(await typed(ada)).toBe('ott');
  await host.spin();
  await host.guess('t');
  await seeBoard(ada, '_TT__');
  expect(await typed(ada)).toBe('ott');

  await host.pass();
  await host.pass();
  await see(ada, 'Ben passes.');
  await press(ada, 'Solve');
  expect(await typed(ada)).toBe('');
});

test('Escape closes the answer box', async () => {
  const ada = await seatOn((await room.client.create(CLASSIC)).players[0], PROJECTOR);
  await press(ada, 'Solve');
  await ada.getByLabel('Your answer').press('Escape');
  await eventually(() => focused(ada)).toBe('Spin');
});

test("a wrong answer leaves the bonus round's box empty, and ready for the next", async () => {
  const { host, players } = await room.client.create(show({ tossUps: 0 }));
  await host.solve('otter');
  for (const letter of 'bcda') await host.guess(letter);
  const ada = await seatOn(players[0], PROJECTOR);
  await answer(ada, 'melon');
  await eventually(() => typed(ada)).toBe('');
  await ada.keyboard.type('he');
  expect(await typed(ada)).toBe('he');
});

test('at one screen, a toss-up waits while How to play is open', async () => {
  const page = await room.device(PROJECTOR);
  await setUp(page, { game: 'Show', way: 'At one screen', rules: { 'Seconds between toss-up tiles': 300 } });
  const status = async () => (await room.client.game(gameIdOn(page))).status;
  await press(page, 'How to play');
  await eventually(status).toBe('paused');
  await press(page, 'Close');
  await eventually(status).toBe('playing');
});

test('on a phone, How to play says that a toss-up is running, and gives way to a new one', async () => {
  const { host, players } = await room.client.create(show());
  const ada = await seatOn(players[0]);
  await press(ada, 'How to play');
  await see(ada.getByRole('dialog'), 'The clock is running');
  await host.skip();
  await ada.getByRole('dialog').waitFor({ state: 'detached' });
});

test('Resume takes the focus, and gives it back to the game', async () => {
  const page = await room.device(PROJECTOR);
  await setUp(page, { game: 'Classic', way: 'At one screen' });
  await press(page, 'Host');
  await press(page, 'Pause');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await eventually(() => focused(page)).toBe('Resume');
  await page.keyboard.press('Enter');
  await eventually(() => focused(page)).toBe('Spin');
});

test.each([
  [568, 320],
  [667, 375],
  [844, 320],
])('a phone on its side, %i by %i, shows the news and the called letters', async (width, height) => {
  const { host, players } = await room.client.create({
    ...CLASSIC,
    puzzles: [{ answer: 'Better late than never, they say', category: 'Phrase' }],
  });
  const ada = await seatOn(players[0], { ...PHONE, viewport: { width, height } });
  await button(ada, 'Spin').waitFor();
  await host.spin();
  await host.guess('t');
  await see(ada, "T's");
  for (const part of ['.news', '.called', '.players', '.controls']) {
    const box = await ada.locator(part).boundingBox();
    expect(box?.y + box?.height, part).toBeLessThanOrEqual(height);
  }
});

test.each([
  ['a phone', PHONE, ['Alexandria Montgomery', 'Bo', 'Cy']],
  ['a projector', PROJECTOR, ['Alexandria Montgomery', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Wilhelmina Wordsworth']],
])('%s shows a long name whole', async (_, size, names) => {
  const { players } = await room.client.create({ ...CLASSIC, players: names });
  const page = await seatOn(players[0], size);
  await button(page, 'Spin').waitFor();
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  const cut = await page
    .locator('.player .name, .player bdi')
    .evaluateAll((all) =>
      all
        .filter((name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2)
        .map((name) => name.textContent),
    );
  expect(cut).toEqual([]);
});

test("a phone on its side shows a winner's long name whole", async () => {
  const { host, players } = await room.client.create({ ...CLASSIC, players: ['Wilhelmina Wordsworth', 'Bo'] });
  await host.solve('otter');
  const page = await seatOn(players[0], { ...PHONE, viewport: { width: 568, height: 320 } });
  const name = page.locator('.standings bdi').first();
  await name.waitFor();
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  expect(await name.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(568);
});
