// What a challenge's host does on the page.
import { expect, test } from 'vitest';
import { sheet, workbookOf } from '../../puzzles/reader/reading.ts';
import { closed, finish, homework, WORDS } from '../../support/challenges.ts';
import { button, downloaded, eventually, press, see } from './hands.ts';
import { expectAccessible, PHONE, useRoom } from './room.ts';

const room = useRoom();
const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };

const slips = (page) => page.locator('.slips .slip b').allInnerTexts();
const links = (page) => page.locator('.slips .address').allInnerTexts();
const standings = (page) => page.locator('.ranks tbody th').allInnerTexts();

async function hosting(terms, options) {
  const account = await room.account();
  const host = await account.client.createChallenge(homework(terms));
  const page = await room.signedIn(NARROW, account, options);
  return { host, page, open: () => page.goto(`${room.url}/#/challenge/${host.id}/host`) };
}

async function invite(page, ...names) {
  await page.getByLabel('Names, one a line').fill(names.join('\n'));
  await press(page, 'Make their links');
}

async function set(page) {
  await press(page, 'Set the challenge');
  await page.waitForURL(/\/host$/);
  return (await room.client.challenge(page.url().split('/').at(-2))).challenge;
}

test("every setting survives the list's editor, and none carries over to the next challenge", async () => {
  const page = await room.signedIn(NARROW, await room.account(), { timezoneId: 'UTC' });
  const [opens, closes] = [1, 3].map((days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 16));
  await page.getByRole('link', { name: /^Set a challenge/ }).click();
  await page.getByRole('radio', { name: /^An open contest.*One person can enter twice/ }).check();
  await page.getByLabel('Show a missed answer at once').check();
  await page.getByText('More options').click();
  await page.getByLabel('Entrants see the standings').uncheck();
  const typed = { Title: 'Quiz', 'Closes (': closes, Opens: opens, 'Misses a puzzle': '2', 'Most entrants': '40' };
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
  await page.getByRole('link', { name: 'Add your own puzzles' }).click();
  await page.getByRole('textbox', { name: 'Puzzles', exact: true }).fill('otter\npuffin');
  await press(page, 'Keep this list');
  await page.getByLabel('Misses a puzzle').waitFor();
  await expectAccessible(page);
  expect(await set(page)).toMatchObject({
    invited: false,
    rankBy: 'winnings',
    reveal: 'at-once',
    leaderboard: false,
    maxEntrants: 40,
    rules: { maxMisses: 2 },
    opensAt: `${opens}:00.000Z`,
    closesAt: `${closes}:00.000Z`,
  });

  await page.goto(`${room.url}/#/challenge`);
  await page.getByLabel('Title').fill('Week 4');
  expect(await page.getByRole('radio', { name: /^Homework/ }).isChecked()).toBe(true);
  expect(await set(page)).toMatchObject({
    status: 'open',
    invited: true,
    rankBy: 'misses',
    reveal: 'at-close',
    leaderboard: true,
    rules: { maxMisses: 5 },
  });
});

test('the settings that a released page left behind are in view', async () => {
  const page = await room.signedIn(NARROW, await room.account());
  const left = { title: 'Old', mode: 'classic', rounds: '2', isShuffled: true, invited: false, leaderboard: true };
  await page.evaluate((json) => localStorage.setItem('fairwheel.1.new-challenge', json), JSON.stringify(left));
  await page.goto(`${room.url}/#/challenge`);
  await page.getByRole('checkbox', { name: /^Shuffle/, checked: true }).waitFor();
  expect(await set(page)).toMatchObject({ title: 'Old', order: 'shuffled', reveal: 'at-close', rules: { rounds: 2 } });
});

test('a class list says that strangers can still enter, and one press shuts them out', async () => {
  const { host, page, open } = await hosting();
  await open();
  await page.getByText('Invite a class').click();
  await invite(page, 'Ada');
  await see(page, 'Anybody with the code can still enter');
  await expectAccessible(page);
  await press(page, 'Let in only those I invite');
  await see(page, 'only those whom you invite can enter');
  const stranger = await room.client.challenge(host.id);
  await expect(stranger.enter({ name: 'Eve' })).rejects.toMatchObject({ reason: 'challenge-shut' });
  expect(await page.locator('.code').count()).toBe(0);
  const projector = await room.device(PHONE, `#/challenge/${host.id}/board`);
  await see(projector, '1 entrant');
  expect(await projector.locator('.code').count()).toBe(0);

  await page.getByLabel('Most uninvited').fill('3');
  await press(page, 'Change the limit');
  await see(page, 'Anybody with the code can still enter');
  expect((await stranger.refresh()).maxEntrants).toBe(3);
});

test('slips outlast a reload, follow renames and removals, and go at sign-out', async () => {
  room.tolerate(/status of 409/);
  const { host, page, open } = await hosting({ invited: true });
  await open();
  await invite(page, 'Ada', 'Bne', 'Cy', 'Dee');
  await eventually(() => slips(page)).toEqual(['Ada', 'Bne', 'Cy', 'Dee']);
  const [ada, ben, , dee] = await links(page);
  const ids = Object.fromEntries((await host.report()).entrants.map(({ name, entrantId }) => [name, entrantId]));
  await host.rename(ids.Bne, 'Ben');
  await host.remove(ids.Cy, 'left the class');
  await page.reload();
  await eventually(() => slips(page)).toEqual(['Ada', 'Ben', 'Dee']);

  await invite(page, 'Ada', 'Bne', 'Cy', 'Dee', 'Eli');
  await eventually(() => slips(page)).toEqual(['Ada', 'Ben', 'Dee', 'Eli']);
  await see(page, '"Cy" was removed, and is passed over.');
  await see(page, '"Bne" is now called "Ben"');
  await invite(page, 'Ben', 'Fay');
  await eventually(() => slips(page)).toEqual(['Ada', 'Ben', 'Dee', 'Eli', 'Fay']);
  expect(await page.locator('.more .doubt').count()).toBe(0);
  expect((await links(page)).slice(0, 3)).toEqual([ada, ben, dee]);

  const kept = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  const token = ada.split('token=')[1];
  expect(await kept()).toContain(token);
  await page.goto(`${room.url}/#/account/sign-out`);
  await press(page, /^Sign out/);
  await eventually(kept).not.toContain(token);
});

test("a class's slips do not push its marks out of reach, and are all printed", async () => {
  const { page, open } = await hosting({ invited: true });
  await open();
  await invite(page, ...'Ada Ben Cy Dee Eli Fay Gus Hal Ivy Jo Kit Lou'.split(' '));
  await eventually(() => slips(page)).toHaveLength(12);
  const heights = () => page.locator('.slips').evaluate((list) => [list.clientHeight, list.scrollHeight]);
  expect((await heights())[0]).toBeLessThan(NARROW.viewport.height);
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  const [shown, all] = await heights();
  expect(shown).toBe(all);
});

test('a list that the Wi-Fi cuts short says how far it got, and pressing again finishes it', async () => {
  const { page, open } = await hosting({ invited: true });
  await open();
  await page.route('**/entries', async (route) => {
    const response = await route.fetch();
    await route.fulfill(
      route.request().postDataJSON().name === 'Ben' ? { body: 'Sign in to the Wi-Fi' } : { response },
    );
  });
  await invite(page, 'Ada', 'Ben', 'Cy');
  await see(page, 'It stopped after 1 of 3 names.');
  await page.unroute('**/entries');
  await press(page, 'Make their links');
  await eventually(() => slips(page)).toEqual(['Ada', 'Ben', 'Cy']);
  await see(page, '3 entrants');
});

test('after the close, the host removes several and renames one, told that it makes a new seal', async () => {
  const { host, page, open } = await hosting();
  for (const [at, name] of ['Ada', 'Bne', 'Copy 1', 'Copy 2'].entries()) await finish(host, name, at);
  await closed(host);
  await open();
  await page.getByLabel('Tick Copy 1').check();
  await page.getByLabel('Tick Copy 2').check();
  await press(page, 'Remove the 2 ticked');
  await see(page.getByRole('dialog'), 'makes a new seal');
  await expectAccessible(page);
  await page.getByLabel(/^Reason/).fill('entered twice');
  await press(page, 'Remove for good');
  await eventually(() => standings(page)).toEqual(['Bne', 'Ada']);
  await press(page, 'Bne');
  await see(page.getByRole('dialog'), 'makes a new seal');
  await page.getByLabel('New name').fill('Benedict Okonkwo-Featherstonehaugh III');
  await press(page, 'Rename');
  await eventually(() => standings(page)).toEqual(['Benedict Okonkwo-Featherstonehaugh III', 'Ada']);
  await expectAccessible(page);
  expect(await host.verify()).toMatchObject({ status: 'sound' });
});

test('when everybody solved all, misses say which puzzle was hardest, and are in the table', async () => {
  const { host, page, open } = await hosting({ invited: true, rankBy: 'misses' });
  const { game } = await host.enter({ name: 'Ada', ref: 'ada@school.test' });
  await game.start();
  for (const word of [WORDS[0], 'MUFFIN', WORDS[1], WORDS[2]]) await game.solve(word);
  await open();
  await see(page, 'The hardest puzzles');
  expect(await page.locator('ol.standings li').allTextContents()).toEqual(['PUFFIN 1 of 1 solved it, 1 miss']);
  expect((await page.locator('.grid thead th').allTextContents()).slice(2, 4)).toEqual(['Solved', 'Misses in those']);
  expect((await page.locator('.grid tbody td').allTextContents()).slice(1, 3)).toEqual(['3', '1']);
  expect(await downloaded(page, 'Download CSV')).toMatch(/,percent,misses,ref\r\nAda,.*,100,1,ada@school.test\r\n$/);
  expect(await button(page, 'Change the limit').count()).toBe(0);
});

test("a gradebook's names are shown before anybody is invited, and only namesakes' slips have a ref", async () => {
  const { host, page, open } = await hosting({ invited: true });
  const shown = () => page.locator('.class-names li').allInnerTexts();
  await open();
  await page.getByLabel('Names, one a line').fill('Lind\tBo\t7001\nRoth\tIda\t7003');
  await see(page, 'No header says what its columns hold.');
  await eventually(shown).toEqual(['Lind Bo 7001', 'Roth Ida 7003']);
  await page.getByLabel('Column 1').selectOption('Last name');
  await eventually(shown).toEqual(['Bo Lind 7001', 'Ida Roth 7003']);

  const rows = [
    ['Student', 'ID', 'Quiz'],
    ['Points Possible', '', 10],
    ['Bo Lind', 7001, 9],
    ['Bo Lind', 7002, 4],
    ['Ida Roth', 7003, 8],
  ];
  const buffer = Buffer.from(workbookOf({ Marks: sheet(...rows) }));
  await page.getByLabel(/^Or drop a file/).setInputFiles({ name: 'marks.xlsx', mimeType: 'application/zip', buffer });
  await eventually(shown).toEqual(['Bo Lind 7001', 'Bo Lind 7002', 'Ida Roth 7003']);
  await see(page, "one of a gradebook's own rows");
  await expectAccessible(page);
  expect((await host.report()).entrants).toEqual([]);

  await press(page, 'Make their links');
  await eventually(() => slips(page)).toEqual(['Bo Lind', 'Bo Lind', 'Ida Roth']);
  expect(await page.locator('.slip .ref').allInnerTexts()).toEqual(['7001', '7002']);
});

test('a row that is left out can be taken back, and an edit never leaves out another in its place', async () => {
  const { page, open } = await hosting({ invited: true });
  const shown = () => page.locator('.class-names li').allInnerTexts();
  const paste = (...rows) => page.getByLabel('Names, one a line').fill(['Name,ID,Mark', ...rows].join('\n'));
  const leaveOut = () => page.getByRole('button', { name: /without line 4/ }).click();
  await open();
  await paste('Ida,1,9', 'Bo,2,4', 'Spread,,5');
  await see(page, 'may not be a pupil');
  await eventually(shown).toEqual(['Ida 1', 'Bo 2']);
  await leaveOut();
  await paste('Ida,1,9', 'Bo,2,4', 'Cy,3,5');
  await eventually(shown).toEqual(['Ida 1', 'Bo 2', 'Cy 3']);

  await paste('Ida,1,9', 'Bo,2,4', 'Di,,5');
  await leaveOut();
  await press(page, 'Take back line 4');
  await eventually(async () => (await shown()).map((text) => text.trim())).toEqual(['Ida 1', 'Bo 2', 'Di']);
});
