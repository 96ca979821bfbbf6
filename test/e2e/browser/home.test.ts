import { expect, test } from 'vitest';
import { ENGLISH, readCatalogues } from '../../../scripts/messages/catalogues.ts';
import { homework } from '../../support/challenges.ts';
import { button, eventually, gameIdOn, press, see, seeBoard } from './hands.ts';
import { expectAccessible, PHONE, ROOM_HOST, useRoom } from './room.ts';

const room = useRoom();

test.each([ENGLISH, ...readCatalogues()])(
  'a first load in $language is at most 100 KB, and the rest comes on demand',
  async ({ language }) => {
    const { code } = await room.client.create({ mode: 'classic' });
    const requests = [];
    const before = (page) => {
      page.on('request', (request) => requests.push(request));
    };
    // Over plain HTTP a browser asks for gzip and not Brotli.
    const url = room.url.replace('127.0.0.1', ROOM_HOST);
    const page = await room.device(PHONE, `#/join/${code}`, { url, before, locale: language });
    await page.locator('form button').waitFor();
    await page.evaluate(() => document.fonts.ready);

    // A script is fetched and then imported, and only the first may cross the network.
    const files = await page.evaluate(() =>
      [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
        .filter(({ name, transferSize }) => transferSize > 0 && !/\/(games|codes)\//.test(name))
        .map(({ name, encodedBodySize }) => ({ type: /\.(js|woff2)$/.exec(name)?.[1] ?? 'page', encodedBodySize })),
    );
    const sizes = files.map(({ encodedBodySize }) => encodedBodySize);
    // Polish letters are in a small font of their own.
    expect(
      files
        .map(({ type }) => type)
        .sort()
        .join(),
    ).toMatch(language === 'pl' ? /^js,js,page(,woff2){1,2}$/ : /^js,js,page,woff2$/);
    expect(Math.min(...sizes)).toBeGreaterThan(1_000);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(100_000);
    expect(requests.filter((request) => !/\/(assets\/.*|#.*)?$/.test(request.url()))).toHaveLength(2);
    expect(requests.filter((request) => !request.url().startsWith(url))).toEqual([]);
  },
);

test('a script that a throttled server refuses is asked for again', async () => {
  room.tolerate(/status of (429|503)|ERR_CONNECTION_RESET/);
  const tries = new Map();
  const refuseThrice = (route) => {
    const url = route.request().url();
    const tried = tries.get(url) ?? 0;
    tries.set(url, tried + 1);
    if (tried === 2) return route.abort('connectionreset');
    return tried < 2 ? route.fulfill({ status: [503, 429][tried], json: { message: 'Busy' } }) : route.continue();
  };
  const page = await room.device(PHONE, '', { before: (page) => page.route('**/assets/*.js', refuseThrice) });
  await see(page, 'Pick a game');
  expect(tries.size).toBe(2);
});

test('a wrong rule, a wrong code and a server that is gone are each explained', async () => {
  room.tolerate(/status of 40[04]|ERR_INTERNET_DISCONNECTED/);
  const page = await room.device(PHONE);
  await page.getByText('More options').click();
  await expectAccessible(page);
  await page.getByLabel('Rounds').fill('two');
  await press(page, 'Play alone');
  await see(page, 'Rounds: "two" is not a number.');
  await page.getByLabel('Rounds').fill('99');
  await press(page, 'Play alone');
  await see(page, '"Rounds" must be a whole number from 1 to 50.');
  await press(page, 'Back to the usual rules');

  await page.context().setOffline(true);
  await press(page, 'Play alone');
  await see(page, 'The server cannot be reached.');
  await page.context().setOffline(false);
  await press(page, 'Play alone');
  await button(page, 'Spin').waitFor();
  expect((await room.client.game(gameIdOn(page))).rules.rounds).toBe(1);

  await page.goto(`${room.url}/#/join/ZZZZZZ`);
  await see(page, 'No game has this code.');
  await expectAccessible(page);
});

test('a complaint goes away when another game is picked', async () => {
  const page = await room.device(PHONE);
  await page.getByText('More options').click();
  await page.getByLabel('Rounds').fill('two');
  await press(page, 'Play alone');
  await see(page, 'Rounds: "two" is not a number.');
  await page.getByRole('radio', { name: /^Count/ }).check();
  await button(page, 'With a phone').waitFor();
  await eventually(() => page.getByText('Rounds: "two"').count()).toBe(0);
});

test('an amount that could be two is refused beside its field, which is brought into view', async () => {
  const page = await room.device(PHONE);
  await page.getByRole('radio', { name: /^Show/ }).check();
  await page.getByText('More options').click();
  const wedges = page.getByLabel('Wedges', { exact: true });
  await wedges.fill('50,100');
  await press(page, 'At one screen');
  await eventually(() => wedges.evaluate((field) => field === document.activeElement && field.ariaInvalid)).toBe(
    'true',
  );
  expect((await wedges.boundingBox()).y).toBeLessThan(PHONE.viewport.height);
  await wedges.fill('1 000');
  await page.getByLabel('Wedges, number 2').fill('2,000');
  await see(page, '$1,000 · $2,000');
});

test('an unfinished game stays on the home screen, however many follow it', async () => {
  const page = await room.device(PHONE);
  for (let n = 0; n < 8; n++) {
    await press(page, 'Play alone');
    await button(page, 'Spin').waitFor();
    await page.goto(`${room.url}/#/`);
  }
  await eventually(() => page.getByRole('link', { name: /^Go back to/ }).count()).toBe(8);
});

test('setting a challenge is in view on a laptop and a phone, and so is starting a game on a laptop', async () => {
  for (const [viewport, names] of [
    [{ width: 1366, height: 680 }, ['Set a challenge', 'Play alone']],
    [{ width: 320, height: 568 }, ['Set a challenge']],
  ]) {
    const page = await room.device({ viewport });
    for (const name of names) {
      const { y, height } = await page.getByText(name).boundingBox();
      expect(y + height, name).toBeLessThan(viewport.height);
    }
  }
});

test('many challenges and lists show the newest few, and can be searched, with no request for each', async () => {
  const account = await room.account();
  for (let n = 1; n <= 102; n++) await account.client.createChallenge(homework({ title: `Week ${n}.` }));
  for (let n = 1; n <= 30; n++) {
    const list = { title: n === 2 ? 'Ríos' : `List ${n}`, puzzles: [{ answer: 'Nile' }] };
    await account.client.account.putList(`list-${n}`, list, { expectedVersion: 0 });
  }
  const page = await room.signedIn({ ...PHONE, viewport: { width: 320, height: 600 } }, account);
  const shelf = (noun) =>
    page
      .getByRole('region', { name: `Your ${noun}` })
      .locator('bdi')
      .allInnerTexts();
  await eventually(() => shelf('lists')).toEqual(['List 30', 'List 29', 'List 28']);
  await eventually(() => shelf('challenges')).toEqual(['Week 102.', 'Week 101.', 'Week 100.']);
  await expectAccessible(page);

  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await Promise.all([page.waitForResponse('**/account/lists'), page.reload()]);
  await page.getByLabel('Search your challenges').fill('week 1.');
  await eventually(() => shelf('challenges')).toContain('Week 1.');
  await page.getByLabel('Search your challenges').fill('');
  await press(page, 'Show all 102 challenges');
  expect(await shelf('challenges')).toHaveLength(102);
  expect(asked.filter((path) => /^\/(challenges|account\/lists)\//.test(path))).toEqual([]);

  await page.getByLabel('Search your lists').fill('rios');
  await page.getByRole('link', { name: 'Set a challenge' }).click();
  await page.getByLabel('Title').waitFor();
  await page.goBack();
  await eventually(() => shelf('lists')).toEqual(['Ríos']);
  await eventually(() => shelf('challenges')).toHaveLength(102);
  await press(page, /^Choose Ríos /);
  await press(page, 'Play alone');
  await seeBoard(page, '____');
  // A puzzle on the board has been played, which makes its list the last changed.
  await eventually(async () => (await account.client.account.list('list-2')).played).toEqual([0]);

  await page.goto(`${room.url}/#/account/sign-out`);
  await press(page, 'Sign out');
  await see(page, 'You have signed out');
  await page.goto(`${room.url}/${account.link}`);
  await page.getByRole('link', { name: 'Go to the home screen' }).click();
  await eventually(() => shelf('lists')).toEqual(['Ríos', 'List 30', 'List 29']);
  await eventually(() => shelf('challenges')).toEqual(['Week 102.', 'Week 101.', 'Week 100.']);
});

test("a list's long name is whole on a narrow phone, and pressing it shows no answer", async () => {
  const account = await room.account();
  const title = 'Year 9 vocabulary, autumn week 12';
  await account.client.account.putList('long', { title, puzzles: [{ answer: 'Nile' }] }, { expectedVersion: 0 });
  const page = await room.signedIn({ ...PHONE, viewport: { width: 320, height: 600 } }, account);
  const name = page.getByRole('region', { name: 'Your lists' }).locator('bdi');
  const isCut = (text) => text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight;
  expect(await name.evaluate(isCut)).toBe(false);
  await name.click();
  await see(page, '1 of 1 left to play');
  await page.getByRole('link', { name: `Edit ${title}` }).click();
  expect(await page.getByLabel('Answer 1').inputValue()).toBe('Nile');
});

test('a shelf that could not be fetched says so, and tries again when asked', async () => {
  room.tolerate(/ERR_CONNECTION_RESET/);
  const account = await room.account();
  await account.client.createChallenge(homework());
  await account.client.account.putList(
    'rivers',
    { title: 'Rivers', puzzles: [{ answer: 'Nile' }] },
    { expectedVersion: 0 },
  );
  const shelves = /\/account\/(lists|hosted)/;
  const before = (page) => page.route(shelves, (route) => route.abort('connectionreset'));
  const page = await room.signedIn(PHONE, account, { before });
  const shelf = (noun) => page.getByRole('region', { name: `Your ${noun}` });
  for (const noun of ['lists', 'challenges']) await see(shelf(noun), 'The server did not answer');
  await expectAccessible(page);
  await page.unroute(shelves);
  for (const [noun, name] of [
    ['lists', 'Rivers'],
    ['challenges', 'Week 3'],
  ]) {
    await press(shelf(noun), 'Try again');
    await see(shelf(noun), name);
    await button(shelf(noun), 'Try again').waitFor({ state: 'detached' });
  }
});
