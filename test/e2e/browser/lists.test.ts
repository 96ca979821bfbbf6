// A teacher's list, from what they paste or drop to the games that are dealt from it.
import { expect, test } from 'vitest';
import { encoded, sheet, workbookOf } from '../../puzzles/reader/reading.ts';
import { answers, cell, column, drop, edit, editor } from './editor.ts';
import { button, confirm, eventually, gameIdOn, keepList, press, see, seeBoard, setUp, solve } from './hands.ts';
import { expectAccessible, PHONE, PROJECTOR, useRoom } from './room.ts';

const room = useRoom();

async function keepTyped(page, text) {
  await page.goto(`${room.url}/#/list`);
  await editor(page).fill(text);
  await keepList(page);
}

test('a pasted list is asked about, mended in its table, and played with only the puzzles that are needed', async () => {
  const page = await room.device(PROJECTOR, '#/list');
  const capitals = 'Egypt,1234 France,Paris Spain,Madrid Italy,Rome Peru,Lima Norway,Oslo Kenya,Nairobi Japan,Tokyo';
  await editor(page).fill(capitals.replaceAll(' ', '\n'));
  await see(page, 'Which is it?');
  await expectAccessible(page);
  await press(page, /^Column 1 is the clue, column 2 is the answer/);
  await see(page, '1 row left out');
  await expectAccessible(page);
  await press(page, 'Take back');
  await see(page, 'Not played: The answer has no letter');
  await cell(page, 'Answer 8').fill('Cairo');
  await press(page, 'Delete row 1');
  await cell(page, 'Also right 1').fill('Madriz');
  await see(page, '7 puzzles');
  await keepList(page);

  await page.reload();
  await page.getByLabel('In order').check();
  const [request] = await Promise.all([page.waitForRequest(/\/games$/), press(page, 'Play alone')]);
  expect(
    request
      .postDataJSON()
      .puzzles.map(({ answer }) => answer)
      .join(),
  ).toBe('Madrid,Rome,Lima,Oslo,Nairobi,Tokyo');
  await see(page, 'Spain');
  await solve(page, 'madriz');
  await seeBoard(page, 'MADRID');
});

test('what Word, Excel and Google Docs put on the clipboard becomes rows', async () => {
  const page = await room.device(PROJECTOR, '#/list');
  for (const [pasted, clues] of [
    [
      '1.\totter – it floats on its back\r\n2.\theron – it stands in rivers\r\n',
      ['it floats on its back', 'it stands in rivers'],
    ],
    ['Word\tClue\r\notter\t"floats\nall day"\r\nheron\twades\r\n', ['floats all day', 'wades']],
    ['* otter\n* heron\n', ['', '']],
  ]) {
    await editor(page).selectText();
    await page.keyboard.insertText(pasted);
    await eventually(async () => [await answers(page), await column(page, 'Clue')]).toEqual([
      ['otter', 'heron'],
      clues,
    ]);
  }
});

test('a dropped file is decoded by the language beside it, and one with Spanish letters says so', async () => {
  const page = await room.device(PHONE, '#/list');
  await page.getByLabel(/^Language/).selectOption('ru');
  await drop(page, 'звери.txt', encoded('кошка\r\nлисица\r\nсобака', 'windows-1251'));
  await eventually(() => answers(page)).toEqual(['кошка', 'лисица', 'собака']);
  expect(await page.getByLabel('Name of the list').inputValue()).toBe('звери');
  await expectAccessible(page);

  const other = await room.device(PHONE, '#/list');
  await drop(other, 'lista.csv', Buffer.from('Respuesta;Categoría;Pista\naraña;Animales;Teje\nniño;Gente;Juega'));
  await press(other, 'Play it in Spanish');
  expect(await other.getByLabel(/^Language/).inputValue()).toBe('es');
});

test("a workbook's table is kept as it is, takes a typed row, and is not replaced unasked", async () => {
  const otter = ['Sea otter', 'Animals', 'It holds hands'];
  const workbook = workbookOf({
    Farm: sheet(['Answer', 'Category', 'Clue'], otter, otter, ['Cow', 'Animals', 'It moos']),
  });
  const page = await room.device(PROJECTOR, '#/list');
  await drop(page, 'farm.xlsx', workbook);
  await keepList(page);
  await edit(page);
  await page.getByLabel('Name of the list').fill('Beasts');
  await press(page, 'Keep this list');
  await edit(page);
  await press(page, 'Add a row');
  await cell(page, 'Answer 3').fill('Hen');
  await cell(page, 'Clue 3').fill('Clucks, often');
  await drop(page, 'more.txt', Buffer.from('Goat'));
  await press(page, "Add the file's to them");
  await eventually(() => answers(page)).toEqual(['Sea otter', 'Cow', 'Hen', 'Goat']);
  await press(page, 'Swap answer and clue');
  expect(await answers(page)).toEqual(['It holds hands', 'It moos', 'Clucks, often', '']);
});

test('a typed list outlasts a reload, two get two names, and two tabs do not overwrite each other', async () => {
  const page = await room.device(PHONE, '#/list');
  page.on('dialog', (dialog) => dialog.accept());
  await editor(page).fill('otter\nheron');
  await see(page, '2 puzzles');
  await page.reload();
  await eventually(() => answers(page)).toEqual(['otter', 'heron']);
  await press(page, 'Keep this list');
  await press(page, 'Go on in this browser only');
  await see(page, 'This list stays in this browser only.');
  await keepTyped(page, 'plum');
  expect(await page.getByRole('option', { name: /^Your list/ }).allInnerTexts()).toEqual([
    'Your list: My puzzles (2)',
    'Your list: My puzzles 2 (1)',
  ]);

  await edit(page);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await cell(tab, 'Answer 1').fill('pear');
  await press(tab, 'Keep this list');
  await cell(page, 'Answer 1').fill('fig');
  await press(page, 'Keep this list');
  await press(page, 'Keep both');
  await eventually(() => page.getByRole('option', { name: /^Your list/ }).count()).toBe(3);
});

test('with storage full, a list can still be played, and leaves nothing behind', async () => {
  const fill = () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes('.list.')) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  };
  const page = await room.device(PHONE, '#/list', { before: (each) => each.addInitScript(fill) });
  await editor(page).fill('otter');
  await press(page, 'Keep this list');
  await press(page, 'Go on in this browser only');
  await press(page, 'Use it anyway');
  await press(page, 'Play alone');
  await seeBoard(page, '_____');
  const tab = await page.context().newPage();
  await tab.goto(room.url);
  await see(tab, 'Pick a game');
  expect(await tab.getByRole('option', { name: /^Your list/ }).count()).toBe(0);
});

test('a list that the first release kept opens whole', async () => {
  const kept = {
    'fairwheel.1.lists': [{ id: 'old', name: 'Week 1', size: 2 }],
    'fairwheel.1.list.old': {
      name: 'Week 1',
      text: 'otter\n1984\nheron',
      options: { language: 'en' },
      puzzles: ['otter', 'heron'].map((answer, at) => ({ answer, category: null, clue: null, line: 1 + 2 * at })),
    },
  };
  const store = (all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(value));
  };
  const page = await room.device(PHONE, '#/list/old', { before: (each) => each.addInitScript(store, kept) });
  await eventually(() => answers(page)).toEqual(['otter', 'heron']);
  await see(page, '1984');
});

test('every puzzle is played before any repeats, across Play again and New game, until the list is reset', async () => {
  const page = await room.device(PHONE);
  await setUp(page, { game: 'Classic', way: 'Play alone', puzzles: ['Ox', 'Owl', 'Mole'] });
  await solve(page, 'ox');
  const first = gameIdOn(page);
  await press(page, 'Play again');
  await eventually(() => gameIdOn(page)).not.toBe(first);
  await solve(page, 'owl');
  await page.getByRole('link', { name: 'New game' }).click();
  await see(page, '1 of 3 left to play.');
  await press(page, 'Play alone');
  await seeBoard(page, '____');
  await solve(page, 'mole');
  await press(page, 'Play again');
  await seeBoard(page, '__');
  await page.goto(`${room.url}/#/`);
  await confirm(page, 'Start the list afresh');
  await see(page, '3 of 3 left to play.');
  expect(await button(page, 'Start the list afresh').count()).toBe(0);
});

test.each([
  ['cs', 'Žluťoučký kůň', 'Ž', 'Ž________ ___'],
  ['el', 'Θάλασσες', 'Σ', '____ΣΣ_Σ'],
])('a list in %s plays on a small phone to a sound end', async (language, answer, letter, board) => {
  const page = await room.device({ ...PHONE, viewport: { width: 320, height: 640 } });
  await setUp(page, { game: 'Classic', way: 'Play alone', puzzles: [answer], language, rules: { Wedges: 500 } });
  await press(page, 'Spin');
  await button(page, letter).waitFor();
  await expectAccessible(page);
  await press(page, letter);
  await seeBoard(page, board);
  await solve(page, answer.toLowerCase());
  await page.getByRole('link', { name: 'Replay and check' }).click();
  await page.locator('.verdict.sound').waitFor();
});
