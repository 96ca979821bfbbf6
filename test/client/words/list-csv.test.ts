import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { EMPTY, keptFrom, withReading } from '../../../client/web/lists/table.ts';
import { listCsv } from '../../../client/words/list-csv.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { LANGUAGES } from '../../../domain/text/alphabets.ts';
import { writingOf } from '../../../domain/text/own-alphabet.ts';
import { tidy } from '../../../domain/text/plain.ts';
import { playablePuzzle } from '../../../domain/text/puzzle.ts';
import { DOWNLOAD_HEADINGS } from '../../../puzzles/reader/download-format.ts';
import { puzzlesIn, read, readFile, sheet, workbookOf } from '../../puzzles/reader/reading.ts';

const HAWAIIAN = { language: 'en', alphabet: { letters: 'a, e, i, o, u, h, k, ā, ŋ', vowels: 'a e i o u ā' } };
const SIGNS = [
  ...'"\',;|=+-@＝#*[]():.¡ \t\n',
  '\r\n',
  '""',
  '**',
  '1. ',
  '- ',
  '&amp;',
  '&#9;',
  '```',
  '€',
  '🦦',
  'é',
];
const LOOKALIKES = ['<b>', '<br>', 'answer', 'Category: ', 'Week 1', 'Ã©', 'åäöå', '#N/A', '日本'];

function listsIn(options) {
  const writing = writingOf(options.alphabet ?? options.language);
  const letter = fc.constantFrom(...writing.alphabet.letters, ...writing.alphabet.letters.toLowerCase());
  const piece = fc.oneof(letter, fc.constantFrom(...SIGNS), fc.constantFrom(...SIGNS, ...LOOKALIKES));
  const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
  const answer = fc.tuple(text, letter, text).map((pieces) => pieces.join(''));
  const puzzle = fc
    .record({ answer, category: text, clue: text, also: fc.array(answer, { maxLength: 2 }) })
    .filter((each) => {
      const playable = playablePuzzle(each, writing);
      return !(playable instanceof Refusal) && (playable.also?.length ?? 0) === each.also.length;
    });
  const selector = (each) => playablePuzzle(each, writing).answer;
  return fc.uniqueArray(puzzle, { minLength: 1, maxLength: 5, selector }).map((puzzles) => ({ puzzles, options }));
}

const lists = fc.oneof(...[...LANGUAGES.map((language) => ({ language })), HAWAIIAN].map(listsIn));
const cellsOf = ({ answer, category, clue, also = [] }) => [answer, category ?? '', clue ?? '', ...also];

test.each(['en', 'es', 'fr', 'de', 'pt', 'pl'])(
  'a list downloaded in %s reads back the same, through the editor too, and no cell is a formula',
  (page) => {
    const check = ({ puzzles, options }) => {
      const csv = listCsv(puzzles, options, page);
      expect(csv).toContain(DOWNLOAD_HEADINGS[page][1]);
      const reading = read(Buffer.from(csv), options);
      expect(reading).toMatchObject({ kind: 'read', skipped: [], writtenIn: options, likelyLanguage: undefined });
      expect(reading.puzzles.map(cellsOf)).toEqual(puzzles.map((puzzle) => cellsOf(puzzle).map(tidy)));
      const kept = keptFrom(withReading(EMPTY, reading), []);
      expect(kept.puzzles.map(cellsOf)).toEqual(reading.puzzles.map(cellsOf));
      for (const delimiter of [',', ';'])
        for (const cell of Papa.parse(csv, { delimiter }).data.flat()) expect(cell).not.toMatch(/^\s*[=+\-@＝]/);
    };
    fc.assert(fc.property(lists, check), { seed: 27, numRuns: 400 });
  },
);

const SPANISH = listCsv([{ answer: '-ñu', clue: 'Un <b>antílope</b>, grande' }, { answer: 'oso' }], { language: 'es' });

test('read in another language, it says which is its own', () => {
  expect(read(SPANISH)).toMatchObject({
    likelyLanguage: 'es',
    notes: expect.arrayContaining([expect.stringContaining('"es", Spanish')]),
  });
  expect(puzzlesIn(listCsv([{ answer: 'ŋā' }], HAWAIIAN))).toContain('has its own letters');
});

test.each([
  ['semicolons', { delimiter: ';' }],
  ['tabs', { delimiter: '\t' }],
  ['every cell in quotes', { quotes: true }],
])('sorted in a spreadsheet and saved with %s, it reads the same', (_, saving) => {
  const [header, ...rows] = Papa.parse(SPANISH, { skipEmptyLines: true }).data;
  const saved = Papa.unparse([header, ...rows.toReversed()], saving);
  expect(puzzlesIn(saved)).toEqual(['oso', '-ñu//Un <b>antílope</b>, grande']);
  expect(read(saved).writtenIn).toEqual({ language: 'es' });
});

test.each([
  ['a title', (rows) => [['Week 3 words'], [], ...rows]],
  ['a column of notes', (rows) => rows.map((row, at) => [at === 0 ? 'Notes' : 'Ask Ana', ...row])],
  ['its columns in another order', (rows) => rows.map((row) => row.toReversed())],
])('given %s, it still loses the apostrophes that guard it', async (_, change) => {
  const rows = change(Papa.parse(SPANISH, { skipEmptyLines: true }).data);
  for (const file of [Buffer.from(Papa.unparse(rows)), workbookOf({ Sheet1: sheet(...rows) })])
    expect((await readFile(file, { language: 'es' })).puzzles.map(({ answer }) => answer)).toEqual(['-ñu', 'oso']);
});

test('any other list keeps its apostrophes', () => {
  expect(puzzlesIn("answer,category\nrunning,'-ing' words")).toEqual(["running/'-ing' words"]);
});

test('edited out of shape, it is read as any other table is', () => {
  expect(read(`${SPANISH}lobo,,,,Spanish`)).not.toHaveProperty('writtenIn');
  expect(puzzlesIn(`${SPANISH}lobo,,,,Spanish`)).toContain('lobo');
});
