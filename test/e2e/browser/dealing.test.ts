// What a teacher is dealt from a list that is edited, left in the middle of a game, and gone back to.
import { expect, test } from 'vitest';
import { confirm, eventually, gameIdOn, keepList, press, see, seeBoard, setUp, solve } from './hands.ts';
import { PHONE, useRoom } from './room.ts';

const room = useRoom();

const ALONE = { game: 'Classic', way: 'Play alone' };
const puzzlesOf = (...answers) => answers.map((answer) => ({ answer, category: null, clue: null }));
const goHome = (page) => page.goto(`${room.url}/#/`);

/** No two answers of a list here have the same length, so a blank board says which was dealt. */
async function expectDealt(page, way, answer) {
  const before = gameIdOn(page);
  await press(page, way);
  await eventually(() => gameIdOn(page)).not.toBe(before);
  const events = (await room.client.history(gameIdOn(page))).flatMap((commit) => commit.events);
  const blank = '_'.repeat(answer.length);
  expect(events.find(({ type }) => type === 'RoundStarted').board).toBe(blank);
  await seeBoard(page, blank);
}

async function playNew(page, answer) {
  await goHome(page);
  await expectDealt(page, 'Play alone', answer);
  await solve(page, answer);
  await page.getByRole('link', { name: 'New game' }).waitFor();
}

/** A browser that has one list, which is chosen, and whatever else `kept` holds. */
async function deviceWith(list, kept = {}) {
  const all = {
    lists: [{ id: 'animals', name: 'Animals', size: list.puzzles.length }],
    'list.animals': { name: 'Animals', options: { language: 'en' }, ...list },
    puzzles: 'animals',
    ...kept,
  };
  const store = (values) => {
    if (localStorage.length > 0) return;
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(`fairwheel.1.${key}`, JSON.stringify(value));
  };
  const page = await room.device(PHONE, '', { before: (opened) => opened.addInitScript(store, all) });
  await page.getByLabel('In order').check();
  await page.getByRole('radio', { name: /^Classic/ }).check();
  return page;
}

test('a word that is added to a list played through three times is dealt once, and then waits its turn', async () => {
  const answers = ['OX', 'OWL', 'OX', 'OWL', 'OX', 'OWL'];
  const page = await deviceWith(
    { puzzles: puzzlesOf('Ox', 'Owl'), leftOut: [] },
    { 'plays.animals': { answers, open: {} } },
  );
  await page.getByRole('link', { name: 'Edit this list' }).click();
  await press(page, 'Add a row');
  await page.getByLabel('Answer 3', { exact: true }).fill('Mole');
  await keepList(page);
  await see(page, '1 of 3 left to play.');
  for (const answer of ['mole', 'ox', 'owl', 'mole']) await playNew(page, answer);
});

test('a puzzle on the board of a game that is left has been played, and only once if that game goes on', async () => {
  const page = await room.device(PHONE);
  await setUp(page, { ...ALONE, puzzles: ['Ox', 'Owl', 'Mole', 'Otter'] });
  await seeBoard(page, '__');
  const left = page.url();
  await playNew(page, 'owl');
  await page.goto(left);
  await solve(page, 'ox');
  await page.getByRole('link', { name: 'New game' }).click();
  await see(page, '2 of 4 left to play.');
});

test('the account hears of a puzzle while it is on the board, in a first game and in the next', async () => {
  const account = await room.account();
  await account.client.account.putList(
    'animals',
    { title: 'Animals', puzzles: puzzlesOf('Ox', 'Owl', 'Mole') },
    { expectedVersion: 0 },
  );
  const played = async () => (await account.client.account.list('animals')).played;
  const page = await room.signedIn(PHONE, account);
  await page.getByRole('button', { name: /^Choose Animals/ }).click();
  await page.getByLabel('In order').check();
  await setUp(page, ALONE);
  await eventually(played).toEqual([0]);
  await solve(page, 'ox');
  await expectDealt(page, 'Play again', 'owl');
  await eventually(played).toEqual([0, 1]);
});

test('Play again on an older game goes on from where the list is', async () => {
  const page = await deviceWith({ puzzles: puzzlesOf('Ox', 'Owl'), leftOut: [] });
  await playNew(page, 'ox');
  const older = page.url();
  await playNew(page, 'owl');
  await page.goto(older);
  await expectDealt(page, 'Play again', 'ox');
});

/** The first release played Ox, and then Owl in a rematch, and kept that with the game. */
async function afterFirstRelease() {
  const { host } = await room.client.create({ mode: 'classic', players: ['Ada'], puzzles: [{ answer: 'Owl' }] });
  await host.end();
  const dealing = { listId: 'animals', inOrder: true, played: ['OX'] };
  const game = { id: host.id, since: 0, hostToken: host.token, seats: [], receipts: [], dealing };
  const answers = ['Mole', 'Ox', 'Owl', 'Otter', 'Badger'];
  const page = await deviceWith(
    { puzzles: puzzlesOf(...answers), text: answers.join('\n') },
    { games: [host.id], [`game.${host.id}`]: game },
  );
  return { page, older: `${room.url}/#/board/${host.id}` };
}

test("Play again on a game of the first release adds that sitting's puzzles to those played since", async () => {
  const { page, older } = await afterFirstRelease();
  await playNew(page, 'mole');
  await page.goto(older);
  await expectDealt(page, 'Play again', 'otter');
  await goHome(page);
  await see(page, '1 of 5 left to play.');
});

test('it adds nothing to a list that has been started afresh since', async () => {
  const { page, older } = await afterFirstRelease();
  await playNew(page, 'mole');
  await goHome(page);
  await confirm(page, 'Start the list afresh');
  await page.goto(older);
  await expectDealt(page, 'Play again', 'mole');
  await goHome(page);
  await see(page, '4 of 5 left to play.');
});

test('a list of the first release with a quoted cell leaves out only the line that was not played', async () => {
  const account = await room.account();
  const page = await deviceWith({
    puzzles: puzzlesOf('Ox', 'The "wise" owl', 'Mole'),
    text: 'Ox\n"The ""wise"" owl"\n1066\nMole',
  });
  await page.goto(`${room.url}/${account.link}`);
  await page.getByRole('link', { name: 'Go to the home screen' }).click();
  await press(page, 'Move them');
  await see(page, 'Everything is in your account now.');
  const { leftOut } = await account.client.account.list('animals');
  expect(leftOut.map(({ puzzle }) => puzzle.answer)).toEqual(['1066']);
});
