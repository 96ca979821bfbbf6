// The editor loses none of a teacher's work, whatever is dropped on it and however it is left.
import { expect, test } from 'vitest';
import { answers, cell, drop, edit, editor } from './editor.ts';
import { button, eventually, keepList, press, see } from './hands.ts';
import { expectAccessible, PHONE, useRoom } from './room.ts';

const room = useRoom();

const LAPTOP = { viewport: { width: 1280, height: 720 } };
const CAPITALS = 'France,Paris\nSpain,Madrid\nItaly,Rome';
const canKeep = (page) => button(page, 'Keep this list').isEnabled();

async function typed(text, size = PHONE) {
  const page = await room.device(size, '#/list');
  page.on('dialog', (dialog) => dialog.accept());
  await editor(page).fill(text);
  return page;
}

const drafted = (page, text) =>
  eventually(() => page.evaluate(() => Object.values(sessionStorage).join())).toContain(text);

test('a file that cannot be opened changes nothing', async () => {
  const page = await typed('otter\nheron');
  await see(page, '2 puzzles');
  await drop(page, 'week 3.pdf', Buffer.from('%PDF-1.7'));
  await see(page, 'week 3.pdf: The file is a PDF.');
  expect(await editor(page).inputValue()).toBe('otter\nheron');
  expect(await answers(page)).toEqual(['otter', 'heron']);
  expect(await page.getByLabel('Name of the list').inputValue()).toBe('');
  expect(await canKeep(page)).toBe(true);
});

test('a file replaces nothing until it gives puzzles, and removing it brings back what it replaced', async () => {
  const page = await typed('otter');
  await cell(page, 'Clue 1').fill('It floats');
  await editor(page).fill('heron');
  await see(page, '2 puzzles');
  await drop(page, 'звери.txt', Buffer.from('кошка\nлисица'));
  await press(page, 'Replace them');
  await see(page, 'No row can be played');
  expect([await answers(page), await editor(page).inputValue()]).toEqual([['otter', 'heron'], 'heron']);
  expect(await canKeep(page)).toBe(true);

  await page.getByLabel(/^Language/).selectOption('ru');
  await eventually(() => answers(page)).toEqual(['кошка', 'лисица']);
  await press(page, 'Remove the file');
  await page.getByLabel(/^Language/).selectOption('en');
  await eventually(() => answers(page)).toEqual(['otter', 'heron']);
});

test('a wrong file takes its name and its language away with it', async () => {
  const page = await typed('otter');
  const heading = () =>
    Promise.all(['Name of the list', /^Language/].map((name) => page.getByLabel(name).inputValue()));
  await see(page, '1 puzzle');
  await drop(page, 'звери.csv', Buffer.from('answer,category,clue,also,language\nкошка,,,,ru'));
  await press(page, 'Replace them');
  await eventually(heading).toEqual(['звери', 'ru']);
  await press(page, 'Remove the file');
  await eventually(heading).toEqual(['', 'en']);
  await see(page, '1 puzzle');
});

test('a list is named after the file that took the place of a wrong one', async () => {
  const page = await typed('');
  await drop(page, 'wrong.csv', Buffer.from(CAPITALS));
  await see(page, 'Which is it?');
  await drop(page, 'right.txt', Buffer.from('otter'));
  await see(page, '1 puzzle');
  expect(await page.getByLabel('Name of the list').inputValue()).toBe('right');
});

test('pasted text whose question is open stays when a file is added', async () => {
  const page = await typed(CAPITALS);
  await see(page, 'Which is it?');
  await drop(page, 'more.txt', Buffer.from('Oslo'));
  await press(page, "Add the file's to them");
  await eventually(() => answers(page)).toEqual(['Oslo']);
  expect(await canKeep(page)).toBe(false);
  await page
    .getByRole('button', { name: /Paris · Madrid/ })
    .first()
    .click();
  await eventually(() => answers(page)).toEqual(['Paris', 'Madrid', 'Rome', 'Oslo']);
});

test.each([
  ['pasted text', (page) => editor(page).fill(CAPITALS), 'Madrid'],
  ['a dropped file', (page) => drop(page, 'capitals.csv', Buffer.from(CAPITALS)), 'capitals.csv'],
])('a reload keeps the question about %s, and then its answer', async (_, give, sign) => {
  const page = await typed('');
  await give(page);
  await drafted(page, sign);
  await page.reload();
  await see(page, 'Which is it?');
  await page
    .getByRole('button', { name: /Paris · Madrid/ })
    .first()
    .click();
  await drafted(page, 'columns');
  await page.reload();
  await eventually(() => answers(page)).toEqual(['Paris', 'Madrid', 'Rome']);
});

test('a file that the browser has no room for is read, and the rest of the draft outlasts a reload', async () => {
  const page = await typed('otter');
  await see(page, '1 puzzle');
  const buffer = Buffer.from(`heron${`\n${' '.repeat(1_000)}`.repeat(5_000)}`);
  await page.locator('input[type=file]').setInputFiles({ name: 'huge.txt', mimeType: 'text/plain', buffer });
  await press(page, "Add the file's to them");
  await see(page, '2 puzzles');
  await see(page, 'no room for the draft');
  await page.reload();
  await eventually(() => answers(page)).toEqual(['otter']);
  expect(await page.getByLabel('Name of the list').inputValue()).toBe('huge');
});

test('a change of language brings back the rows that the last one left out, even of a kept list', async () => {
  const page = await typed('answer,clue\nkır,Countryside\nkir,Dirt\nкошка,A cat\n1984,A year');
  await keepList(page);
  await edit(page);
  await eventually(() => answers(page)).toEqual(['kır']);
  await page.getByLabel(/^Language/).selectOption('tr');
  await eventually(() => answers(page)).toEqual(['kır', 'kir']);
  await page.getByLabel(/^Language/).selectOption('ru');
  await eventually(() => answers(page)).toEqual(['kır', 'kir', 'кошка']);
  await see(page, '2 rows left out');
});

test('leaving with changes asks first, by a link or by Back', async () => {
  const page = await room.device(PHONE);
  const add = () => page.getByRole('link', { name: 'Add your own puzzles' }).click();
  const goHome = () => page.getByRole('link', { name: 'Fairwheel: home' }).click();
  await add();
  await editor(page).fill('otter');
  await see(page, '1 puzzle');
  await page.goBack();
  await see(page, 'Your changes are not kept yet');
  await expectAccessible(page);
  await press(page, 'Go on editing');
  expect(new URL(page.url()).hash).toBe('#/list');

  await goHome();
  await press(page, 'Leave, and finish later in this tab');
  await add();
  await eventually(() => answers(page)).toEqual(['otter']);
  await goHome();
  await press(page, 'Discard them and leave');
  await add();
  expect(await editor(page).inputValue()).toBe('');
  await goHome();
  await see(page, 'Pick a game');
});

test.each([
  ['laptop', LAPTOP],
  ['small phone', { ...PHONE, viewport: { width: 320, height: 640 } }],
])('a long clue can be read whole on a %s', async (_, size) => {
  const clue = 'The process by which green plants use sunlight to make their food from carbon dioxide and water';
  const page = await typed(`answer,clue\nphotosynthesis,${clue}`, size);
  const box = await cell(page, 'Clue 1').evaluate((field) => ({
    width: field.clientWidth,
    hidden: [field.scrollWidth - field.clientWidth, field.scrollHeight - field.clientHeight],
  }));
  expect(box.hidden).toEqual([0, 0]);
  expect(box.width).toBeGreaterThan(280);
});

test('a draft that a released page stored opens, and can be kept', async () => {
  const rows = [{ answer: 'otter', category: '', clue: 'It floats', also: '' }];
  const draft = { id: 'old', name: 'Week 1', options: { language: 'en' }, table: { rows, leftOut: [] }, text: 'heron' };
  const store = (json) => sessionStorage.setItem('fairwheel.draft.new', json);
  const page = await room.device(PHONE, '#/list', {
    before: (each) => each.addInitScript(store, JSON.stringify(draft)),
  });
  await eventually(() => answers(page)).toEqual(['otter', 'heron']);
  await keepList(page);
  await page.getByRole('option', { name: 'Your list: Week 1 (2)' }).waitFor({ state: 'attached' });
});
