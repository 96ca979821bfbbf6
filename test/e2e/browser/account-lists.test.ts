// A teacher's lists, on a laptop at home and a computer at school.
import { expect, test } from 'vitest';
import { homework } from '../../support/challenges.ts';
import {
  button,
  confirm,
  downloaded,
  eventually,
  keepList,
  makeAccount,
  press,
  see,
  seeBoard,
  solve,
} from './hands.ts';
import { ELSEWHERE, expectAccessible, PHONE, useRoom } from './room.ts';

const room = useRoom();

const LAPTOP = { viewport: { width: 1366, height: 680 } };
const NARROW = { ...PHONE, viewport: { width: 320, height: 600 } };
const CUT_OFF = /ERR_INTERNET_DISCONNECTED|ERR_CONNECTION_RESET/;
const STALE = /status of 409/;
const GONE = /status of 404/;

const link = (page, name) => page.getByRole('link', { name }).click();
const visit = (page, address) => page.goto(new URL(address, page.url()).href);
const cell = (page, label) => page.getByLabel(label, { exact: true });
const puzzlesOf = (answers) => answers.split(' ').map((answer) => ({ answer }));
const allKeptBy = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

async function shelfOf(page) {
  const rows = await page
    .getByRole('region', { name: 'Your lists' })
    .getByRole('button', { name: /^Choose / })
    .allInnerTexts();
  return rows.map((row) => row.replace(/^Choose\s+/, ''));
}

/** Each of an account's lists as "title: answers", by title. */
async function listsOf({ client: { account } }) {
  const lists = await Promise.all((await account.lists()).map(({ id }) => account.list(id)));
  return lists.map(({ title, puzzles }) => `${title}: ${puzzles.map(({ answer }) => answer).join(' ')}`).sort();
}

/** As another device would. */
async function putRivers({ client: { account } }, answers, more = {}) {
  const expectedVersion = (await account.lists()).find(({ id }) => id === 'rivers')?.version ?? 0;
  await account.putList('rivers', { title: 'Rivers', puzzles: puzzlesOf(answers), ...more }, { expectedVersion });
}

async function editingRivers(size = LAPTOP) {
  const account = await room.account();
  await putRivers(account, 'Nile Volga Po');
  const page = await room.signedIn(size, account);
  await link(page, 'Edit Rivers');
  await cell(page, 'Answer 1').waitFor();
  return { account, page };
}

/** The server takes each PUT, and the page never hears so. Returns what mends that. */
async function losePutReplies(page) {
  const lose = async (route) => {
    if (route.request().method() === 'PUT') await route.fetch();
    await route.abort('connectionreset');
  };
  await page.route('**/account/lists/*', lose);
  return () => page.unroute('**/account/lists/*', lose);
}

/** Long enough that an account cannot hold it. */
function tooManyRows() {
  const word = (n) => [...String(n)].map((digit) => 'bcdfghjklm'[digit]).join('');
  return Array.from({ length: 1_700 }, (_, n) => ({ answer: `Word ${word(n)}`, clue: 'a clue '.repeat(28).trim() }));
}

/** As a browser with no account stores them, the oldest first. */
function browserLists(names) {
  const listOf = (name) => ({ name, options: { language: 'en' }, puzzles: puzzlesOf('Nile') });
  return {
    lists: names.map((name, at) => ({ id: `own-${at}`, name, size: 1 })),
    ...Object.fromEntries(names.map((name, at) => [`list.own-${at}`, listOf(name)])),
  };
}

function storing(kept) {
  return (page) =>
    page.addInitScript((all) => {
      if (localStorage.length > 0) return;
      for (const [key, value] of Object.entries(all)) localStorage.setItem(`fairwheel.1.${key}`, JSON.stringify(value));
    }, kept);
}

test('a first list is safe before it makes an account, and the school sees it with what home has played', async () => {
  const home = await room.device(LAPTOP, '#/list');
  await home.getByLabel('Name of the list').fill('Rivers');
  await home.getByRole('textbox', { name: 'Puzzles', exact: true }).fill('Nile\nVolga\nPo');
  await button(home, 'Keep this list').and(home.locator(':enabled')).dblclick();
  await see(home, 'Keep your work');
  await home.reload();
  await see(home, 'This list stays in this browser only.');
  await press(home, 'Keep this list');
  await makeAccount(home);
  await home.getByLabel('In order').check();
  const told = (played) =>
    home.waitForResponse(
      (reply) =>
        reply.request().method() === 'PUT' && reply.ok() && reply.request().postDataJSON().played.join() === played,
    );
  await Promise.all([told('0'), press(home, 'Play alone')]);
  await solve(home, 'nile');

  const [key] = /fwk_\w+/.exec(await allKeptBy(home));
  const school = await room.signedIn(NARROW, { link: `#/sign-in/${key}` });
  await eventually(() => shelfOf(school)).toEqual([expect.stringMatching(/^Rivers\s+3 puzzles$/)]);
  await press(school, /^Choose Rivers /);
  await see(school, '2 of 3 left to play.');
  await link(school, 'Edit this list');
  await press(school, 'Delete row 2');
  await expectAccessible(school);
  await keepList(school);

  await Promise.all([told('0,1'), press(home, 'Play again')]);
  await seeBoard(home, '__');

  room.tolerate(GONE);
  await solve(home, 'po');
  await link(school, 'Edit this list');
  await confirm(school, 'Delete');
  await see(school, 'Pick a game');
  await press(home, 'Play again');
  await button(home, /^Play again with the usual/).waitFor();
});

test('two devices that edit one list are shown what differs, and keep either or both', async () => {
  room.tolerate(STALE);
  const { account, page } = await editingRivers(NARROW);
  const editBoth = async (mine, theirs) => {
    await visit(page, '#/list/rivers');
    await cell(page, 'Answer 1').fill(mine);
    await putRivers(account, theirs);
    await press(page, 'Keep this list');
    await see(page, 'This list has two versions');
  };
  await editBoth('Ob', 'Nile Volga Po Don');
  expect(await page.getByRole('dialog').locator('tbody :is(th, td)').allInnerTexts()).toEqual([
    'Extra puzzles',
    'Ob',
    'Nile, Don',
  ]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await visit(page, '#/');
  await page.reload();
  await link(page, 'Choose which to keep');
  expect(await listsOf(account)).toEqual(['Rivers: Nile Volga Po Don']);
  await press(page, 'Keep both');
  await see(page, 'Pick a game');
  expect(await listsOf(account)).toEqual(['Rivers (copy): Ob Volga Po', 'Rivers: Nile Volga Po Don']);

  await editBoth('Rhine', 'Elbe');
  await putRivers(account, 'Elbe Oder');
  await press(page, 'Keep only mine');
  await see(page, 'Elbe, Oder');
  await press(page, 'Keep only mine');
  await see(page, 'Pick a game');
  expect(await listsOf(account)).toContain('Rivers: Rhine Volga Po Don');

  await editBoth('Seine', 'Tiber');
  await press(page, 'Keep only the other');
  await eventually(() => shelfOf(page)).toContainEqual(expect.stringMatching(/^Rivers\s+1 puzzle$/));
  expect(await listsOf(account)).toEqual(['Rivers (copy): Ob Volga Po', 'Rivers: Tiber']);
});

test('playing elsewhere raises no question, but a deletion against an edit does, either way round', async () => {
  room.tolerate(STALE);
  room.tolerate(GONE);
  const { account, page } = await editingRivers();
  await press(page, 'Delete row 1');
  await putRivers(account, 'Nile Volga Po', { played: [2, 0] });
  await keepList(page);
  expect((await account.client.account.list('rivers')).played).toEqual([1]);

  await link(page, 'Edit this list');
  await cell(page, 'Answer 1').waitFor();
  await putRivers(account, 'Volga Po Don', { played: [1] });
  await confirm(page, 'Delete');
  await see(page, 'It is now "Rivers", with 3 puzzles.');
  await press(page, 'Keep the list');

  await link(page, 'Edit this list');
  await cell(page, 'Answer 3').fill('Ob');
  await account.client.account.deleteList('rivers');
  await press(page, 'Keep this list');
  await press(page, 'Keep mine');
  await see(page, '2 of 3 left to play.');
  expect(await listsOf(account)).toEqual(['Rivers: Volga Po Ob']);

  await link(page, 'Edit this list');
  await confirm(page, 'Delete');
  await see(page, 'Pick a game');
  expect([await listsOf(account), await shelfOf(page)]).toEqual([[], []]);
});

test('a second tab does not overwrite an edit that the first has yet to send', async () => {
  room.tolerate(CUT_OFF);
  const { account, page } = await editingRivers();
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await cell(tab, 'Answer 1').fill('Ob');
  await page.context().setOffline(true);
  await cell(page, 'Answer 1').fill('Don');
  await keepList(page);
  await press(tab, 'Keep this list');
  await press(tab, 'Keep both');
  await see(tab, 'is waiting to be sent');
  room.tolerate(STALE);
  await page.context().setOffline(false);
  await eventually(() => listsOf(account)).toEqual(['Rivers (copy): Ob Volga Po', 'Rivers: Don Volga Po']);
});

test('edits whose replies are lost outlive a reload, say that they wait, and go by themselves', async () => {
  room.tolerate(CUT_OFF);
  room.tolerate(STALE);
  const { account, page } = await editingRivers();
  const mend = await losePutReplies(page);
  await cell(page, 'Answer 1').fill('Ob');
  await keepList(page);
  await page.reload();
  await see(page, 'is waiting to be sent to your account');
  await link(page, 'Edit this list');
  await cell(page, 'Answer 2').fill('Don');
  await keepList(page);
  await link(page, 'Edit this list');
  await press(page, 'Share');
  await press(page, 'Make a link');
  await see(page, 'The server cannot be reached');
  expect(await listsOf(account)).toEqual(['Rivers: Ob Volga Po']);

  await mend();
  await see(page, 'This list is in your account.');
  expect(await listsOf(account)).toEqual(['Rivers: Ob Don Po']);
});

test('an edit that is made with a stopped key waits for the new one', async () => {
  room.tolerate(/status of 401/);
  const { account, page } = await editingRivers();
  const key = await account.client.account.replaceKey();
  await cell(page, 'Answer 1').fill('Ob');
  await keepList(page);
  await see(page, 'is waiting to be sent');
  await visit(page, `#/sign-in/${key}`);
  await eventually(() => listsOf(account)).toEqual(['Rivers: Ob Volga Po']);
});

test('signing out warns of an unsent edit, and a reply that comes afterwards leaves nothing for the next account', async () => {
  const { page } = await editingRivers();
  const held = new Promise((resolve) => page.route('**/account/lists/rivers', resolve, { times: 1 }));
  await cell(page, 'Answer 1').fill('Zambezi');
  await press(page, 'Keep this list');
  const route = await held;
  const other = await room.account('Mr Reyes');
  await visit(page, other.link);
  await see(page, 'The server does not have your changes to Rivers');
  await Promise.all([page.waitForResponse('**/account/lists'), press(page, 'Sign out anyway')]);
  await Promise.all([page.waitForEvent('requestfinished', (request) => request.method() === 'PUT'), route.continue()]);
  await see(page, 'You are signed in');
  expect(await allKeptBy(page)).not.toMatch(/rivers|zambezi/i);
  await Promise.all([page.waitForResponse('**/account/lists'), link(page, 'Go to the home screen')]);
  expect([await shelfOf(page), await listsOf(other)]).toEqual([[], []]);
});

test("signing out warns of another tab's unkept edits, until they are kept or that tab is closed", async () => {
  const { page } = await editingRivers();
  await cell(page, 'Answer 1').fill('Ob');
  const tab = await page.context().newPage();
  await tab.goto(new URL((await room.account('Mr Reyes')).link, page.url()).href);
  const warnings = () => tab.getByText('You have edited a list in another tab and not kept it.').count();
  await eventually(warnings).toBe(1);
  await button(tab, 'Sign out anyway').waitFor();
  await keepList(page);
  await eventually(warnings).toBe(0);

  await link(page, 'Edit this list');
  await cell(page, 'Answer 2').fill('Don');
  await eventually(warnings).toBe(1);
  await visit(page, '#/');
  await press(page, 'Leave, and finish later in this tab');
  await see(page, 'Pick a game');
  await page.reload();
  await see(page, 'Pick a game');
  await tab.reload();
  await visit(tab, (await room.account('Ms Ito')).link);
  await eventually(warnings).toBe(1);
  await page.close();
  await eventually(warnings).toBe(0);
});

test('what is typed while a list is on its way stays in the editor, to be kept in its turn', async () => {
  const { account, page } = await editingRivers();
  const held = new Promise((resolve) => page.route('**/account/lists/rivers', resolve, { times: 1 }));
  await cell(page, 'Answer 1').fill('Ob');
  await press(page, 'Keep this list');
  const route = await held;
  await cell(page, 'Answer 2').fill('Don');
  await route.continue();
  await see(page, 'Your latest changes are not kept yet.');
  await keepList(page);
  expect(await listsOf(account)).toEqual(['Rivers: Ob Don Po']);
});

test('a download says how many rows it leaves out', async () => {
  const { page } = await editingRivers();
  const note = page.getByText(/^The file will not have/);
  expect(await note.count()).toBe(0);
  await cell(page, 'Answer 2').fill('1066');
  await eventually(() => note.allInnerTexts()).toEqual(['The file will not have the 1 row left out of play.']);
  expect(await downloaded(page, 'Download CSV')).not.toContain('1066');
});

test("released pages' lists move whole and once, through a lost reply, and one that is too large stays", async () => {
  room.tolerate(CUT_OFF);
  room.tolerate(STALE);
  const options = { language: 'en' };
  const leftOut = [{ puzzle: { answer: '1984' }, reason: 'It has no letter.' }];
  const lists = {
    first: { name: 'First', options, text: 'otter\n1066\nheron', puzzles: puzzlesOf('otter heron') },
    second: { name: 'Second', options: { language: 'es' }, puzzles: puzzlesOf('ñu oso'), leftOut, revision: 1 },
    large: { name: 'Large', options, puzzles: tooManyRows(), leftOut: [] },
  };
  for (const [at, puzzle] of lists.first.puzzles.entries()) Object.assign(puzzle, { clue: null, line: 1 + 2 * at });
  const account = await room.account();
  const { host } = await room.client.create({ mode: 'classic', puzzles: puzzlesOf('heron') });
  const dealing = { listId: 'first', inOrder: true, played: ['OTTER'] };
  const page = await room.signedIn(LAPTOP, account, {
    before: storing({
      lists: Object.entries(lists).map(([id, { name, puzzles }]) => ({ id, name, size: puzzles.length })),
      ...Object.fromEntries(Object.entries(lists).map(([id, list]) => [`list.${id}`, list])),
      games: [host.id],
      [`game.${host.id}`]: { id: host.id, since: 0, seats: [], receipts: [], dealing },
      'plays.second': { answers: ['OSO', 'GONE', 'ÑU'], open: {} },
    }),
  });
  const mend = await losePutReplies(page);
  await press(page, 'Move them');
  await see(page, 'Not everything has moved');
  expect(await allKeptBy(page)).toContain('otter\\\\n1066');
  await mend();
  await page.reload();

  await see(page, 'Large stays in this browser. It is too large for an account');
  await eventually(async () => (await shelfOf(page)).map((row) => row.replace(/\s+/g, ' ')).sort()).toEqual([
    'First 2 puzzles',
    'Large 1,700 puzzles, too large for an account, so only in this browser',
    'Second 2 puzzles',
  ]);
  expect(await listsOf(account)).toEqual(['First: otter heron', 'Second: ñu oso']);
  expect(await account.client.account.list('first')).toMatchObject({
    leftOut: [{ puzzle: { answer: '1066' } }],
    played: [0],
  });
  expect(await account.client.account.list('second')).toMatchObject({ language: 'es', leftOut, played: [1, 0] });
});

test('what is unticked stays in the browser, through a move that is cut short and a sign-out', async () => {
  room.tolerate(CUT_OFF);
  const names = ['Rivers', 'Birds', 'Trees', 'Of a colleague'];
  const challenges = [];
  for (const title of ['My week', 'Their week']) {
    const { id, token } = await room.client.createChallenge(homework({ title }));
    challenges.push({ id, title, hostToken: token, entries: [] });
  }
  const account = await room.account();
  const page = await room.signedIn(NARROW, account, { before: storing({ ...browserLists(names), challenges }) });
  await page.getByRole('checkbox', { name: 'Of a colleague' }).waitFor();
  expect(await page.getByRole('checkbox', { checked: true }).count()).toBe(6);
  await page.getByRole('checkbox', { name: 'Of a colleague' }).uncheck();
  await page.getByRole('checkbox', { name: 'Their week' }).uncheck();
  await expectAccessible(page);
  await page.route('**/account/hosted', (route) => route.abort('connectionreset'));
  await press(page, 'Move them');
  await see(page, 'Not everything has moved');
  await page.unroute('**/account/hosted');
  await page.reload();
  await see(page, 'What you ticked is in your account now. The rest stays in this browser.');
  expect(await listsOf(account)).toEqual(['Birds: Nile', 'Rivers: Nile', 'Trees: Nile']);
  expect((await account.client.account.hosted()).hosted.map(({ title }) => title)).toEqual(['My week']);

  await visit(page, '#/account/sign-out');
  await press(page, 'Sign out and leave them');
  await see(page, 'You have signed out');
  await visit(page, '#/');
  await eventually(() => shelfOf(page)).toEqual([expect.stringMatching(/^Of a colleague/)]);
  expect(await allKeptBy(page)).toContain(challenges[1].hostToken);
});

test('a list that is too large or unsent is on the shelf, however old it is', async () => {
  room.tolerate(CUT_OFF);
  const account = await room.account();
  const kept = browserLists(['Large', 'Waiting', 'Old', 'C', 'B', 'A']);
  Object.assign(kept.lists[0], { isTooLarge: true });
  Object.assign(kept.lists[1], { moving: { to: (await account.client.account.get()).id, sent: [] } });
  const before = async (page) => {
    await storing(kept)(page);
    await page.route('**/account/lists/*', (route) => route.abort('connectionreset'));
  };
  const page = await room.signedIn(LAPTOP, account, { before });
  const shelf = page.getByRole('region', { name: 'Your lists' }).locator('bdi');
  await eventually(() => shelf.allInnerTexts()).toEqual(['A', 'B', 'C', 'Waiting', 'Large']);
});

test('a list that grows too large, or that the server refuses, stays in the browser and says why', async () => {
  const { account, page } = await editingRivers();
  const rows = tooManyRows().map(({ answer, clue }) => `${answer},${clue}`);
  const buffer = Buffer.from(['answer,clue', ...rows].join('\n'));
  await page.locator('input[type=file]').setInputFiles({ name: 'more.csv', mimeType: 'text/csv', buffer });
  await press(page, "Add the file's to them");
  await see(page, '1,703 puzzles');
  await press(page, 'Keep this list');
  await page.getByRole('dialog').getByText('Your account keeps the version from before.').waitFor();
  await expectAccessible(page);
  await press(page, 'Use it anyway');
  await page.reload();
  await see(page, '1,703 of 1,703 left to play.');
  await see(page, 'It is too large for an account');
  expect(await listsOf(account)).toEqual(['Rivers: Nile Volga Po']);

  room.tolerate(STALE);
  const json = {
    code: 'not-allowed-now',
    reason: 'too-many-lists',
    values: { most: 200 },
    detail: 'An account holds at most 200 lists.',
  };
  await page.route('**/account/lists/*', (route) => route.fulfill({ status: 409, json }), { times: 1 });
  await link(page, 'Add your own puzzles');
  await page.getByRole('textbox', { name: 'Puzzles', exact: true }).fill('otter');
  await press(page, 'Keep this list');
  await page.getByRole('dialog').getByText('An account holds at most 200 lists.').waitFor();
  await press(page, 'Close');
  await press(page, 'Move it to my account');
  await see(page, 'This list is in your account.');
  expect(await listsOf(account)).toContain('My puzzles: otter');
});

test('long lists give way to each other in the browser, and never an edit that is unsent', async () => {
  room.tolerate(STALE);
  const { account, page } = await editingRivers();
  await putRivers(account, 'Ob');
  await cell(page, 'Answer 1').fill('Zambezi');
  await press(page, 'Keep this list');
  await see(page, 'This list has two versions');
  for (const n of [1, 2, 3, 4]) {
    const puzzles = [{ answer: `Long list ${'abcde'[n]}` }, ...tooManyRows().slice(0, 1_400)];
    await account.client.account.putList(`long-${n}`, { title: `Long ${n}`, puzzles }, { expectedVersion: 0 });
    await visit(page, `#/list/long-${n}`);
    await eventually(() => page.getByLabel('Name of the list').inputValue()).toBe(`Long ${n}`);
  }
  expect((await allKeptBy(page)).match(/Long list \w|Zambezi/g).sort()).toEqual([
    'Long list c',
    'Long list d',
    'Long list e',
    'Zambezi',
  ]);
  await visit(page, '#/list/long-1');
  await eventually(() => cell(page, 'Answer 1').inputValue()).toBe('Long list b');
});

test('a challenge is set from the newest version of its list', async () => {
  const account = await room.account();
  await putRivers(account, 'Nile');
  const page = await room.signedIn(LAPTOP, account);
  await press(page, /^Choose Rivers /);
  await see(page, '1 of 1 left to play.');
  await Promise.all([page.waitForResponse('**/account/lists/rivers'), link(page, /^Set a challenge/)]);
  await page.getByLabel('Title').fill('Week 3');
  await putRivers(account, 'Nile Po');
  const [request] = await Promise.all([page.waitForRequest('**/challenges'), press(page, 'Set the challenge')]);
  expect(request.postDataJSON().puzzles).toEqual(puzzlesOf('Nile Po'));
});

test('a download drops back in as the same list, with its own alphabet', async () => {
  const account = await room.account();
  const alphabet = { letters: 'aeiouhkāŋ', vowels: 'aeiouā' };
  const puzzles = [{ answer: '-ŋā', category: '=1+1', clue: 'Say "ŋ", then; <b>ā</b>', also: ['kā; ki', '+ha'] }];
  await putRivers(account, '', { alphabet, puzzles });
  const page = await room.signedIn(LAPTOP, account);
  await link(page, 'Edit Rivers');
  const buffer = Buffer.from(await downloaded(page, 'Download CSV'));
  await visit(page, '#/list');
  await page.getByText('0 puzzles').waitFor();
  await page.locator('input[type=file]').setInputFiles({ name: 'Again.csv', mimeType: 'text/csv', buffer });
  await keepList(page);
  const [{ id }] = await account.client.account.lists();
  expect(await account.client.account.list(id)).toMatchObject({ title: 'Again', alphabet, puzzles });
});

test('a link gives colleagues a copy, in an account or a browser, until it is withdrawn', async () => {
  const { page } = await editingRivers(NARROW);
  await press(page, 'Share');
  await see(page, 'Whoever has the link sees the answers');
  await press(page, 'Make a link');
  const address = new URL(await page.getByLabel('Link to the list').inputValue()).hash;
  await expectAccessible(page);

  const colleague = await room.account('Mr Reyes');
  const his = await room.signedIn(NARROW, colleague);
  await visit(his, address);
  await see(his, 'Volga');
  await expectAccessible(his);
  await button(his, 'Copy to my lists').focus();
  await his.keyboard.press('Enter');
  await his.keyboard.press('Enter');
  await see(his, '3 of 3 left to play.');
  expect(await listsOf(colleague)).toEqual(['Rivers: Nile Volga Po']);

  room.tolerate(/status of 40[14]/);
  const stranger = await room.device(LAPTOP, address, ELSEWHERE);
  await press(stranger, 'Copy to my lists');
  await makeAccount(stranger);
  await see(stranger, 'Only people who have been let in');
  await press(stranger, 'Go on in this browser only');
  await see(stranger, 'This list stays in this browser only.');

  await confirm(page, 'Withdraw the link');
  await button(page, 'Make a link').waitFor();
  await visit(stranger, address);
  await see(stranger, 'Its owner has withdrawn the link');
});
