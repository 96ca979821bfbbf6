// A class and a daily puzzle, as their host runs them.
import { expect, test } from 'vitest';
import { closed, homework, WORDS } from '../../support/challenges.ts';
import { aWeek, counted, enrolled, sit } from '../../support/series.ts';
import { button, confirm, downloaded, eventually, gameIdOn, press, ready, see } from './hands.ts';
import { expectAccessible, useRoom } from './room.ts';

const room = useRoom();

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const NARROW = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

const link = (page, name) => page.getByRole('link', { name }).click();
const pupils = (page) => page.locator('.gradebook tbody th').allInnerTexts();
const codes = (page) => page.locator('.slip:visible .short-code').allInnerTexts();
const refusal = (promise) => promise.then(() => 'accepted').catch(({ reason }) => reason);

/** The server acts on the requests that match, and the page gets a failure that it does not retry by itself. */
async function loseReplies(page, path, isLost = () => true) {
  room.tolerate(/status of 4/);
  const lose = async (route) => {
    if (route.request().method() !== 'POST' || !isLost(route.request().postDataJSON())) return route.fallback();
    await route.fetch();
    await route.fulfill({ status: 403, contentType: 'text/html', body: 'Sign in to the Wi-Fi' });
  };
  await page.route(path, lose);
  return () => page.unroute(path, lose);
}

async function addList(page, words) {
  await link(page, 'Add your own puzzles');
  await page.getByRole('textbox', { name: 'Puzzles', exact: true }).fill(words.join('\n'));
  await press(page, 'Keep this list');
}

async function aClass(names) {
  const account = await room.account();
  const host = await account.client.createSeries({ title: '5 Blue', rankBy: 'misses' });
  const members = [];
  for (const [at, name] of names.entries()) members.push(await enrolled(room.client, host, name, { ref: `s${at}` }));
  return { account, host, members };
}

async function openOn(size, account) {
  const page = await room.signedIn(size, account);
  await link(page, /^5 Blue/);
  await see(page, 'Gradebook');
  return page;
}

test('a teacher makes a class and sets homework, each once through a lost reply, and prints only the slips', async () => {
  const account = await room.account();
  const page = await room.signedIn(LAPTOP, account, { timezoneId: 'Asia/Tokyo' });
  await link(page, /^Make a class/);
  await page.getByLabel('Names, one a line').fill('Ada Lovelace\nBen Okri\nCy Twombly\n');
  await page.getByLabel('Name of the class').fill('5 <b>Blue</b>');
  await ready(page, 'Make the class').and(page.locator(':enabled')).waitFor();
  await expectAccessible(page);
  const mend = await loseReplies(page, '**/members', ({ name }) => name === 'Ben Okri');
  await press(page, 'Make the class');
  await see(page, 'It stopped after 1 of 3 names');
  await mend();
  await ready(page, 'Make the class').dblclick();
  await eventually(() => pupils(page)).toEqual(['Ada Lovelace', 'Ben Okri', 'Cy Twombly']);
  await expectAccessible(page);
  const host = await account.client.series(gameIdOn(page));
  expect(host.series).toMatchObject({ title: '5 <b>Blue</b>', timeZone: 'Asia/Tokyo', invited: true, members: 3 });
  expect((await account.client.account.hosted()).hosted).toHaveLength(1);

  await page.emulateMedia({ media: 'print' });
  const printed = await codes(page);
  expect((await room.client.signIn(printed[1])).name).toBe('Ben Okri');
  expect(await page.locator('body').innerText()).not.toMatch(/Gradebook|homework/);
  await page.emulateMedia({ media: 'screen' });

  await addList(page, ['otter', 'puffin']);
  await page.getByLabel("Title, if not the list's").fill('Week 1');
  const day = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  await page.getByLabel('Closes (Asia/Tokyo)').fill(`${day}T18:00`);
  const mendAgain = await loseReplies(page, '**/challenges');
  await press(page, 'Set the homework');
  await page.locator('.failure').waitFor();
  await mendAgain();
  await press(page, 'Set the homework');
  await see(page, '2 puzzles. Open until');
  expect((await host.challenges()).challenges).toMatchObject([{ title: 'Week 1', closesAt: `${day}T09:00:00.000Z` }]);
  expect(await page.getByText('Invite a class').count()).toBe(0);
  await link(page, 'Back to the series');
  await page.getByRole('link', { name: '1. Week 1' }).waitFor();

  const phone = await room.signedIn(NARROW, account);
  await link(phone, /^5 <b>Blue/);
  await phone.getByText('Slips: one for each pupil').click();
  await eventually(() => codes(phone)).toEqual(printed);
  await expectAccessible(phone);
});

test('the gradebook has each week, a safe CSV, missed words that become a list, and a second chance', async () => {
  const { account, host, members } = await aClass(['=Ada', 'Ben', 'Cy']);
  const [ada, ben] = members;
  const first = await aWeek(
    host,
    [
      [ada, 3],
      [ben, 1],
    ],
    homework({ title: 'Birds' }),
  );
  await aWeek(
    host,
    [
      [ada, 2],
      [ben, 1],
    ],
    homework({ title: 'Birds' }),
  );
  const page = await openOn(LAPTOP, account);
  await page.getByRole('img', { name: 'Week by week: 100%, 67%' }).waitFor();
  const missed = (name) => page.getByRole('region', { name, exact: true }).getByRole('listitem').allTextContents();
  const [, second, third] = WORDS.map((word) => word.toUpperCase());
  await eventually(() => missed('The class keeps missing')).toEqual([
    `${third} missed 3 of 4 times`,
    `${second} missed 2 of 4 times`,
  ]);
  await expectAccessible(page);
  expect(await downloaded(page, 'Download CSV')).toBe(
    "\uFEFFref,name,1 Birds,2 Birds\r\ns0,'=Ada,100,67\r\ns1,Ben,33,33\r\ns2,Cy,,\r\n",
  );

  // With its list held up, the screen does not know of the first chance when it gives it again.
  let letThrough = (_?: unknown) => {};
  const held = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route('**/series/*/challenges*', (route) => held.then(() => route.continue()));
  for (const _ of ['given', 'given again']) {
    await press(page, 'Ben (s1), 1. Birds: 33%');
    await see(page, 'their answers are out');
    await expectAccessible(page);
    await press(page, 'Give a second chance');
    await see(page, 'They have a second chance');
    await press(page, 'Close');
  }
  letThrough();
  const { open } = await ben.series.refresh();
  expect([open.length, (await ada.series.refresh()).open]).toEqual([1, []]);
  const chance = await host.challenge(open[0]);
  expect(chance.challenge.replaces).toBe(first.id);
  await sit(ben, chance.id, 3);
  await link(page, '1. Birds: second chance for Ben (s1)');
  await press(page, /^Ben/);
  await see(page, 'go to the series');
  expect(await page.getByLabel('New name').count()).toBe(0);
  await press(page, 'Close');
  await closed(chance);
  await counted(host, chance);
  await link(page, 'Back to the series');
  await button(page, 'Ben (s1), 1. Birds: 100%, at a second chance').waitFor();

  const phone = await openOn(NARROW, account);
  await expectAccessible(phone);
  await press(phone, '=Ada s0');
  await see(phone, 'missed 1 of 2 times');
  await expectAccessible(phone);
  // The editor asks the account for a newer version of the list, which it has not been sent yet.
  room.tolerate(/status of 404/);
  await press(phone, 'Make a list of 1 missed word');
  expect(await phone.getByLabel('Answer 1').inputValue()).toBe(third);
});

test('a second chance is listed by its pupil, who is offered no other until it closes', async () => {
  const { account, host, members } = await aClass(['Ada', 'Ben']);
  const week = await aWeek(host, [], homework({ title: 'Birds' }));
  const chance = await host.setChallenge({ replaces: week.id, members: [members[1].memberId] });
  const page = await openOn(NARROW, account);
  await press(page, 'Ben (s1), 1. Birds: not done');
  await see(page, 'They have a second chance');
  expect(await button(page, 'Give a second chance').count()).toBe(0);
  await press(page, 'Close');
  await page.getByRole('link', { name: '1. Birds: second chance for Ben (s1)' }).waitFor();
  await press(page, 'Ada (s0), 1. Birds: not done');
  await button(page, 'Give a second chance').waitFor();
  await press(page, 'Close');

  await closed(chance);
  await page.reload();
  await press(page, 'Ben (s1), 1. Birds: not done');
  await press(page, 'Give a second chance');
  await see(page, 'They have a second chance');
  expect((await host.refresh()).open).toHaveLength(1);
});

test("one pupil's slip has their ref only if they have a namesake", async () => {
  const { account } = await aClass(['Sam', 'Sam', 'Ada']);
  const page = await openOn(LAPTOP, account);
  for (const [pupil, refs] of [
    ['Sam s1', ['s1']],
    ['Ada s2', []],
  ]) {
    await press(page, pupil);
    await press(page, 'Show their slip');
    const slip = page.getByRole('dialog').locator('.slip');
    await slip.waitFor();
    expect(await slip.locator('.ref').allInnerTexts()).toEqual(refs);
    await press(page, 'Close');
  }
});

test('pupils are added, renamed, given a new slip and removed, and the class is ended and erased', async () => {
  room.tolerate(/status of 409/);
  const { account, host, members } = await aClass(['Ada', 'Bne', 'Cy']);
  const page = await openOn(NARROW, account);
  await press(page, 'Bne s1');
  await page.getByLabel('New name').fill('Ben');
  await press(page, 'Rename');
  await press(page, 'Cy s2');
  await confirm(page, 'Remove for good');
  await eventually(() => pupils(page)).toHaveLength(2);
  await page.getByText('Add pupils').click();
  await page.getByLabel('Names, one a line').fill('Name,Student ID\nAda,s0\nCy,s2\nDee,s3');
  await press(page, 'Add them');
  await see(page, '"Cy" (s2) was removed');
  await see(page, 'Gradebook: 3 pupils');
  expect((await host.members()).map(({ name }) => name).sort()).toEqual(['Ada', 'Ben', 'Dee']);

  await press(page, 'Ada s0');
  await confirm(page, 'Give a new slip');
  await page.getByRole('dialog').locator('.slip').waitFor();
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  const printed = await codes(page);
  expect([printed.length, (await room.client.signIn(printed[0])).name]).toEqual([1, 'Ada']);
  expect(await refusal(room.client.signIn(members[0].code))).toBe('no-such-member-code');
  await page.emulateMedia({ media: 'screen' });
  await press(page, 'Close');

  await press(page, 'End the series');
  expect((await host.refresh()).status).toBe('running');
  await press(page, 'End it for good');
  await see(page, 'This class has ended');
  await press(page, 'Erase the names');
  await press(page, 'Erase them for good');
  await eventually(() => pupils(page)).toEqual(Array(3).fill('Anonymous'));
});

test('a daily puzzle has one link, warns before it runs out, takes more, and lets a player be renamed', async () => {
  room.tolerate(/status of 4/);
  const account = await room.account();
  const page = await room.signedIn(LAPTOP, account);
  await link(page, /^Run a daily puzzle/);
  await page.getByLabel('Title').fill('Word of the day');
  await addList(page, ['otter', 'puffin', 'heron']);
  // Half a day away, so that it does not turn over while this runs.
  const at = `${String((new Date().getUTCHours() + 9 + 12) % 24).padStart(2, '0')}:30`;
  await page.getByLabel('A new puzzle each day at').fill(at);
  await page.getByLabel('Time zone').selectOption('Asia/Tokyo');
  await expectAccessible(page);
  await press(page, 'Start the daily puzzle');
  for (const text of ['2 days left', 'It will soon run out', 'The latest puzzles']) await see(page, text);
  await expectAccessible(page);
  const open = await room.client.series(await page.locator('.code').innerText());
  expect(open.series).toMatchObject({
    title: 'Word of the day',
    invited: false,
    timeZone: 'Asia/Tokyo',
    schedule: { every: 'day', at },
  });
  expect(open.series.open).toHaveLength(1);
  await open.addMember({ name: 'Rude name' });

  const phone = await room.signedIn(NARROW, account);
  await link(phone, 'Word of the day 2 days left');
  await phone.getByLabel('Puzzles').selectOption({ index: 1 });
  await press(phone, 'Add these puzzles');
  await see(phone, 'It has all of these already');
  await addList(phone, ['otter', 'stoat', 'badger', 'weasel', 'marten', 'beaver', 'rabbit']);
  await press(phone, 'Add these puzzles');
  for (const text of ['Added 6 puzzles. It had 1 already.', '8 days left']) await see(phone, text);
  expect(await phone.getByText('It will soon run out').count()).toBe(0);
  await phone.getByLabel('Puzzles').selectOption('');
  await press(phone, 'Add these puzzles');
  await see(phone, 'cannot be taken out again');
  expect((await open.refresh()).puzzlesLeft).toBe(8);
  await press(phone, 'Add the whole pack');
  await see(phone, 'Added the pack.');
  await phone.getByText('1 player').click();
  await press(phone, 'Rude name');
  await phone.getByLabel('New name').fill('Reader');
  await press(phone, 'Rename');
  await button(phone, 'Reader').waitFor();
  await expectAccessible(phone);
});

test('a class that only this browser has opens its homework, moves to an account, and leaves at a sign-out', async () => {
  const page = await room.device(LAPTOP);
  await link(page, /^Make a class/);
  await page.getByLabel('Names, one a line').fill('Ada\nBen');
  await page.getByLabel('Name of the class').fill('5 Blue');
  await press(page, 'Make the class');
  await press(page, 'Go on in this browser only');
  await press(page, 'Set the homework');
  await button(page, 'Close now').waitFor();
  await link(page, 'Fairwheel: home');
  await page.getByRole('link', { name: '5 Blue only in this browser' }).waitFor();
  await expectAccessible(page);

  const account = await room.account();
  await page.goto(`${room.url}/${account.link}`);
  await link(page, 'Go to the home screen');
  await see(page, 'Only this browser has 1 series.');
  await press(page, 'Move them');
  await see(page, 'Everything is in your account now.');
  const { hosted } = await account.client.account.hosted();
  expect(hosted).toMatchObject([{ kind: 'series', title: '5 Blue' }]);
  await link(page, /^Account/);
  await link(page, 'Sign out');
  await press(page, 'Sign out');
  await eventually(() => page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(
    new RegExp(`Blue|${hosted[0].id}`),
  );
  await page.goto(`${room.url}/#/series/${hosted[0].id}/host`);
  await see(page, 'Host this series');
});
