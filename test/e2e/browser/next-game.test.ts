// Choosing the next game: its rules, how it is played, and a room that goes on to it.
import { expect, test } from 'vitest';
import { button, codeOn, eventually, gameIdOn, hostOn, joinAs, keepList, press, see, setUp, solve } from './hands.ts';
import { expectAccessible, PHONE, PROJECTOR, useRoom } from './room.ts';

const room = useRoom();

const SAME = 'With the same players';

function pick(page, game) {
  return page.getByRole('radio', { name: new RegExp(`^${game}`) }).check();
}

function newGame(page) {
  return page.getByRole('link', { name: 'New game' }).click();
}

function box(page, label) {
  return page.getByLabel(label, { exact: true });
}

function markedOn(page) {
  return page.locator('[aria-invalid=true]').evaluateAll((boxes) => boxes.map(({ value }) => value));
}

/** The next game's `GameCreated`, once every screen is on it. */
async function followedFrom(id, screens) {
  await eventually(async () => (await room.client.game(id)).rematch).not.toBeNull();
  const { rematch } = await room.client.game(id);
  for (const screen of screens) await eventually(() => gameIdOn(screen)).toBe(rematch);
  const [{ events }] = await room.client.history(rematch);
  return events[0];
}

test('the host changes the game, its puzzles and its rules, and every phone follows', async () => {
  room.tolerate(/status of 409/);
  const { host, code } = await room.client.create({ mode: 'classic', pack: 'songs' });
  const phones = [];
  for (const name of ['Ada', 'Grace']) {
    phones.push(await room.device(PHONE, `#/join/${code}`));
    await joinAs(phones.at(-1), name);
  }
  const page = await hostOn(await room.device(PHONE), host);
  await host.end();
  await newGame(page);
  await button(page, SAME).waitFor();
  expect(await button(page, 'With phones').count()).toBe(0);

  await pick(page, 'Count');
  await see(page, 'Count is for 1 player, and this room has 2.');
  expect(await button(page, SAME).isDisabled()).toBe(true);
  await expectAccessible(page);

  await page.reload();
  await pick(page, 'Show');
  await page.getByText('More options').click();
  await box(page, 'Toss-ups').fill('0');
  await press(page, SAME);
  const created = await followedFrom(host.id, [page, ...phones]);
  expect(created).toMatchObject({ mode: 'show', pack: 'phrases', rules: { tossUps: 0 } });
  expect(page.url()).toContain('#/host/');
  await button(phones[0], 'Spin').waitFor();
});

test('a room outlasts writing a list, and one that goes back to a pack stays with the pack', async () => {
  const page = await room.device(PROJECTOR);
  await setUp(page, { game: 'Classic', way: 'With phones', puzzles: ['Owl'] });
  const phone = await room.device(PHONE, `#/join/${await codeOn(page)}`);
  await joinAs(phone, 'Ada');
  await press(page, /^Start/);
  await solve(phone, 'owl');

  const first = gameIdOn(page);
  await newGame(page);
  await page.getByRole('link', { name: 'Add your own puzzles' }).click();
  await page.getByRole('textbox', { name: 'Puzzles', exact: true }).fill('Otter');
  await keepList(page);
  await press(page, SAME);
  await followedFrom(first, [page, phone]);
  await solve(phone, 'otter');

  const second = gameIdOn(page);
  await newGame(page);
  await pick(page, 'Time');
  await page.getByLabel('Puzzles').selectOption('');
  await page.getByText('More options').click();
  await box(page, 'Seconds').fill('0.1');
  await press(page, SAME);
  expect(await followedFrom(second, [page, phone])).toMatchObject({ mode: 'time', pack: 'words' });

  const third = gameIdOn(page);
  await press(page, 'Play again');
  expect(await followedFrom(third, [page, phone])).toMatchObject({ mode: 'time', pack: 'words' });
});

test('the last phone of a Show is not told that it is over, and a host can leave it behind knowingly', async () => {
  room.tolerate(/status of 409/);
  const { host, code } = await room.client.create({ mode: 'show' });
  const phone = await room.device(PHONE, `#/join/${code}`);
  await joinAs(phone, 'Ada');
  const page = await hostOn(await room.device(PHONE), host);
  await host.end();
  await see(phone, 'If the host goes on with the same players, this screen follows.');
  await see(page, 'Too few players are left to play again.');
  await newGame(page);
  await see(page, 'If you play with other people, these phones are left behind.');
  await press(page, 'Play with other people');
  await press(page, 'With phones');
  await page.waitForURL(/#\/board\//);
  expect((await room.client.game(host.id)).rematch).toBeNull();
});

/** The host's window at the home screen, with two players waiting. */
async function waitingRoom(leave = newGame) {
  const { host, code } = await room.client.create({ mode: 'classic' });
  for (const name of ['Ada', 'Grace']) await room.client.join(code, { name });
  await host.end();
  const page = await room.device(PHONE, `#/host/${host.id}`);
  await page.getByLabel('Host key').fill(host.token);
  await press(page, 'Take the controls');
  await leave(page);
  return { id: host.id, page };
}

test.each([
  ['tries again', (page) => press(page, SAME)],
  ['reloads', (page) => page.reload().then(() => press(page, 'Go to their game'))],
])('a host whose reply is lost, and who %s, reaches the game that the players are in', async (_, goOn) => {
  room.tolerate(/ERR_|status of 409/);
  const { id, page } = await waitingRoom();
  await page.route('**/games', (route) => route.fetch().then(() => route.abort()));
  await press(page, SAME);
  await see(page, 'The server cannot be reached.');
  await page.unroute('**/games');
  await goOn(page);
  await followedFrom(id, [page]);
  await button(page, 'Copy the host key').waitFor();
});

test("a double tap on New game still leads back to the host's window", async () => {
  room.tolerate(/status of 409/);
  const { id, page } = await waitingRoom((page) => page.getByRole('link', { name: 'New game' }).dblclick());
  await press(page, SAME);
  await followedFrom(id, [page]);
  expect(page.url()).toContain('#/host/');
});

test('every bad box of the rules is marked at once, and no good one', async () => {
  const page = await room.device(PHONE);
  await page.getByText('More options').click();
  await box(page, 'Rounds').fill('99');
  await box(page, 'Price of a vowel').fill('dear');
  await box(page, 'Wedges').fill('100');
  for (const [at, text] of ['200', '-5', '300', '99999999999'].entries())
    await box(page, `Wedges, number ${at + 2}`).fill(text);
  await box(page, 'Wedges, number 2').fill('');
  await page.reload();
  await press(page, 'Play alone');
  await eventually(() => markedOn(page)).toEqual(['99', 'dear', '-5', '99999999999']);
  await see(page.getByRole('alert'), /"Rounds", "Price of a vowel", and "Wedges"/);
  await eventually(() => page.evaluate(() => document.activeElement.value)).toBe('99');
  await box(page, 'Rounds').fill('2');
  await eventually(() => markedOn(page)).toEqual(['dear', '-5', '99999999999']);
});

test('an amount is taken as the page writes it', async () => {
  const page = await room.device(PHONE);
  await setUp(page, { game: 'Classic', way: 'Play alone', rules: { Wedges: '$12,500' } });
  expect((await room.client.game(gameIdOn(page))).rules.wheel).toEqual([12_500]);
});

test('a rule that no puzzle of the pack suits is named, and the pack is not blamed', async () => {
  room.tolerate(/status of 400/);
  const page = await room.device(PHONE);
  await pick(page, 'Count');
  await page.getByText('More options').click();
  await box(page, 'Guesses').fill('1');
  await box(page, 'Rounds').fill('2');
  await press(page, 'Play alone');
  await see(page.getByRole('alert'), 'With "Guesses" at 1, too few of these puzzles can be won.');
  expect(await markedOn(page)).toEqual(['1']);
});

test('the home screen says how to play the game that is picked, by the rules that are typed', async () => {
  const page = await room.device(PHONE);
  await press(page, 'How to play');
  await see(page.getByRole('dialog', { name: 'How to play Classic' }), 'A vowel costs $250');
  await expectAccessible(page);
  await press(page, 'Close');
  await pick(page, 'Count');
  await page.getByText('More options').click();
  await box(page, 'Guesses').fill('7');
  await press(page, 'How to play');
  await see(page.getByRole('dialog', { name: 'How to play Count' }), 'You have 7 guesses');
});
