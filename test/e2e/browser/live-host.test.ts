// A live challenge as its host runs it. The phones are played through the SDK.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pMap from 'p-map';
import { expect, onTestFinished, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { homework, WORDS } from '../../support/challenges.ts';
import { counted, enrolled } from '../../support/series.ts';
import { startServer } from '../../support/server.ts';
import { button, codeOn, confirm, eventually, gameIdOn, keepList, press, ready, see, seeBoard } from './hands.ts';
import { expectAccessible, PHONE, PROJECTOR, useRoom } from './room.ts';

const room = useRoom();

const SMALL = { viewport: { width: 1280, height: 720 } };
const TABLET = { viewport: { width: 820, height: 1180 } };

const names = (page) => page.locator('.arrivals li').allInnerTexts();
const leaders = (page) => page.locator('.leader bdi').allInnerTexts();
const playing = (page) => page.getByRole('timer').waitFor();
const awake = (page, name) => ready(page, name).and(page.locator('[aria-disabled=false]')).waitFor();
const deal = (phones) => Promise.all(phones.map(({ game }) => game.next()));

async function aRoom(people, terms = {}, client = room.client) {
  const host = await client.createChallenge(homework({ pace: 'host', roundSeconds: 600, ...terms }));
  const door = await client.challenge(host.id);
  return { host, door, phones: await pMap(people, (name) => door.enter({ name }), { concurrency: 4 }) };
}

/** A screen that has never seen the challenge, and is given its host key. */
async function projector(host, size = SMALL, options = {}) {
  const page = await room.device(size, `#/challenge/${host.id}/host`, options);
  await page.getByLabel('Host key').fill(host.token);
  await press(page, 'Take the controls');
  await page.waitForURL(/\/board$/);
  await page.locator('.live-stage').waitFor();
  return page;
}

/** On a projector nothing scrolls or lies over the footer, and on a tablet or a phone nothing is too wide. */
async function expectFits(page) {
  const before = page.viewportSize();
  for (const { viewport } of [SMALL, PROJECTOR, TABLET, PHONE]) {
    await page.setViewportSize(viewport);
    const { wide, tall, overlap } = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      const shown = document.querySelectorAll('.live-stage :is(li, .marquee, .clue, .gauge), .live-lobby p');
      const lowest = Math.max(...Array.from(shown, (each) => each.getBoundingClientRect().bottom));
      const overlap = lowest - document.querySelector('.live-foot').getBoundingClientRect().top;
      return { wide: scrollWidth, tall: scrollHeight, overlap };
    });
    expect(wide).toBe(viewport.width);
    if (viewport.width < viewport.height) continue;
    expect(overlap).toBeLessThanOrEqual(0);
    expect(tall).toBe(viewport.height);
  }
  await page.setViewportSize(before);
  await expectAccessible(page);
}

test('a host sets up a list from the home screen, and runs it to the podium and the report with one key', async () => {
  const page = await room.signedIn(SMALL, await room.account());
  await page.getByRole('link', { name: 'Add your own puzzles' }).click();
  await page.getByRole('textbox', { name: 'Puzzles', exact: true }).fill(WORDS.join('\n'));
  await keepList(page);
  await page.getByRole('link', { name: /^Play live/ }).click();
  await page.getByLabel('How many puzzles').fill('2');
  await page.getByLabel('In order').check();
  await page.getByLabel('Seconds for each').fill('600');
  await expectAccessible(page);
  await press(page, 'Open the room');
  await see(page, 'Waiting for players');
  expect(await button(page, 'Start').isDisabled()).toBe(true);
  const door = await room.client.challenge(await codeOn(page));
  expect(door.challenge).toMatchObject({ pace: 'host', roundSeconds: 600, rules: { rounds: 2 } });
  const phones = await pMap(['Ada', 'Ben', '<i>Cy</i>'], (name) => door.enter({ name }));
  const [ada, ben, cy] = phones.map(({ game }) => game);
  await eventually(async () => (await names(page)).sort()).toEqual(['<i>Cy</i>', 'Ada', 'Ben']);

  await page.getByRole('link', { name: 'Fairwheel: home' }).click();
  await page.locator(`.shelf a[href*="${door.id}"]`).click();
  await awake(page, 'Start');
  await expectFits(page);
  await page.keyboard.press('Space');
  await playing(page);
  await deal(phones);
  await ada.solve(WORDS[0]);
  await cy.pass();
  await see(page, '2 of 3');
  await seeBoard(page, '___ _____');
  expect(await codeOn(page)).toBe(door.challenge.code);
  expect(await page.content()).not.toContain('OTTER');
  await ben.solve(WORDS[0]);
  await seeBoard(page, WORDS[0]);
  await eventually(() => leaders(page)).toEqual(['Ada', 'Ben']);
  expect(await page.locator('.live-stage > [role=status]').textContent()).toBe('The answer is SEA OTTER.');

  await awake(page, 'Next puzzle');
  await page.keyboard.press('PageDown');
  await playing(page);
  await deal(phones);
  await ben.solve(WORDS[1]);
  await cy.solve(WORDS[1]);
  await awake(page, 'End this puzzle');
  await page.keyboard.press('ArrowRight');
  await page.locator('.leader', { hasText: 'Ben' }).getByRole('img', { name: 'Up 1 place' }).waitFor();
  await awake(page, 'Finish');
  await page.keyboard.press('Enter');
  await page.locator('.podium').waitFor();
  await page.reload();
  await eventually(async () => (await leaders(page))[0]).toBe('Ben');
  await press(page, 'See the report');
  await button(page, 'Check the standings').waitFor();
  expect(await door.verify()).toMatchObject({ status: 'sound', entries: 3 });

  // The next lesson goes on with the list.
  await page.goto(`${room.url}/#/live`);
  await see(page, 'Puzzles that have been played come last.');
  await press(page, 'Open the room');
  await (await room.client.challenge(await codeOn(page))).enter({ name: 'Ada' });
  await awake(page, 'Start');
  await page.keyboard.press('Space');
  await seeBoard(page, '_______');
});

test('every screen fits, with 30 long names and a wordy puzzle', async () => {
  const people = Array.from({ length: 30 }, (_, at) =>
    at % 3 ? `Pupil ${at}` : `${at} ${'Wolfeschlegel '.repeat(4)}`,
  );
  const answer = 'THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG';
  const clue = 'It has every letter, and typists have used it to try their machines for more than a hundred years';
  const { host, phones } = await aRoom(people, { puzzles: [{ answer, category: 'Well-known sentences', clue }] });
  const page = await projector(host);
  await eventually(() => names(page)).toHaveLength(30);
  await expectFits(page);
  await press(page, 'Start');
  await playing(page);
  await deal(phones);
  for (const { game } of phones.slice(0, 6)) await game.solve(answer);
  await see(page, '6 of 30');
  await expectFits(page);
  await press(page, 'End this puzzle');
  await eventually(() => leaders(page)).toHaveLength(5);
  await expectFits(page);
  await press(page, 'Finish');
  await page.locator('.podium').waitFor();
  await expectFits(page);
});

test('in a full room the host finds, renames and removes a player, and shuts the door', async () => {
  const people = Array.from({ length: 299 }, (_, at) => `Player ${at}`);
  const { host, door } = await aRoom(people, { perAddress: 400 });
  const page = await projector(host);
  await button(page, 'Show the other 251').waitFor();
  await door.enter({ name: 'Rude' });
  await button(page, 'Rude').waitFor();
  await expectFits(page);
  await press(page, 'Rude');
  await page.getByLabel('New name').pressSequentially('Ru Dee');
  await page.keyboard.press('Enter');
  await button(page, 'Ru Dee').waitFor();
  await press(page, 'Host');
  await page.getByLabel('Find a player').fill('yer 298');
  await page.getByLabel('Let nobody else in').click();
  await eventually(async () => (await host.refresh()).maxEntrants).toBe(0);
  await expectAccessible(page);
  await ready(page.getByRole('dialog'), 'Player 298').click();
  await confirm(page, 'Remove for good');
  await see(page, '299 players');
  expect((await host.report()).entrants.map(({ name }) => name)).not.toContain('Player 298');
  expect(host.challenge.live.phase).toBe('lobby');
});

test('hurried presses, in two windows, open one puzzle, and neither end it nor skip its standings', async () => {
  const { host, phones } = await aRoom(['Ada']);
  const [page, second] = [await projector(host), await projector(host)];
  await Promise.all([awake(page, 'Start'), awake(second, 'Start')]);
  // Each step is pressed in the instant that it appears, as the second half of a double press would be.
  await page.evaluate(() =>
    new MutationObserver(() => {
      const step = document.querySelector('.go-on');
      if (step.pressed || step.textContent === 'Start') return;
      step.pressed = true;
      dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown' }));
      step.querySelector('button').click();
    }).observe(document.querySelector('main'), { childList: true, subtree: true }),
  );
  await Promise.all([page, second, page].map(({ keyboard }) => keyboard.press('PageDown')));
  await awake(page, 'End this puzzle');
  expect((await host.refresh()).live).toMatchObject({ number: 1, phase: 'playing' });
  await deal(phones);
  await phones[0].game.solve(WORDS[0]);
  await Promise.all([awake(page, 'Next puzzle'), awake(second, 'Next puzzle')]);
  expect((await host.refresh()).live).toMatchObject({ number: 1, answer: WORDS[0] });
});

test('the room waits for a latecomer who is playing, and not for somebody who has left', async () => {
  const { host, door, phones } = await aRoom(['Ada', 'Ben', 'Gone']);
  const page = await projector(host);
  await press(page, 'Start');
  await playing(page);
  const late = await door.enter({ name: 'Late' });
  const present = phones.slice(0, 2);
  await deal([...present, late]);
  // The page asks who is still playing after each, and would not ask again if it had ended the puzzle.
  for (const { game } of present) await Promise.all([page.waitForResponse('**/report*'), game.solve(WORDS[0])]);
  await see(page, '2 of 4');
  await late.game.solve(WORDS[0]);
  await seeBoard(page, WORDS[0]);
  await eventually(() => leaders(page)).toEqual(['Ada', 'Ben', 'Late']);
});

test('time ends a puzzle in an empty room, and the host can finish early', async () => {
  const { host } = await aRoom([], { roundSeconds: 2 });
  const page = await projector(host, PHONE);
  const { live } = await host.next(1);
  await see(page, 'Nobody has solved a puzzle yet');
  expect((await host.refresh()).live.endsAt).toBe(live.endsAt);
  await press(page, 'Host');
  await confirm(page, 'Finish now');
  await see(page, 'Nobody solved a puzzle');
  expect((await host.refresh()).status).toBe('closed');
});

test('it goes on through a lost reply, a refused reveal and a restart of the server, with no socket', async () => {
  room.tolerate(/Failed to load|WebSocket/);
  const data = mkdtempSync(join(tmpdir(), 'fairwheel-'));
  let server = await startServer({ data });
  onTestFinished(async () => {
    await server.close();
    rmSync(data, { recursive: true });
  });
  const { url } = server;
  const { host, phones } = await aRoom(['Ada'], {}, new Fairwheel({ url }));
  const before = (page) => page.routeWebSocket(/./, (socket) => socket.close());
  const page = await projector(host, SMALL, { url, before });
  const refuse = (route) => route.fulfill({ status: 403, contentType: 'text/html', body: 'Sign in to the Wi-Fi' });
  await page.route('**/host/next', (route) => route.fetch().then(() => refuse(route)), { times: 1 });
  await page.route('**/host/reveal', refuse, { times: 1 });
  await press(page, 'Start');
  await playing(page);
  expect(await page.locator('.failure').count()).toBe(0);
  await deal(phones);

  await server.close();
  await see(page, 'The server cannot be reached');
  server = await startServer({ data, port: Number(new URL(url).port) });
  await phones[0].game.solve(WORDS[0]);
  await eventually(() => leaders(page)).toEqual(['Ada']);
  await press(page, 'Next puzzle');
  await seeBoard(page, '______');
});

test('a class plays from its own screen, keeps its standings private, and has the result in its gradebook', async () => {
  const account = await room.account();
  const series = await account.client.createSeries({ title: '5 Blue', leaderboard: false });
  const ada = await enrolled(room.client, series, 'Ada');
  const page = await room.signedIn(SMALL, account);
  await page.getByRole('link', { name: /^Play live/ }).click();
  await page.getByLabel('Who plays').selectOption({ label: '5 Blue' });
  await page.goto(`${room.url}/#/series/${series.id}/host`);
  await page.reload();
  await page.getByRole('link', { name: 'Play live with this class' }).click();
  await page.getByLabel('How many puzzles').fill('1');
  await press(page, 'Open the room');
  await see(page, 'Waiting for players');
  const own = await ada.series.challenge(gameIdOn(page));
  const { game } = await own.enter();
  await button(page, 'Ada').waitFor();
  // A class's lobby has the most words, and no code is wider than this.
  await page.locator('.code').evaluate(({ firstChild }) => firstChild.replaceData(0, 6, 'WWWWWW'));
  await expectFits(page);
  await press(page, 'Start');
  await playing(page);
  await game.next();
  await game.pass();
  await awake(page, 'Finish');
  expect(await page.locator('.leaders').count()).toBe(0);
  await press(page, 'Finish');
  await see(page, 'Thank you for playing!');
  await own.refresh();
  await counted(series, own);
  expect((await series.report()).members).toMatchObject([{ name: 'Ada', results: [{ solved: 0 }] }]);
});
