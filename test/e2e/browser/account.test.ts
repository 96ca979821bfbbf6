// A teacher with a laptop at home and a shared computer at school.
import { expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { finish, homework } from '../../support/challenges.ts';
import { button, confirm, downloaded, eventually, makeAccount, press, see } from './hands.ts';
import { ELSEWHERE, expectAccessible, PHONE, ROOM_HOST, useRoom } from './room.ts';

const room = useRoom();

const LAPTOP = { viewport: { width: 1366, height: 680 } };
const NARROW = { ...PHONE, viewport: { width: 320, height: 600 } };

const link = (page, name) => page.getByRole('link', { name }).click();
const visit = (page, address) => page.goto(new URL(address, page.url()).href);
const keyIn = (text) => /fwk_\w+/.exec(text)[0];
const holderOf = (key) => new Fairwheel({ url: room.url, createKey: key });
const titlesOf = async (client) => (await client.account.hosted()).hosted.map(({ title }) => title);
const allKeptBy = (page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, [...(history.state ?? [])]]));

/** The server does what is asked, and the browser never hears, until what this returns is called. */
async function loseReplies(page, path) {
  room.tolerate(/ERR_CONNECTION_RESET/);
  const replies = [];
  await page.route(`**${path}`, async (route) => {
    replies.push(await (await route.fetch()).json());
    await route.abort('connectionreset');
  });
  return async () => {
    await page.unroute(`**${path}`);
    return replies;
  };
}

async function setChallenge(page, title) {
  await page.getByLabel('Title').fill(title);
  await press(page, 'Set the challenge');
}

async function signInWith(page, text) {
  await page.getByLabel('Key or sign-in link').fill(text);
  await press(page, 'Sign in');
}

async function invite(page, names) {
  await page.getByLabel('Names, one a line').fill(names.join('\n'));
  await press(page, 'Make their links');
  await eventually(() => page.locator('.slip').count()).toBe(names.length);
  return (await page.locator('.slip .address').allInnerTexts()).map((address) => address.split('#')[1]);
}

test('a first challenge makes one account over bad Wi-Fi, and its saved key hosts it at school', async () => {
  const offered = [];
  const before = async (page) => {
    await page.exposeFunction('offered', (credential) => offered.push(credential));
    await page.addInitScript(() => {
      navigator.credentials.store = ({ id, password }) => globalThis.offered({ id, password });
    });
  };
  const laptop = await room.device(LAPTOP, '#/challenge', { before });
  const hearAccount = await loseReplies(laptop, '/accounts');
  const hearChallenge = await loseReplies(laptop, '/challenges');
  await setChallenge(laptop, 'Week 1');
  await see(laptop, 'It needs only a name.');
  await expectAccessible(laptop);
  await laptop.keyboard.type('Ms <b>Okafor');
  await laptop.keyboard.press('Enter');
  await see(laptop.getByRole('dialog'), 'The server cannot be reached.');
  const [lost] = await hearAccount();
  await press(laptop, 'Make my account');
  await laptop.getByRole('dialog').waitFor({ state: 'detached' });
  await see(laptop, 'The server cannot be reached.');
  await hearChallenge();
  await laptop.reload();
  await press(laptop, 'Set the challenge');
  const atHome = await invite(laptop, ['Ada']);
  expect(await titlesOf(holderOf(lost.key))).toEqual(['Week 1']);
  expect(offered).toEqual([{ id: expect.stringContaining('Ms <b>Okafor'), password: lost.key }]);

  await visit(laptop, '#/');
  await press(laptop, 'Save my key');
  expect(await laptop.locator('form [autocomplete=new-password]').inputValue()).toBe(lost.key);
  expect(await laptop.locator('body').innerText()).not.toContain('fwk_');
  expect(await laptop.locator('.qr').count()).toBe(0);
  await press(laptop, 'Show it as a QR code');
  await see(laptop, `${room.url}/#/sign-in/${lost.key}`);
  await expectAccessible(laptop);
  const file = await downloaded(laptop, 'Download it');
  await press(laptop, 'I have saved it');
  await button(laptop, 'Save my key').waitFor({ state: 'detached' });

  room.tolerate(/status of 401/);
  const school = await room.device(NARROW, '', { url: room.url.replace('127.0.0.1', ROOM_HOST) });
  await link(school, 'Sign in');
  for (const [wrong, words] of [
    ['my password', 'A key begins with'],
    [lost.key.slice(0, -1), 'cut short'],
    [lost.key.replace(/\w{32}$/, '0'.repeat(32)), 'No account has that key.'],
  ]) {
    await signInWith(school, wrong);
    await see(school, words);
  }
  await expectAccessible(school);
  await signInWith(school, /http\S+/.exec(file)[0]);
  await link(school, /^Week 1/);
  expect((await invite(school, ['Ada', 'Ben']))[0]).toBe(atHome[0]);
  await confirm(school, 'Close now');
  await button(school, 'Check the standings').waitFor();
  expect(await button(school, 'Save my key').count()).toBe(0);
});

test("a link says whose it is and leaves no key in the address, and never mixes with another's account", async () => {
  const [okafor, lindqvist] = [await room.account('Ms Okafor'), await room.account('Mr Lindqvist')];
  await okafor.client.createChallenge(homework({ title: 'Of Okafor' }));
  await lindqvist.client.createChallenge(homework({ title: 'Of Lindqvist' }));
  const page = await room.device(NARROW, okafor.link, ELSEWHERE);
  await page.getByRole('heading', { name: 'Ms Okafor' }).waitFor();
  await link(page, 'Go to the home screen');
  await see(page, 'Of Okafor');

  await visit(page, lindqvist.link);
  await see(page, 'This link is for the account of Mr Lindqvist.');
  await expectAccessible(page);
  expect(await allKeptBy(page)).not.toContain(lindqvist.key);
  await press(page, 'Sign out');
  await link(page, 'Go to the home screen');
  await see(page, 'Of Lindqvist');
  expect(await allKeptBy(page)).not.toMatch(/Okafor/);
  const { entries } = await (await page.context().newCDPSession(page)).send('Page.getNavigationHistory');
  expect(entries.map(({ url }) => url).join()).not.toContain('fwk_');
});

test("a pupil at the teacher's computer is a pupil, and signing out leaves only the pupil's entry", async () => {
  const account = await room.account();
  const hidden = await account.client.createChallenge(homework({ title: 'Shared', leaderboard: false }));
  await finish(hidden, 'Grace', 3);
  const page = await room.signedIn(LAPTOP, account);
  await press(page, 'Play alone');
  await button(page, 'Spin').waitFor();
  await visit(page, '#/challenge');
  await setChallenge(page, 'Secret test');
  await see(page, 'Nobody has finished yet.');
  const hostAddress = page.url();

  await visit(page, `#/challenge/${hidden.id}`);
  await page.getByLabel('Your name').fill('Ada');
  expect(await page.getByRole('region', { name: 'Standings' }).count()).toBe(0);
  const [entering] = await Promise.all([page.waitForRequest('**/entries'), press(page, 'Enter')]);
  expect(entering.headers()).not.toHaveProperty('x-create-key');
  await button(page, 'Start').waitFor();

  const other = await page.context().newPage();
  await other.goto(`${room.url}/#/list`);
  await other.getByRole('textbox', { name: 'Puzzles', exact: true }).fill('Secret word');
  await eventually(() => allKeptBy(other)).toContain('Secret word');
  await visit(page, '#/account');
  await link(page, 'Sign out');
  await see(page, 'You have edited a list in another tab');
  await press(page, 'Sign out anyway');
  await see(page, 'You have signed out');
  await other.getByRole('link', { name: 'Sign in' }).waitFor();
  for (const tab of [page, other]) expect(await allKeptBy(tab)).not.toMatch(/fwk_|Okafor|Secret|hostToken/);
  await page.goto(hostAddress);
  await button(page, 'Take the controls').waitFor();
  await link(other, /^Shared you have entered/);
  await link(other, 'Go on as Ada');
  await button(other, 'Start').waitFor();
});

test('signing out warns of an unsaved key, and Back does not bring back what a full store put in the history', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (value.length > 40) throw new DOMException('Full', 'QuotaExceededError');
        setItem.call(this, key, value);
      };
    });
  const page = await room.device(NARROW, '#/challenge', { before });
  await setChallenge(page, 'Week 1');
  await makeAccount(page);
  await button(page, 'Save my key').waitFor();
  await visit(page, '#/account');
  await button(page, 'Replace my key').waitFor();
  await expectAccessible(page);
  await link(page, 'Sign out');
  await see(page, 'You have not saved your key');
  await press(page, 'Sign out anyway');
  await see(page, 'You have signed out');

  await page.goto('about:blank');
  // The script returns first, since going back destroys the page that it runs in.
  await page.evaluate(() => void setTimeout(() => history.go(-3)));
  await button(page, 'Take the controls').waitFor();
  expect(await allKeptBy(page)).not.toMatch(/fwk_|hostToken/);
});

test('a new key whose reply is lost locks nobody out, and the old one stops no game on another device', async () => {
  room.tolerate(/status of 401/);
  const account = await room.account();
  const host = await account.client.createChallenge(homework());
  const [laptop, school] = [await room.signedIn(LAPTOP, account), await room.signedIn(LAPTOP, account)];
  await see(school, 'Week 3');
  await link(laptop, 'Account: Ms Okafor');
  const hear = await loseReplies(laptop, '/account/key');
  await confirm(laptop, 'Replace my key');
  await see(laptop, 'The new key has not arrived yet.');
  const [{ key }] = await hear();
  await visit(laptop, '#/');
  await laptop.reload();
  await press(laptop, 'Save my key');
  expect(keyIn(await downloaded(laptop, 'Download it'))).toBe(key);

  await press(school, 'Play alone');
  await button(school, 'Spin').waitFor();
  await visit(school, '#/');
  await see(school, 'The key of Ms Okafor has stopped working.');
  await visit(school, `#/challenge/${host.id}/host`);
  await press(school, 'Sign in again');
  await signInWith(school, key);
  await button(school, 'Close now').waitFor();

  await visit(laptop, '#/account');
  await press(laptop, 'Delete my account');
  await confirm(laptop, 'Delete it for good');
  await see(laptop, 'Your account is deleted');
  expect(await allKeptBy(laptop)).not.toMatch(/fwk_|Week 3/);
  await expect(holderOf(key).account.get()).rejects.toMatchObject({ reason: 'bad-account-key' });
  await see(school, 'The key of Ms Okafor has stopped working.');
});

test('a challenge that is set with a stopped key asks for the new one, and joins the account', async () => {
  room.tolerate(/status of 401/);
  const account = await room.account();
  const page = await room.signedIn(LAPTOP, account);
  await link(page, /^Set a challenge/);
  await page.getByLabel('Title').waitFor();
  const key = await account.client.account.replaceKey();
  await setChallenge(page, 'Week 4');
  await signInWith(page, key);
  await button(page, 'Close now').waitFor();
  expect(await titlesOf(account.client)).toEqual(['Week 4']);
});

test('a sign-in link whose key has stopped says that it did not sign in', async () => {
  room.tolerate(/status of 401/);
  const account = await room.account();
  const page = await room.signedIn(LAPTOP, await room.account());
  await account.client.account.replaceKey();
  await visit(page, `#/sign-in/${account.key}`);
  await see(page, 'That link did not sign you in');
  await button(page, 'Try again').waitFor();
});

test('an edit made with a stopped key waits for the new one', async () => {
  room.tolerate(/status of 401/);
  const account = await room.account();
  await account.client.account.putList(
    'rivers',
    { title: 'Rivers', puzzles: [{ answer: 'Nile' }] },
    { expectedVersion: 0 },
  );
  const page = await room.signedIn(LAPTOP, account);
  await link(page, 'Edit Rivers');
  await page.getByLabel('Answer 1').fill('Volga');
  const key = await account.client.account.replaceKey();
  await press(page, 'Keep this list');
  await see(page, 'not sent yet');
  await press(page, 'Sign in again');
  await signInWith(page, key);
  await eventually(async () => (await account.client.account.list('rivers')).puzzles[0].answer).toBe('Volga');
});

test.each([
  ['leave', true],
  ['remove', false],
])('signing out can %s what is in no account', async (verb, stays) => {
  const host = await room.client.createChallenge(homework({ title: 'Old week' }));
  const account = await room.account();
  await account.client.account.putList(
    'own',
    { title: 'Secret', puzzles: [{ answer: 'Secret' }] },
    { expectedVersion: 0 },
  );
  const page = await room.signedIn(LAPTOP, account);
  await press(page, /^Choose Secret /);
  await see(page, '1 of 1 left to play');
  const released = {
    challenges: [{ id: host.id, title: 'Old week', hostToken: host.token, entries: [] }],
    lists: [{ id: 'old', name: 'Old list', size: 1 }],
    'list.old': { name: 'Old list', options: { language: 'en' }, puzzles: [{ answer: 'Nile' }] },
  };
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(`fairwheel.1.${key}`, JSON.stringify(value));
  }, released);
  await visit(page, '#/account/sign-out');
  await see(page, 'Only this browser has 1 list and 1 challenge (Old list, Old week).');
  await press(page, `Sign out and ${verb} them`);
  await see(page, 'You have signed out');
  const kept = await allKeptBy(page);
  expect(kept).not.toMatch(/fwk_|Secret/i);
  expect([host.token, 'Old list', 'Nile'].map((text) => kept.includes(text))).toEqual([stays, stays, stays]);
});

test('a closed server says how to be let in, and goes on once a link is opened or pasted', async () => {
  room.tolerate(/status of 401/);
  const account = await room.account();
  const phone = await room.device(NARROW, '', ELSEWHERE);
  await press(phone, 'Play alone');
  await see(phone, 'Ask whoever runs this server for a sign-in link');
  await expectAccessible(phone);
  await signInWith(phone, account.key);
  await button(phone, 'Spin').waitFor();

  const laptop = await room.device(LAPTOP, '#/challenge', ELSEWHERE);
  await setChallenge(laptop, 'Week 5');
  await makeAccount(laptop);
  await see(laptop, 'Ask whoever runs this server for a sign-in link');
  await (await laptop.context().newPage()).goto(`${room.url}/${account.link}`);
  await button(laptop, 'Close now').waitFor();
  expect(await titlesOf(account.client)).toEqual(['Week 5']);
});

test('what was set without an account moves after one question, which can be put off and cut short', async () => {
  const page = await room.device(LAPTOP);
  for (const title of ['Week 1', 'Week 2']) {
    await visit(page, '#/challenge');
    await setChallenge(page, title);
    await press(page, 'Go on in this browser only');
    await button(page, 'Close now').waitFor();
  }
  const invited = await invite(page, ['Ada']);
  const account = await room.account();
  await visit(page, account.link);
  await link(page, 'Go to the home screen');
  await see(page, 'Only this browser has 2 challenges.');
  expect(await page.getByRole('group', { name: 'Challenges' }).locator('label').allInnerTexts()).toEqual([
    'Week 2',
    'Week 1',
  ]);
  await expectAccessible(page);
  await press(page, 'Leave them here');
  await visit(page, '#/account/sign-out');
  await button(page, 'Sign out and leave them').waitFor();
  await page.reload();
  await link(page, 'Stay signed in');
  await see(page, 'only in this browser');
  expect(await button(page, 'Move them').count()).toBe(0);

  await link(page, 'Account: Ms Okafor');
  const hear = await loseReplies(page, '/account/hosted');
  await press(page, 'Move them');
  await see(page, 'Not everything has moved');
  await hear();
  expect(await titlesOf(account.client)).toEqual(['Week 1']);
  await visit(page, '#/');
  await see(page, 'Everything is in your account now.');
  expect(await titlesOf(account.client)).toEqual(['Week 2', 'Week 1']);
  // The account's key is tried first, and finds the name taken.
  room.tolerate(/status of 409/);
  await link(page, /^Week 2/);
  expect(await invite(page, ['Ada'])).toEqual(invited);
});

test("a colleague's host key adds their challenge to the account", async () => {
  const account = await room.account();
  const host = await room.client.createChallenge(homework());
  const page = await room.signedIn(LAPTOP, account);
  await visit(page, `#/challenge/${host.id}/host`);
  await see(page, 'The account of Ms Okafor does not host this challenge.');
  await page.getByLabel('Host key').fill(host.token);
  await press(page, 'Take the controls');
  await button(page, 'Close now').waitFor();
  expect(await titlesOf(account.client)).toEqual(['Week 3']);
});
