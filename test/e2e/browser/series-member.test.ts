// A class as a pupil uses it, and a daily puzzle as a reader does.
import { expect, test } from 'vitest';
import { closed, homework, WORDS } from '../../support/challenges.ts';
import { aWeek, counted, enrolled, sit } from '../../support/series.ts';
import { button, confirm, eventually, press, see, solve } from './hands.ts';
import { expectAccessible, useRoom } from './room.ts';

const room = useRoom();

const SMALL = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
const HOUR_MS = 3_600_000;

const addressOf = ({ link }) => link.slice(link.indexOf('#'));
const link = (page, name) => page.getByRole('link', { name });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));
const lookAgain = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function typeCode(page, code) {
  await page.locator('input[name=code]').fill(code);
  await press(page.locator('form.join'), /^(Join|Sign in)$/);
}

async function aClass(...names) {
  const host = await room.client.createSeries({ title: '5 <b>Blue</b>', rankBy: 'misses' });
  const members = [];
  for (const name of names) members.push(await enrolled(room.client, host, name));
  return [host, ...members];
}

/** The next is due in `ms`, less up to a minute, so no test meets the turn of a day on the server. */
function aDailyPuzzle(ms = 12 * HOUR_MS) {
  const opened = new Date(Date.now() + ms - 24 * HOUR_MS).toISOString();
  return room.client.createSeries({
    title: 'The Daily Otter',
    invited: false,
    schedule: { every: 'day', at: opened.slice(11, 16), startsOn: opened.slice(0, 10) },
    puzzles: homework().puzzles,
  });
}

test('a pupil signs in by their link, does what is due, sees how it went, and practises it', async () => {
  const [host, ada] = await aClass('Ada');
  const week = await host.setChallenge(homework());
  const page = await room.device(SMALL, addressOf(ada));
  await see(region(page, 'Due'), 'Week 3');
  await see(page, '5 <b>Blue</b>');
  expect(page.url()).not.toContain(ada.token);
  await expectAccessible(page);
  await press(page, 'Play: Week 3');
  await press(page, 'Start');
  await solve(page, WORDS[0]);
  await see(page, 'Round 2 of 3');
  await page.goBack();
  await see(region(page, 'Due'), 'Begun: 1 of 3 played.');
  await press(page, 'Go on: Week 3');
  await confirm(page, 'Give up');
  await see(page, 'Round 3 of 3');
  await solve(page, WORDS[2]);
  await link(page, 'Back to 5').click();
  await see(region(page, 'Done'), '2 of 3 solved.');
  await see(page, 'Nothing is due.');

  await closed(week);
  await counted(host, week);
  await lookAgain(page);
  await see(region(page, 'Earlier'), '2 of 3 solved, with 0 misses');
  await see(region(page, 'Standings'), 'Ada');
  await expectAccessible(page);
  await press(page, 'My result: Week 3');
  await see(region(page, 'The end'), WORDS[1]);
  await link(page, 'Replay and check').click();
  await see(page, 'Ada played it to the end.');
  await page.goBack();
  await link(page, 'Back to 5').click();
  await press(page, 'Practise: Week 3');
  await see(page.getByRole('list', { name: 'Players' }), 'Ada');
  for (const [at, word] of WORDS.entries()) {
    await see(page, `Round ${at + 1} of 3`);
    await solve(page, word);
  }
  await see(page, 'That was practice.');
  await expectAccessible(page);
  await link(page, 'Back to 5').click();
  await see(region(page, 'Earlier'), '2 of 3 solved');
});

test("two pupils share a device, a challenge's link asks which, and signing out leaves nothing of one", async () => {
  room.tolerate(/status of 404/);
  const [host, ada, ben] = await aClass('Ada', 'Benedict');
  const week = await host.setChallenge(homework());
  const page = await room.device(SMALL, addressOf(week));
  await see(page, 'scan your slip');
  await expectAccessible(page);
  await typeCode(page, 'AAAA-AAAA-AAAA');
  await see(page, 'Nobody has this code.');
  await typeCode(page, ada.code.toLowerCase().replaceAll('-', ' '));
  await see(page, 'Signed in as Ada');
  await page.goto(week.link);
  await see(page, 'The entry of Ada');

  await link(page, 'Fairwheel: home').click();
  await link(page, /Blue.* as Ada/).waitFor();
  await expectAccessible(page);
  await typeCode(page, ben.code);
  await see(page, 'Signed in as Benedict');
  await page.goto(week.link);
  await press(page, 'Go on as Benedict');
  await see(page, 'The entry of Benedict');
  const playingTab = await page.context().newPage();
  await playingTab.goto(page.url());
  await see(playingTab, 'The entry of Benedict');
  await link(page, 'Back to 5').click();
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await see(otherTab, 'Signed in as Benedict');
  const entry = await (await ben.series.challenge(week.id)).enter();
  expect(await stored(page)).toContain(entry.token);
  await press(page, 'Sign out');
  await press(page, 'Sign out of this device');
  for (const tab of [page, otherTab]) await link(tab, 'Go on as Ada').waitFor();
  await see(playingTab, 'Pick a game');
  const left = await stored(page);
  expect([ben.token, ben.code, entry.token, 'Benedict'].filter((secret) => left.includes(secret))).toEqual([]);

  await link(page, 'Fairwheel: home').click();
  await see(page, 'Pick a game');
  await typeCode(page, host.series.code);
  await see(page, 'Signed in as Ada');
});

test('a stopped token and a removal are each told, and an old slip does not displace a new one', async () => {
  room.tolerate(/status of 401/);
  const [host, ada] = await aClass('Ada');
  const page = await room.device(SMALL, addressOf(ada));
  await see(page, 'Nothing is due.');
  const fresh = await host.linkFor(ada.memberId);
  await lookAgain(page);
  await see(page, 'This sign-in has stopped working.');
  await expectAccessible(page);
  await typeCode(page, fresh.code);
  await see(page, 'Nothing is due.');
  await page.goto(ada.link);
  await see(page, 'This sign-in has stopped working.');
  await page.goto(host.link);
  await see(page, 'Nothing is due.');
  await host.remove(ada.memberId);
  await lookAgain(page);
  await see(page, 'The host has removed you');
});

test('a sign-in that is cut off outlasts a reload, and signing out needs no connection', async () => {
  room.tolerate(/ERR_FAILED/);
  const [, ada] = await aClass('Ada');
  const cutOff = (page) => page.route('**/series/**', (route) => route.abort());
  const page = await room.device(SMALL, addressOf(ada), { before: cutOff });
  await page.waitForEvent('requestfailed');
  expect(page.url()).not.toContain(ada.token);
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await see(page, 'Nothing is due.');
  await cutOff(page);
  await page.reload();
  await press(page, 'Sign out');
  await expectAccessible(page);
  await press(page, 'Sign out of this device');
  await eventually(() => stored(page)).not.toContain(ada.token);
});

test('a second chance is due, counts in its original’s place far down the term, and only the host can check it', async () => {
  room.tolerate(/status of 403/);
  const [host, ada] = await aClass('Ada');
  const first = await aWeek(host, [[ada, 0]], homework({ title: 'Week 1' }));
  for (let week = 2; week <= 11; week++) await host.setChallenge(homework({ title: `Week ${week}` }));
  const chance = await host.setChallenge({ replaces: first.id, members: [ada.memberId] });
  const page = await room.device(SMALL, addressOf(ada));
  for (const text of ['Second chance: Week 1', 'Week 2']) await see(region(page, 'Due'), text);
  await page.goto(chance.link);
  await link(page, 'Back to 5').click();
  await see(page, 'Second chance: Week 1');
  await sit(ada, chance.id, 3);
  await closed(chance);
  await counted(host, chance);
  await press(page, 'Show earlier ones');
  await see(region(page, 'Earlier'), /3 of 3 solved.*at a second chance/);

  await link(page, 'Check the standings').click();
  await press(page, 'Check');
  await see(page, 'only the host can read it');
  await link(page, 'Back to the series').click();
  await link(page, 'I am the host').click();
  await page.getByLabel('Host key').fill(host.token);
  await press(page, 'Take the controls');
  await page.getByLabel('Host key').waitFor({ state: 'detached' });
  await page.goto(`${host.link}/check`);
  await press(page, 'Check');
  await page.locator('.verdict.sound').waitFor();
});

test('a pupil is told when they can practise a week at which somebody else has a second chance', async () => {
  room.tolerate(/status of 409/);
  const [host, ada, ben] = await aClass('Ada', 'Ben');
  const week = await aWeek(host, []);
  const chance = await host.setChallenge({ replaces: week.id, members: [ben.memberId] });
  const page = await room.device(SMALL, addressOf(ada));
  await press(page, 'Practise: Week 3');
  await see(page, 'You can practise it once that has closed.');
  await closed(chance);
  await press(page, 'Practise: Week 3');
  await see(page, 'Round 1 of 3');
});

test('a reader joins though a reply is lost, plays, shares a line, and carries on elsewhere by their code', async () => {
  room.tolerate(/ERR_FAILED/);
  const host = await aDailyPuzzle();
  const page = await room.device(SMALL, addressOf(host), { permissions: ['clipboard-read'] });
  await page.getByLabel('Your name').fill('Grace');
  await expectAccessible(page);
  await page.route('**/members', (route) => route.fetch().then(() => route.abort()));
  await press(page, 'Join');
  await eventually(async () => (await host.refresh()).members).toBe(1);
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.getByLabel('Your name').fill('Grace');
  await press(page, 'Join');
  for (const text of ['Your streak is 0.', /The next puzzle is in 1[12] h/]) await see(page, text);
  await expectAccessible(page);
  await press(page, /^Play: No\. 1/);
  await press(page, 'Start');
  await solve(page, WORDS[0]);
  await link(page, 'Back to The Daily Otter').click();
  await see(page, 'Your streak is 1.');
  await press(page, 'Copy a line to share');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `The Daily Otter No. 1: 1 of 1 solved. ${host.link}`,
  );
  await press(page, 'My code');
  await expectAccessible(page);

  const elsewhere = await room.device(SMALL);
  await typeCode(elsewhere, await page.locator('.member-code').innerText());
  for (const text of ['Signed in as Grace', 'Your streak is 1.']) await see(elsewhere, text);
});

test("a reader's screen asks nothing until the day turns, and then turns by itself, though its clock is slow", async () => {
  const host = await aDailyPuzzle(10 * 60_000);
  const grace = await enrolled(room.client, host, 'Grace');
  const { open } = await host.refresh();
  await sit(grace, open[0], 1, WORDS.slice(0, 1));
  const before = (page) => page.clock.install({ time: Date.now() - 3 * HOUR_MS });
  const page = await room.device(SMALL, addressOf(grace), { before });
  await see(page, 'Nothing counts in this period yet.');
  const asked = [];
  page.on('request', (request) => request.url().includes('/series/') && asked.push(request.url()));
  await page.clock.fastForward('05:00');
  await see(page, /The next puzzle is in [1-5] min/);
  const today = await host.challenge(open[0]);
  await closed(today);
  await counted(host, today);
  expect(asked).toEqual([]);
  await page.clock.fastForward('06:00');
  await button(region(page, 'Earlier'), /^Practise: No\. 1/).waitFor();
  for (const [label, period] of [
    ['All time', 'all'],
    ['This month', host.series.month],
    ['This week', host.series.week],
  ])
    await Promise.all([
      page.waitForRequest(new RegExp(`period=${period}`)),
      page.getByLabel('Period').selectOption(label),
    ]);
  await page.getByLabel('Period').selectOption('All time');
  await see(region(page, 'Standings'), 'Grace');
  await expectAccessible(page);
});

test('the standings are checked in the browser, with progress, and a changed total is found', async () => {
  const [host, ada, ben] = await aClass('Ada', 'Ben');
  await aWeek(host, [
    [ada, 3],
    [ben, 1],
  ]);
  const page = await room.device(SMALL, addressOf(ada));
  await link(page, 'Check the standings').click();
  let letThrough = (_?: unknown) => {};
  const held = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route('**/challenges/**', (route) => held.then(() => route.continue()));
  await press(page, 'Check');
  await see(page, '0 of 1 challenge');
  letThrough();
  await page.locator('.verdict.sound').waitFor();
  await expectAccessible(page);

  await page.route('**/series/*/standings*', async (route) => {
    const json = await (await route.fetch()).json();
    json.standings[1].solved++;
    await route.fulfill({ json });
  });
  await press(page, 'Check');
  await page.locator('.verdict.unsound').waitFor();
});

test('namesakes who share a device are told apart by how their codes begin', async () => {
  const [host] = await aClass();
  const sams = [
    await host.addMember({ name: 'Sam Lee', ref: 's1' }),
    await host.addMember({ name: 'Sam Lee', ref: 's2' }),
  ];
  const page = await room.device(SMALL);
  for (const sam of sams) {
    await page.goto(`${room.url}/${addressOf(sam)}`);
    await page.waitForURL(new RegExp(`/${sam.memberId}$`));
    await see(page, 'Nothing is due.');
  }
  await page.goto(`${room.url}/#/series/${host.id}`);
  await link(page, `Go on as Sam Lee (code ${sams[0].code.slice(0, 4)}…)`).click();
  await page.waitForURL(new RegExp(`/${sams[0].memberId}$`));
});
