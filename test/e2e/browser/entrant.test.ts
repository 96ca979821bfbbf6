// A challenge as a pupil plays it, and as anybody checks it.
import { expect, test } from 'vitest';
import { closed, finish, homework } from '../../support/challenges.ts';
import { button, confirm, downloaded, press, see, seeBoard, solve } from './hands.ts';
import { expectAccessible, useRoom } from './room.ts';

const room = useRoom();

const SMALL = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

const addressOf = ({ link }) => link.slice(link.indexOf('#'));
const link = (page, name) => page.getByRole('link', { name });
const textOf = (page) => page.locator('body').innerText();
/** A tab that comes back into view asks at once, as it would anyway within its interval. */
const lookAgain = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const drop = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'week.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a missed answer is hidden until the close, and the entry is under its name throughout', async () => {
  const host = await room.client.createChallenge(homework({ invited: true, rankBy: 'misses' }));
  const ada = await host.enter({ name: 'Ada' });
  const page = await room.device(SMALL, addressOf(ada));
  for (const text of ['The entry of Ada', 'fewest misses', 'shown when the challenge closes']) await see(page, text);
  await press(page, 'Start');
  await confirm(page, 'Give up');
  await see(page, 'Ada gives up. The answer is shown when the challenge closes.');
  await host.rename(ada.entrantId, 'Ada L');
  await host.move(new Date(Date.now() + 10 * 86_400_000).toISOString());
  await lookAgain(page);
  await see(page.getByRole('list', { name: 'Players' }), 'Ada L');
  await see(page, new Date(host.challenge.closesAt).toLocaleString('en-US', { month: 'short', day: 'numeric' }));
  await expectAccessible(page);
  await solve(page, 'puffin');
  await confirm(page, 'Give up');
  for (const text of ['1 of 3 solved', 'Puzzle 3', 'You are number 1 so far']) await see(page, text);
  expect(await textOf(page)).not.toMatch(/null|Entrant|OTTER|NARWHAL/);
  await expectAccessible(page);

  await link(page, 'Replay and check').click();
  await see(page, 'can be checked once its challenge has closed');
  expect(await textOf(page)).not.toMatch(/null|Entrant/);
  await page.goBack();
  await see(page, 'Puzzle 3');
  await closed(host);
  await lookAgain(page);
  for (const text of ['SEA OTTER', 'You are number 1 of 1'])
    await see(page.getByRole('region', { name: 'The end' }), text);
  await link(page, 'Replay and check').click();
  await page.locator('.verdict.sound').waitFor();
  await see(page, 'Ada L played it to the end.');
});

test('when time runs out the next puzzle waits, also for a pupil who left and came back', async () => {
  const host = await room.client.createChallenge(
    homework({ mode: 'time', reveal: 'at-once', rules: { seconds: 0.5, leadSeconds: 0 } }),
  );
  const page = await room.device(SMALL, addressOf(await host.enter({ name: 'Ben' })));
  await press(page, 'Start');
  await button(page, 'Next puzzle').waitFor();
  await page.reload();
  await seeBoard(page, 'SEA OTTER');
  await see(page, 'The entry of Ben');
  await expectAccessible(page);
  await press(page, 'Next puzzle');
  await seeBoard(page, 'PUFFIN');
  await button(page, 'Next puzzle').waitFor();
});

test.each([
  ['a removal', (host, { entrantId }) => host.remove(entrantId, 'a slip'), 'The host has removed you'],
  ['a close', closed, 'The challenge closed before you finished.'],
])('%s ends the game on the screen, and says so', async (_, act, words) => {
  const host = await room.client.createChallenge(homework());
  const cy = await host.enter({ name: 'Cy' });
  const page = await room.device(SMALL, addressOf(cy));
  await press(page, 'Start');
  await button(page, 'Solve').waitFor();
  await act(host, cy);
  await see(page, words);
  await see(page, 'not solved');
  await see(page, 'The entry of Cy');
  expect(await textOf(page)).not.toMatch(/host ends the game|null|Entrant/);
});

test('on bad Wi-Fi a lost reply makes no second entry, and an answer that arrives after the close is too late', async () => {
  room.tolerate(/ERR_FAILED|status of 409/);
  const host = await room.client.createChallenge(homework());
  const page = await room.device(SMALL, `#/challenge/${host.id}`);
  await page.route('**/entries', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel('Your name').fill('Dee');
  await button(page, 'Enter').dblclick();
  await press(page, 'Start');
  expect((await host.refresh()).entrants).toBe(1);
  await page.route('**/solve', (route) => host.close().then(() => route.continue()));
  await solve(page, 'sea otter');
  for (const text of ['was too late, and did not count', '0 of 3 solved']) await see(page, text);
});

test("on a family's tablet each entry has its name and its result, and a name opens nobody's game", async () => {
  room.tolerate(/status of 409/);
  const host = await room.client.createChallenge(homework());
  const page = await room.device(SMALL, addressOf(await finish(host, 'Ada', 2)));
  await see(page, 'The entry of Ada');
  await page.goto(`${room.url}/`);
  await page.getByLabel('Got a code?').fill((await host.enter({ name: 'Ben' })).link);
  await page.keyboard.press('Enter');
  await see(page, 'The entry of Ben');
  const door = `${room.url}/#/challenge/${host.id}`;
  const long = 'Wolfeschlegelsteinhausenbergerdorff Maximiliana the Younger';
  for (const outcome of ['How to play', 'Press your own name above']) {
    await page.goto(door);
    await page.getByLabel('Or enter as somebody else').fill(long);
    await press(page, 'Enter');
    await see(page, outcome);
  }
  for (const name of ['The entry of Ada 2 of 3 solved, number 1 so far', 'Go on as Ben', `Go on as ${long}`])
    await link(page, name).waitFor();
  await see(page, 'Ranked by most puzzles solved, then most money');
  await expectAccessible(page);
  await link(page, `Go on as ${long}`).click();
  await press(page, 'Start');
  await button(page, 'Solve').waitFor();
  await expectAccessible(page);
});

test("homework on a family's tablet sends a second child to their own link, and marks nobody's row as theirs", async () => {
  const host = await room.client.createChallenge(homework({ invited: true }));
  const [ada, ben] = [await finish(host, 'Ada', 2), await finish(host, 'Ben', 1)];
  const page = await room.device(SMALL, addressOf(ada));
  const rowsMarkedAfter = async (name) => {
    await see(page, `The entry of ${name}`);
    await link(page, 'The challenge').click();
    await page.getByRole('rowheader', { name }).waitFor();
    return page.locator('.ranks [aria-current=true] th').allInnerTexts();
  };
  expect(await rowsMarkedAfter('Ada')).toEqual(['Ada']);
  expect.soft(await textOf(page)).toContain('Is your name not here? Open the link that its host gave you.');
  await page.goto(`${room.url}/${addressOf(ben)}`);
  expect(await rowsMarkedAfter('Ben')).toEqual([]);
});

test("a child still sees the class's names after their brother on the same tablet is removed", async () => {
  const host = await room.client.createChallenge(homework({ invited: true }));
  const [ada, ben] = [await finish(host, 'Ada', 2), await finish(host, 'Ben', 1)];
  const page = await room.device(SMALL, addressOf(ada));
  await see(page, 'The entry of Ada');
  await page.goto(`${room.url}/${addressOf(ben)}`);
  await see(page, 'The entry of Ben');
  await host.remove(ben.entrantId, 'left the class');
  await link(page, 'The challenge').click();
  expect(await page.locator('.ranks tbody th').innerText()).toBe('Ada');
});

test("an outsider checks a challenge by its code and from its file, until the host's rename supersedes that", async () => {
  room.tolerate(/status of 404/);
  const host = await room.client.createChallenge(homework({ invited: true, rankBy: 'misses' }));
  const { entrantId } = await finish(host, 'Ada', 2);
  await closed(host);
  const page = await room.device(SMALL, `#/challenge/${host.id}`);
  for (const text of ['Name hidden', 'Only its entrants and its host see the names.']) await see(page, text);
  await page.getByRole('columnheader', { name: 'Misses' }).waitFor();
  await expectAccessible(page);

  await page.goto(`${room.url}/#/replay`);
  await page.getByLabel("The game's link, id or code").fill(host.challenge.code);
  await press(page, 'Check');
  await press(page, 'Check the standings');
  await see(page, 'The seal confirms 0 of 1 name.');
  const file = await downloaded(page, 'Download the sealed file');

  await page.goto(`${room.url}/#/replay`);
  await drop(page, file);
  await see(page.locator('.verdict.sound'), 'Made every entry, and so held its link.');
  await expectAccessible(page);
  await drop(page, file.replace('"solved":2', '"solved":3'));
  await see(page, 'Unsound.');
  await host.rename(entrantId, 'Ada L');
  await drop(page, file);
  await see(page, 'Superseded.');
});
