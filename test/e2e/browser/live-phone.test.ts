// A live challenge on a pupil's phone. The host is played through the SDK.
import { expect, test } from 'vitest';
import { closed, homework } from '../../support/challenges.ts';
import { button, confirm, eventually, press, see, seeBoard, solve } from './hands.ts';
import { expectAccessible, useRoom } from './room.ts';

const room = useRoom();

const SMALL = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
const LIVE = homework({ pace: 'host', roundSeconds: 600 });

const addressOf = ({ link }) => link.slice(link.indexOf('#'));
const textOf = (page) => page.locator('body').innerText();

test('a phone follows a whole game with no press between puzzles, on one socket', async () => {
  const host = await room.client.createChallenge({ ...LIVE, rules: { wheel: [500] } });
  const [sockets, asked] = [[], []];
  const page = await room.device(SMALL, `#/challenge/${host.challenge.code}`, {
    before: (page) => page.on('websocket', (socket) => sockets.push(socket)).on('request', (r) => asked.push(r.url())),
  });
  await page.getByLabel('Your name').fill('Ada');
  await expectAccessible(page);
  await press(page, 'Enter');
  await see(page, "You're in!");
  await host.rename((await host.report()).entrants[0].entrantId, 'Ada L');
  await see(page, 'Ada L');
  await expectAccessible(page);
  const ben = await host.enter({ name: 'Ben' });

  await host.next(1);
  await ben.game.next();
  await see(page, 'Get ready for puzzle 1.');
  await expectAccessible(page);
  await press(page, 'Solve');
  await page.getByLabel('Your answer').fill('sea ot');
  await expectAccessible(page);
  await ben.game.solve('sea otter');
  await host.reveal(1);
  for (const text of ['Time ran out.', 'SEA OTTER', 'You are number 2 of 2.', /1 puzzle behind .Ben/])
    await see(page, text);
  expect(await button(page, 'Say it').count()).toBe(0);
  await expectAccessible(page);

  await host.next(2);
  await press(page, 'Spin');
  await button(page, 'F').waitFor();
  await expectAccessible(page);
  await press(page, 'F');
  await seeBoard(page, '__FF__');
  await expectAccessible(page);
  await press(page, 'Solve');
  expect(await page.getByLabel('Your answer').inputValue()).toBe('');
  await page.getByLabel('Your answer').fill('puffin');
  await press(page, 'Say it');
  await see(page, 'You solved it, for $1,000!');
  expect(await page.content()).not.toMatch(/puffin/i);
  await expectAccessible(page);
  await host.reveal(2);
  await see(page, 'Up 1 place!');
  await expectAccessible(page);

  await host.next(3);
  await confirm(page, 'Give up');
  await see(page, 'Not this time.');
  await host.reveal(3);
  await see(page, 'You have solved 1 of 3.');
  expect(sockets).toHaveLength(1);
  expect(asked.filter((url) => /standings|timeout|history/.test(url)).map((url) => url.split('/').at(-1))).toEqual(
    Array(3).fill('standings?limit=1'),
  );

  await closed(host);
  await see(page, 'You came number 1 of 2.');
  await see(page.getByRole('list', { name: 'Your puzzles' }), 'NARWHAL');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Replay and check' }).click();
  await page.locator('.verdict.sound').waitFor();
});

test('a late phone asks again for a puzzle that it failed to get, and a second tab does no harm', async () => {
  room.tolerate(/status of 40[39]/);
  const host = await room.client.createChallenge({ ...LIVE, invited: true, leaderboard: false });
  const [ada, ben] = [await host.enter({ name: 'Ada' }), await host.enter({ name: 'Ben' })];
  await host.next(1);
  await host.reveal(1);
  await host.next(2);
  await ben.game.next();
  const page = await room.device(SMALL, addressOf(ada), {
    before: (page) =>
      page.route('**/next', (route) => route.fulfill({ status: 403, body: 'Sign in to the Wi-Fi' }), { times: 2 }),
  });
  await seeBoard(page, '______');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await ben.game.solve('puffin');
  await solve(other, 'puffin');
  await see(other, 'You solved it');
  await host.reveal(2);
  for (const text of ['You solved it', 'You are number 2 of 2.']) await see(page, text);
  expect(await textOf(page)).not.toContain('Ben');

  await host.next(3);
  for (const tab of [page, other]) await seeBoard(tab, '_______');
  await host.remove(ada.entrantId, 'A test');
  await see(page, 'The host has removed you');
});

test('time alone ends a puzzle on a phone that is cut off, which then catches up', async () => {
  room.tolerate(/ERR_INTERNET_DISCONNECTED|WebSocket/);
  const host = await room.client.createChallenge({ ...LIVE, mode: 'time', roundSeconds: 5 });
  const page = await room.device(SMALL, addressOf(await host.enter({ name: 'Ada' })), {
    before: (page) => page.routeWebSocket(/./, (socket) => socket.close()),
  });
  await see(page, "You're in!");
  await host.next(1);
  await seeBoard(page, '___ _____');
  await page.context().setOffline(true);
  await expectAccessible(page);
  for (const text of ['Time ran out.', 'The server cannot be reached']) await see(page, text);
  await page.context().setOffline(false);
  for (const text of ['SEA OTTER', 'You are number 1 of 1.']) await see(page, text);
});

test('a game that is finished early counts the puzzles that it had, and shows a long answer whole', async () => {
  const answer = 'THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG';
  const host = await room.client.createChallenge({ ...LIVE, puzzles: [{ answer }, ...LIVE.puzzles] });
  const page = await room.device(SMALL, addressOf(await host.enter({ name: 'Ada' })));
  await host.next(1);
  await solve(page, answer);
  await see(page, 'You solved it');
  await closed(host);
  const shown = page.getByRole('list', { name: 'Your puzzles' }).getByText(answer);
  expect.soft(await shown.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await see(page, 'You came number 1 of 1.');
  expect(await textOf(page)).toContain('You have solved 1 of 1.');
});

test('the screen is kept awake until the close, which also ends an entry that played nothing', async () => {
  const host = await room.client.createChallenge(LIVE);
  const page = await room.device(SMALL, addressOf(await host.enter({ name: 'Ada' })), {
    before: (page) =>
      page.addInitScript(() => {
        globalThis.locks = 0;
        navigator.wakeLock.request = async () => {
          globalThis.locks++;
          return { release: () => globalThis.locks-- };
        };
      }),
  });
  await page.waitForFunction(() => globalThis.locks === 1);
  await closed(host);
  await see(page, 'You came number 1 of 1.');
  expect(await textOf(page)).not.toContain('You have solved');
  await page.waitForFunction(() => globalThis.locks === 0);
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
});

test("a class's screen that is already open learns of a live game before its next full look", async () => {
  const series = await room.client.createSeries({ title: '5 Blue' });
  const ada = await series.addMember({ name: 'Ada' });
  const page = await room.device(SMALL, addressOf(ada), { before: (page) => page.clock.install() });
  await see(page, 'Nothing is due.');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2_000));
  await series.setChallenge(LIVE);
  // The page's clock is moved on by less than the minute of a full look, however long this takes.
  let steps = 150;
  await eventually(async () => {
    if (steps-- > 0) await page.clock.runFor(300);
    return button(page, 'Join: Week 3').count();
  }).toBe(1);
});

test("a class's pupil gets in by the code on their slip, or from the class's screen", async () => {
  const series = await room.client.createSeries({ title: '5 Blue' });
  const ada = await series.addMember({ name: 'Ada' });
  const host = await series.setChallenge(LIVE);
  const page = await room.device(SMALL, `#/challenge/${host.challenge.code}`);
  await page.getByLabel('Your code').fill(host.challenge.code);
  await press(page, 'Join');
  await see(page, 'That is not the code on your slip.');
  await expectAccessible(page);
  await page.getByLabel('Your code').fill(ada.code);
  await press(page, 'Join');
  for (const text of ["You're in!", 'Ada']) await see(page, text);

  await page.goto(`${room.url}/#/series/${series.id}`);
  await page.getByRole('region', { name: 'Live now' }).waitFor();
  await expectAccessible(page);
  await press(page, 'Join: Week 3');
  await see(page, "You're in!");
});
