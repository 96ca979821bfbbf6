import { expect, test } from 'vitest';
import { readList } from '../../puzzles/index.ts';

const CSV = 'Answer;Clue\nCafé;A place\nOtter;It swims';

test.each([
  ['text', CSV],
  ['bytes', new TextEncoder().encode(CSV)],
  ['an ArrayBuffer', new TextEncoder().encode(CSV).buffer],
  ['a Buffer in a code page', Buffer.from(CSV, 'latin1')],
])('reads %s into puzzles that a request takes', async (_, list) => {
  expect(await readList(list)).toEqual({
    kind: 'read',
    puzzles: [
      { answer: 'Café', category: null, clue: 'A place' },
      { answer: 'Otter', category: null, clue: 'It swims' },
    ],
    language: 'en',
    skipped: [{ line: 1, kind: 'note', text: 'Answer;Clue', reason: expect.any(String) }],
    notes: expect.any(Array),
  });
});

test('goes by the language that a file names, unless it is given one', async () => {
  const list = 'answer,category,clue,also,language\nAño,,,,es\nAno,,,,';
  expect(await readList(list)).toMatchObject({ language: 'es', puzzles: [{ answer: 'Año' }, { answer: 'Ano' }] });
  expect(await readList(list, { language: 'en' })).toMatchObject({
    language: 'en',
    notes: expect.arrayContaining([expect.stringContaining('Spanish')]),
  });
});

test('gives an alphabet in place of a language', async () => {
  const alphabet = { letters: 'abcd', vowels: 'a' };
  const reading = await readList('Cab\nBad', { alphabet });
  expect(reading).toMatchObject({ kind: 'read', alphabet });
  expect(reading).not.toHaveProperty('language');
});

test('returns a doubt, each of whose choices reads the list', async () => {
  const list = 'France | Paris\nSpain | Madrid\nItaly | Rome';
  const { kind, choices } = await readList(list);
  expect(kind).toBe('doubt');
  for (const { options, samples } of choices)
    expect((await readList(list, options)).puzzles.slice(0, 3).map(({ answer }) => answer)).toEqual(samples);
});

test.each([
  ['', 'no puzzles'],
  ['%PDF-1.7', 'PDF'],
  ['lists/week-1.csv', 'name of a file'],
])('returns why %j is unreadable', async (list, why) => {
  expect(await readList(list)).toEqual({ kind: 'unreadable', message: expect.stringContaining(why) });
});

test("throws for a program's own mistake", async () => {
  await expect(readList(new Blob([CSV]))).rejects.toThrow('file.arrayBuffer()');
  await expect(readList(CSV, { language: 'english' })).rejects.toThrow('"language"');
  await expect(readList(CSV, { seperator: 'tab' })).rejects.toThrow('"seperator"');
});
