// Homework, from setting it to checking its standings.
import { expect, test } from 'vitest';
import { closed, finish, homework } from '../../support/challenges.ts';
import { button, confirm, downloaded, eventually, press, see, seeBoard, solve } from './hands.ts';
import { expectAccessible, PHONE, PROJECTOR, ROOM_HOST, useRoom } from './room.ts';

const room = useRoom();

const standings = (page) => page.locator('.ranks tbody th').allInnerTexts();
const link = (page, name) => page.getByRole('link', { name }).click();

test('a teacher sets a list, a pupil plays it over two visits, and the standings check', async () => {
  // The one code box asks for a game first.
  room.tolerate(/status of 404/);
  const url = room.url.replace('127.0.0.1', ROOM_HOST);
  const teacher = await room.signedIn(PROJECTOR, await room.account(), { url, timezoneId: 'Asia/Tokyo' });
  await link(teacher, /^Set a challenge/);
  await teacher.getByRole('radio', { name: /^An open contest/ }).check();
  await teacher.getByLabel('Show a missed answer at once').check();
  await teacher.getByLabel('Title').fill('Week <b>3</b>');
  await link(teacher, 'Add your own puzzles');
  await teacher.getByRole('textbox', { name: 'Puzzles', exact: true }).fill('otter\npuffin');
  await press(teacher, 'Keep this list');
  const day = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  await teacher.getByLabel('Closes (Asia/Tokyo)').fill(`${day}T18:00`);
  await expectAccessible(teacher);
  await press(teacher, 'Set the challenge');
  const code = await teacher.locator('.code').innerText();
  expect((await room.client.challenge(code)).challenge).toMatchObject({
    title: 'Week <b>3</b>',
    closesAt: `${day}T09:00:00.000Z`,
  });

  const pupil = await room.device(PHONE, '', { url });
  await pupil.getByLabel('Got a code?').fill(code.toLowerCase());
  await pupil.keyboard.press('Enter');
  await pupil.getByLabel('Your name').fill('=Ada');
  await expectAccessible(pupil);
  await press(pupil, 'Enter');
  await see(pupil, 'How to play');
  await press(pupil, 'Start');
  await solve(pupil, 'otter');
  await see(teacher, '0 finished, 1 started');
  await pupil.goto(`${url}/`);
  await link(pupil, /^Week <b>3/);
  await link(pupil, 'Go on as =Ada');
  await seeBoard(pupil, '______');
  await confirm(pupil, 'Give up');
  for (const text of ['1 of 2 solved', 'You are number 1 so far', 'PUFFIN', 'Last receipt']) await see(pupil, text);
  await expectAccessible(pupil);

  await eventually(() => standings(teacher)).toEqual(['=Ada']);
  await see(teacher, '0 of 1 solved it');
  await expectAccessible(teacher);
  expect(await downloaded(teacher, 'Download CSV')).toContain("'=Ada");
  await confirm(teacher, 'Close now');
  await press(teacher, 'Check the standings');
  await see(teacher, 'Sealed by this server, and checked in this browser.');
  await link(teacher, '=Ada');
  await teacher.locator('.verdict.sound').waitFor();
  await teacher.goBack();
  await press(teacher, 'Make a list of the missed puzzles');
  expect(await teacher.getByLabel('Answer 1').inputValue()).toBe('PUFFIN');
});

test('a host on another device invites a class, renames, removes, and gives a lost device its link', async () => {
  const host = await room.client.createChallenge(homework({ invited: true }));
  await finish(host, 'Rude name', 3);
  const desk = await room.device(PHONE, `#/challenge/${host.id}`);
  await see(desk, 'It is by invitation.');
  await link(desk, 'I am the host');
  await desk.getByLabel('Host key').fill(host.token);
  await press(desk, 'Take the controls');
  await desk.getByLabel('Names, one a line').fill('Grace\nBne\n');
  await press(desk, 'Make their links');
  await eventually(() => desk.locator('.slip').count()).toBe(2);
  const invitation = await desk.locator('.slip .address').first().innerText();

  await press(desk, 'Bne');
  await desk.getByLabel('New name').fill('Ben');
  await press(desk, 'Rename');
  await press(desk, 'Rude name');
  await desk.getByLabel(/^Reason/).fill('a rude name');
  await press(desk, /^Remove/);
  await see(desk, '2 entrants: 0 finished');
  await expectAccessible(desk);
  await press(desk, 'Grace');
  await press(desk.getByRole('dialog'), /link/);
  expect(await desk.locator('dialog .address').innerText()).toBe(invitation);

  const grace = await room.device(PHONE, invitation.slice(invitation.indexOf('#')));
  await button(grace, 'Start').waitFor();
  expect(grace.url()).not.toContain('token');
  const projector = await room.device(PROJECTOR, `#/challenge/${host.id}/board`);
  await see(projector, '2 entrants');
  expect(await projector.locator('body').innerText()).not.toMatch(/Rude|PUFFIN/);
});

test('before it opens and after it closes, the page says so and takes no name', async () => {
  const upcoming = await room.client.createChallenge(
    homework({ opensAt: new Date(Date.now() + 3_600_000).toISOString() }),
  );
  const over = await room.client.createChallenge(homework());
  await closed(over);
  for (const [{ id }, words] of [
    [upcoming, /opens/],
    [over, /closed/],
  ]) {
    const page = await room.device(PHONE, `#/challenge/${id}`);
    await see(page, words);
    expect(await page.getByLabel('Your name').count()).toBe(0);
  }
});
