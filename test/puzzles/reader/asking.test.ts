// When the reader goes ahead, and when it asks. The expected readings are model-labelled.
import { describe, expect, test } from 'vitest';
import { encoded, likeliestIn, puzzlesIn, puzzlesOf, read, readFile, sheet, workbookOf } from './reading.ts';

const CLUED = ['otter//It floats on its back', 'heron//It stands in the river', 'vole//It digs in the bank'];
const PAIRS = CLUED.map((each) => each.split('//'));
const lines = (line) => PAIRS.map(line).join('\n');
const WORDS = ['otter', 'heron', 'vole'];

describe('it goes ahead', () => {
  test.each([
    ['one word a line', 'otter\nheron\nvole', WORDS],
    ['with a count', '3\notter\nheron\nvole', WORDS],
    ['with bullets under a title', 'Week 3 words\n- otter\n- heron\n- vole', WORDS],
    ['beside a column of numbers', 'otter,4\nheron,2\nvole,4', WORDS],
    ['under a header', `word,clue,level\n${lines((pair) => `${pair},easy`)}`, CLUED],
    ['under comments and a header', `# Saved: Monday\n# From: the office\nword,definition\n${lines(String)}`, CLUED],
    ['with a definition below each number', lines(([word, clue], at) => `${at + 1}. ${word}\n   ${clue}`), CLUED],
    ['with a definition below each bullet', lines(([word, clue]) => `- ${word}\n  - ${clue}`), CLUED],
    ['with a definition below each colon', lines(([word, clue]) => `${word}:\n${clue}`), CLUED],
    ['on a worksheet', `Unit 2\nName: _____  Class: ___\n\n${lines((pair) => pair.join(' - '))}`, CLUED],
    [
      "with YAML's nulls and aliases",
      '- answer: otter\n  category: &wet Animals\n  clue: null\n- answer: Null\n  category: *wet\n  clue: ~',
      ['otter/Animals', 'Null/Animals'],
    ],
    ['with nested bullets', '- Trees\n  - oak\n  - ash\n- Birds\n  - jay', ['oak/Trees', 'ash/Trees', 'jay/Birds']],
  ])('%s', (_, text, meant) => expect(puzzlesIn(text)).toEqual(meant));
});

describe('it asks, with the right offer first', () => {
  test.each([
    ['a table with no header', 'Animals,otter\nAnimals,heron', ['otter/Animals', 'heron/Animals']],
    [
      'sayings after their kind',
      'Toasts: here is to you\nSongs: row me home',
      ['Toasts//here is to you', 'Songs//row me home'],
    ],
    [
      'a definition below each word',
      'otter\nIt floats, dives, and plays all day.\nheron\nIt stands in rivers.',
      ['otter//It floats, dives, and plays all day.', 'heron//It stands in rivers.'],
    ],
    ['a header that is not known', `Word\tWhat it does\n${lines(([word, clue]) => `${word} (n.)\t${clue}`)}`, CLUED],
    ['a column of translations', 'word,translation\notter,loutre\nheron,héron', ['otter//loutre', 'heron//héron']],
    ['a header over one column', 'word\notter\nheron\nvole', WORDS],
    ['a key that is not known', JSON.stringify(PAIRS.map(([word, about]) => ({ word, about }))), CLUED],
    [
      'Markdown with a rule',
      '# Alberi\n---\n- pino (pine)\n- olmo (elm)',
      ['pino/Alberi/pine', 'olmo/Alberi/elm'],
      'it',
    ],
    [
      'a Markdown table padded with tabs',
      '| **English**\t| **Deutsch** |\n|:--|:--|\n| owl\t\t| Eule |\n| hare\t| Hase |',
      ['Eule//owl', 'Hase//hare'],
      'de',
    ],
    [
      'JSON keyed by the word',
      '{"la nutria": {"EN": "otter", "box": 1}, "la garza": {"EN": "heron", "box": 2}}',
      ['la nutria//otter', 'la garza//heron'],
      'es',
    ],
  ])('%s', (_, text, meant, language = 'en') => {
    expect(read(text, { language }).kind).toBe('doubt');
    expect(likeliestIn(text, { language })).toEqual(meant);
  });
});

test.each([
  ['a first word that could be a header', ['Solution', 'Acid', 'Alkali', 'Salt']],
  ['words that could be categories', ['Animal', 'Metal', 'Place', 'Crystal']],
])('it asks about %s, and offers every line', (_, words) => {
  const text = words.join('\n');
  expect(read(text).choices.map(({ options }) => puzzlesIn(text, options))).toContainEqual(words);
});

test('a column that is left out is named, and its cells are listed', () => {
  const { notes, unused } = read('word,level\notter,easy\nheron,hard');
  expect(notes).toContain('Not used: column 2.');
  expect(unused).toMatchObject([
    { line: 2, column: 2, text: 'easy' },
    { line: 3, column: 2, text: 'hard' },
  ]);
});

test.each([
  ['Russian', 'windows-1251', 'выдра,плавает на спине\nцапля,стоит в реке\nполёвка,роет берег'],
  ['Greek', 'windows-1253', 'βίδρα\nερωδιός\nποντίκι\nκαλημέρα σας'],
])('a %s file in %s, read as English, gets a message that names its language', (name, encoding, text) => {
  expect(puzzlesIn(encoded(text, encoding))).toMatch(new RegExp(`^unreadable: .*${name}`));
});

describe('a workbook reads as a clean one', () => {
  const clean = sheet(['Word', 'Clue'], ...PAIRS);
  const formulas = (cell) =>
    Array.from({ length: 900 }, (_, at) => `<row r="${at + 5}">${cell(`r="A${at + 5}"`)}</row>`).join('');

  test.each([
    ['with no addresses', clean.replace(/ r="\w+"/g, '')],
    ['with an empty formatted cell far away', `${clean}<row r="1048576"><c r="Z1048576" s="1"/></row>`],
    ['with formulas that give no text', clean + formulas((at) => `<c ${at} t="str"><f>IF(1,"")</f><v></v></c>`)],
    ['with formulas that have no value', clean + formulas((at) => `<c ${at}><f>B1</f><v/></c>`)],
    ['with formulas that refer to nothing', clean + formulas((at) => `<c ${at}><f>Z1</f><v>0</v></c>`)],
  ])('%s', async (_, rows) => {
    const reading = await readFile(workbookOf({ A: rows }));
    expect(puzzlesOf(reading)).toEqual(CLUED);
    expect(reading.skipped).toMatchObject([{ line: 1, kind: 'note' }]);
  });

  test('but lists a cell that holds an error', async () => {
    const { skipped } = await readFile(workbookOf({ A: `${clean}<row r="5"><c r="A5" t="e"><v>#REF!</v></c></row>` }));
    expect(skipped.at(-1)).toMatchObject({ line: 5, reason: expect.stringContaining('spreadsheet error') });
  });

  test('whatever order its sheets have their columns in', async () => {
    const bytes = workbookOf({
      Trees: sheet(['Word', 'Clue'], ['oak', 'Tall']),
      Birds: sheet(['Hint', 'Term'], ['Blue', 'jay']),
    });
    expect(puzzlesOf(await readFile(bytes))).toEqual(['oak/Trees/Tall', 'jay/Birds/Blue']);
  });
});

test('YAML whose aliases multiply is refused', () => {
  const levels = Array.from({ length: 12 }, (_, at) => `n${at + 1}: &n${at + 1} [${Array(9).fill(`*n${at}`)}]`);
  expect(puzzlesIn(`---\nn0: &n0 oak\n${levels.join('\n')}`)).toContain('repeats itself');
});
