// A teacher sees every cell of what they gave, and says what it is.
import { expect, test } from 'vitest';
import { encoded, sheet, workbookOf } from '../../puzzles/reader/reading.ts';
import { answers, column, drop, editor } from './editor.ts';
import { button, eventually, press, see } from './hands.ts';
import { expectAccessible, PHONE, PROJECTOR, useRoom } from './room.ts';

const room = useRoom();

const grid = (page) => page.getByRole('region', { name: 'Every cell' });
const texts = (page) => grid(page).locator('td bdi').allInnerTexts();
const roles = (page) =>
  grid(page)
    .locator('select')
    .evaluateAll((all) => all.map(({ value }) => value));
const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });

async function pasted(text, size = PROJECTOR) {
  const page = await room.device(size, '#/list');
  await editor(page).fill(text);
  return page;
}

test('a question shows its first choice in the grid, and a change to the grid answers it, on a small phone', async () => {
  const page = await pasted('France,Paris\nSpain,Madrid', { ...PHONE, viewport: { width: 320, height: 640 } });
  await see(page, 'Which is it?');
  expect(await texts(page)).toEqual(['France', 'Paris', 'Spain', 'Madrid']);
  expect(await roles(page)).toEqual(['answer', 'clue']);
  expect([await answers(page), await button(page, 'Keep this list').isEnabled()]).toEqual([[], false]);
  await expectAccessible(page);

  await choose(page, 'Column 2', 'Answer');
  await eventually(() => answers(page)).toEqual(['Paris', 'Madrid']);
  expect(await roles(page)).toEqual(['clue', 'answer']);
  expect(await button(page, 'Keep this list').isEnabled()).toBe(true);

  await choose(page, 'Column 1', 'Not used');
  await grid(page)
    .getByRole('cell', { name: /^France Not used: \S/ })
    .waitFor();
  expect(await column(page, 'Clue')).toEqual(['', '']);
  await expectAccessible(page);
  await press(page, 'Undo my choices');
  await see(page, 'Which is it?');
});

test('what was said of one list does not settle another that is pasted over it', async () => {
  const page = await pasted('France,Paris\nSpain,Madrid');
  await choose(page, 'Column 2', 'Answer');
  await see(page, '2 puzzles');
  await editor(page).press('Control+End');
  await page.keyboard.insertText('\nItaly,Rome');
  await eventually(() => answers(page)).toEqual(['Paris', 'Madrid', 'Rome']);
  await editor(page).fill('Oak,Acorn\nPine,Cone');
  await see(page, 'Which is it?');
});

test('the separator, the layout and the first line can each be overruled', async () => {
  const page = await pasted('red fox\ngrey seal\nbarn owl');
  await choose(page, 'Layout', 'One puzzle in each cell');
  await choose(page, 'Split lines at', 'Spaces');
  await eventually(() => answers(page)).toEqual(['red', 'fox', 'grey', 'seal', 'barn', 'owl']);
  await page.getByLabel('Start at line').fill('3');
  await eventually(() => answers(page)).toEqual(['barn', 'owl']);
  await page.getByLabel('Show only the 2 rows with text that is not used').check();
  await eventually(async () => (await texts(page)).join(' ')).toBe('red fox grey seal');
});

test('a puzzle may take as many lines as the person says', async () => {
  const page = await pasted('otter\nmammal\nfloats\nheron\nbird\nwades');
  await choose(page, 'Layout', 'A puzzle takes several lines');
  await choose(page, 'Lines to a puzzle', '3');
  await choose(page, 'Line 1', 'Answer');
  await choose(page, 'Line 3', 'Clue');
  await eventually(async () => [await answers(page), await column(page, 'Clue')]).toEqual([
    ['otter', 'heron'],
    ['floats', 'wades'],
  ]);
});

test('a puzzle may take six lines, as a quiz with four choices does', async () => {
  const page = await pasted('It floats\nvole\npike\notter\ncarp\notter\nIt wades\nwren\nheron\nlark\nrook\nheron');
  await choose(page, 'Layout', 'A puzzle takes several lines');
  await choose(page, 'Lines to a puzzle', '6');
  await choose(page, 'Line 6', 'Answer');
  await eventually(() => answers(page)).toEqual(['otter', 'heron']);
});

test('a look at another layout keeps the separator', async () => {
  const page = await pasted('otter - it floats on its back\nheron - it wades in the river');
  await choose(page, 'Layout', 'One puzzle in each cell');
  await see(page, '4 puzzles');
  await choose(page, 'Layout', 'One puzzle in each row');
  await eventually(() => answers(page)).toEqual(['otter', 'heron']);
});

test('a separator splits the lines, though the layout had kept them whole', async () => {
  const page = await pasted('otter - it floats on its back\nheron - it wades in the river');
  await choose(page, 'Layout', 'A puzzle takes several lines');
  await see(page, '1 puzzle');
  await choose(page, 'Split lines at', 'A dash –');
  await eventually(() => answers(page)).toEqual(['otter', 'heron']);
});

test('the first line of one sheet is not taken for the first line of another', async () => {
  const page = await room.device(PROJECTOR, '#/list');
  const Autumn = sheet(['acorn'], ['conker'], ['leaf']);
  await drop(page, 'terms.xlsx', workbookOf({ Autumn, Spring: sheet(['lamb'], ['bud'], ['nest']) }));
  await choose(page, 'Sheet', 'Autumn');
  await page.getByLabel('Start at line').fill('2');
  await eventually(() => answers(page)).toEqual(['conker', 'leaf']);
  await choose(page, 'Sheet', 'Spring');
  await eventually(() => answers(page)).toEqual(['lamb', 'bud', 'nest']);
});

test('a file is decoded once, however often its grid is changed', async () => {
  const page = await room.device(PROJECTOR, '#/list');
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await drop(page, 'capitals.csv', Buffer.from('France,Paris\nSpain,Madrid'));
  await see(page, 'Which is it?');
  const decodings = () => workers.filter((url) => url.includes('decoder')).length;
  const atFirst = decodings();
  await choose(page, 'Column 2', 'Answer');
  await eventually(() => answers(page)).toEqual(['Paris', 'Madrid']);
  expect(atFirst).toBeGreaterThan(0);
  expect(decodings()).toBe(atFirst);
});

test("a workbook's sheet can be chosen", async () => {
  const header = ['Answer', 'Clue'];
  const page = await room.device(PROJECTOR, '#/list');
  await drop(
    page,
    'terms.xlsx',
    workbookOf({ Autumn: sheet(header, ['acorn', 'It falls']), Spring: sheet(header, ['lamb', 'It bleats']) }),
  );
  await choose(page, 'Sheet', 'Spring');
  await eventually(() => answers(page)).toEqual(['lamb']);
  await choose(page, 'Sheet', 'All the sheets');
  await eventually(() => answers(page)).toEqual(['acorn', 'lamb']);
});

test("a file's encoding can be named", async () => {
  const page = await room.device(PROJECTOR, '#/list');
  await page.getByLabel(/^Language/).selectOption('ru');
  await drop(page, 'звери.txt', encoded('кошка\nлисица', 'iso-8859-5'));
  await choose(page, 'Encoding', 'Cyrillic (iso-8859-5)');
  await eventually(() => answers(page)).toEqual(['кошка', 'лисица']);
});

test('the longest list is drawn a page at a time, and its last row can be reached', async () => {
  const page = await room.device(PROJECTOR, '#/list');
  const buffer = Buffer.from(
    ['answer,clue', ...Array.from({ length: 100_000 }, (_, n) => `word ${n + 1},A clue`)].join('\n'),
  );
  await page.locator('input[type=file]').setInputFiles({ name: 'long.csv', mimeType: 'text/csv', buffer });
  await grid(page).waitFor();
  expect(await grid(page).locator('tbody tr').count()).toBe(100);
  await page.getByLabel('Page of rows, 1 to 1001').fill('1001');
  await eventually(() => texts(page)).toEqual(['word 100000', 'A clue']);
});

test('a line of very many cells is drawn a page at a time', async () => {
  const page = await pasted(Array.from({ length: 31 }, (_, n) => `word${n + 1}`).join(' '));
  await choose(page, 'Layout', 'One puzzle in each cell');
  await choose(page, 'Split lines at', 'Spaces');
  await press(page, 'Later columns');
  await eventually(() => texts(page)).toEqual(['word31']);
});
