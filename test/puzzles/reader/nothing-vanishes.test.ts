import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { LAYOUTS, SEPARATORS } from '../../../puzzles/reader/options.ts';
import { read, readFile, sheet, wordAt, workbookOf } from './reading.ts';

const SEEDED = { seed: 29, numRuns: 400 };
const NAMES = ['word', 'clue', 'category', 'level', 'notes', 'about', 'name', 'words', 'Animals', 'en', 'also'];

/** Each "@" becomes a word that stands nowhere else, so that it can be looked for. */
function numbered(text) {
  const words = [];
  return { text: text.replaceAll('@', () => words[words.push(wordAt(1000 + words.length)) - 1]), words };
}

const cell = fc.constantFrom('@', '@', '@ @', '@ is @ @ here', 'A @', '7', '', 'Animals', 'same', '@?');
const table = fc
  .tuple(
    fc.option(fc.array(fc.constantFrom(...NAMES), { minLength: 1, maxLength: 4 })),
    fc.array(fc.array(cell, { maxLength: 4 }), { minLength: 1, maxLength: 7 }),
  )
  .map(([header, rows]) => (header ? [header, ...rows] : rows));
const lead = fc.constantFrom('', '', '', '- ', '1. ', '  ', '  - ', '# ', 'Answer: ', 'Clue: ', 'Level: ', '\n');
const divided = fc
  .tuple(
    table,
    fc.constantFrom(',', ', ', '\t', ';', ' | ', ': ', ' - '),
    fc.array(lead, { minLength: 1, maxLength: 3 }),
    fc.constantFrom('', '', '#separator:tab\n#tags column:2\n', '@ list:\n'),
  )
  .map(
    ([rows, mark, leads, top]) => top + rows.map((cells, at) => leads[at % leads.length] + cells.join(mark)).join('\n'),
  );
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.array(cell, { minLength: 1, maxLength: 3 }),
    fc.array(tie('part'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...NAMES), tie('part'), { maxKeys: 4 }),
  ),
  part: fc.oneof({ maxDepth: 3 }, cell, tie('tree')),
}));
const texts = fc.oneof(
  divided,
  divided,
  tree.map((each) => JSON.stringify(each)),
  tree.map((each) => `---\n${stringify(each, { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN' })}`),
);
const settings = fc.record(
  {
    separator: fc.constantFrom(...SEPARATORS),
    layout: fc.constantFrom(...LAYOUTS),
    columns: fc.shuffledSubarray(['clue', 'category', 'skip']).map((others) => others.toSpliced(1, 0, 'answer')),
    fromLine: fc.integer({ min: 1, max: 3 }),
  },
  { requiredKeys: [] },
);

function expectAllAccountedFor(reading, words) {
  const cells = reading.grid.rows.flatMap((row) => row.cells).filter(({ text }) => text !== '');
  for (const { role, reason } of cells) expect(role ?? reason).toBeTruthy();
  const shown = cells.map(({ text }) => text).join('\n');
  for (const word of words) expect(shown).toContain(word);
  if (reading.kind !== 'read') return;
  const told = JSON.stringify([reading.puzzles, reading.skipped, reading.unused]);
  for (const word of words) expect(told).toContain(word);
  const played = JSON.stringify(reading.puzzles);
  for (const word of words)
    if (cells.some(({ text, role }) => role && text.includes(word))) expect(played).toContain(word);
}

test('every word of a text is in a puzzle, or is shown as unused with a reason', () => {
  const check = (pattern, options) => {
    const { text, words } = numbered(pattern);
    const reading = read(text, options);
    if (reading.grid === undefined) return expect(reading.message).toMatch(/not valid/);
    expectAllAccountedFor(reading, words);
    for (const choice of reading.choices ?? []) expectAllAccountedFor(read(text, choice.options), words);
  };
  fc.assert(fc.property(texts, fc.oneof(fc.constant({}), settings), check), SEEDED);
});

test('and so is every word of a sheet', async () => {
  const check = async (rows) => {
    const { text, words } = numbered(sheet(...rows));
    expectAllAccountedFor(await readFile(workbookOf({ A: text })), words);
  };
  await fc.assert(fc.asyncProperty(table, check), { ...SEEDED, numRuns: 100 });
});

test('a sentence is never left unused without a question', () => {
  const formats = fc.constantFrom(
    (rows) => rows.map((cells) => cells.join('\t')).join('\n'),
    ([names, ...rows]) =>
      JSON.stringify(rows.map((cells) => Object.fromEntries(cells.map((each, at) => [names[at] ?? at, each])))),
  );
  const check = (rows, format) => {
    const { unused = [] } = read(numbered(format(rows)).text);
    expect(unused.filter(({ text }) => text.endsWith(' here'))).toEqual([]);
  };
  fc.assert(fc.property(table, formats, check), SEEDED);
});
