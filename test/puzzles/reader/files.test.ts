import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../domain/text/alphabets.ts';
import { COLUMNS, LAYOUTS, LIST_LIMITS, SEPARATORS } from '../../../puzzles/reader/options.ts';
import { expectWinnable, hostText } from '../../domain/text/winning.ts';
import { encoded, puzzlesIn, puzzlesOf, read, readFile, sheet, workbookOf } from './reading.ts';

const puzzlesInFile = (bytes, options) => readFile(bytes, options).then(puzzlesOf);

describe('encodings', () => {
  describe.each([
    ['en', ['windows-1252'], ['Don’t wait', 'Café', 'Naïve']],
    [
      'es',
      ['windows-1252', 'macintosh'],
      ['Mañana', 'Pingüino', 'Árbol', 'Niño', 'Corazón', 'Camión', 'Búho', 'Ratón'],
    ],
    ['fr', ['windows-1252', 'macintosh'], ['Cœur', 'Été à Noël']],
    ['de', ['windows-1252', 'macintosh'], ['Größe', 'Übung']],
    ['pt', ['windows-1252'], ['Coração', 'Avô']],
    ['it', ['windows-1252'], ['Città', 'Perché']],
    ['nl', ['windows-1252'], ['België', 'Ruïne']],
    ['pl', ['windows-1250', 'iso-8859-2'], ['Żółta gęś', 'Wąż']],
    ['tr', ['windows-1254'], ['Işık', 'İğne']],
    ['ru', ['windows-1251', 'koi8-r', 'ibm866'], ['Зимний вечер', 'Ёжик']],
  ])('%s', (language, pages, answers) => {
    const text = answers.join('\r\n');
    const utf16 = (each) => Buffer.from(each, 'utf16le');

    test.each(pages)('%s', (page) => expect(puzzlesIn(encoded(text, page), { language })).toEqual(answers));

    test('UTF-8 and UTF-16, with a byte-order mark or without', () => {
      for (const each of [text, `\uFEFF${text}`, `\uFEFF${text.normalize('NFD')}`]) {
        for (const bytes of [strToU8(each), utf16(each), utf16(each).swap16()]) {
          expect(puzzlesIn(bytes, { language })).toEqual(answers);
        }
      }
    });
  });

  test.each([
    ['pl', 'windows-1250', 'Żółta łąka'],
    ['tr', 'windows-1254', 'Işık dağı'],
    ['ru', 'windows-1251', 'Зимний вечер'],
    ['en', 'macintosh', 'Café\nDon’t go'],
  ])('a file in %s and %s, read as English, is refused and not misread', (_, encoding, text) => {
    expect(puzzlesIn(encoded(text, encoding))).toMatch(/^unreadable: .*(garbled|outside the English)/);
  });

  test('UTF-8 with a broken byte plays no garbled answer, and lists the rows', () => {
    const { skipped } = read(Uint8Array.of(...strToU8('café\nnaïve\nb'), 0xe9, ...strToU8('te')));
    expect(skipped).toMatchObject([1, 2].map((line) => ({ line, reason: expect.stringContaining('garbled') })));
  });
});

describe('a workbook', () => {
  test('has shared, rich, inline and computed text, and its own row numbers', async () => {
    const strings = '<si><t>Word</t></si><si><r><t>fish &amp; </t></r><r><t>chips</t></r><rPh><t>x</t></rPh></si>';
    const rows = `<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="inlineStr"><is><t>Clue</t></is></c></row>
      <row r="7"><c r="B7" t="s"><v>1</v></c><c r="D7" t="str"><f>A1</f><v>By the_x000D_\nsea</v></c></row>`;
    expect((await readFile(workbookOf({ Sheet1: rows }, strings))).puzzles).toEqual([
      { answer: 'fish & chips', category: null, clue: 'By the sea', line: 7 },
    ]);
  });

  test('with CSV pasted into one column reads as CSV', async () => {
    expect(await puzzlesInFile(workbookOf({ A: sheet(['topic,word'], ['Trees,oak']) }))).toEqual(['oak/Trees']);
  });

  test('leaves out hidden sheets, and instructions beside a sheet with a header', async () => {
    const list = sheet(['Word', 'Topic'], ['oak', 'Trees']);
    const bytes = workbookOf({
      Help: sheet(['Type below']),
      '.Old': sheet(['Word', 'Topic'], ['ash', 'Trees']),
      List: list,
    });
    expect(await puzzlesInFile(bytes)).toEqual(['oak/Trees']);
    expect((await readFile(bytes)).notes).toContain('Sheets left out: "Help".');
  });

  test('asks which of several plain sheets to read', async () => {
    const bytes = workbookOf({ Trees: sheet(['oak']), Birds: sheet(['jay']), Empty: '' });
    expect(
      await Promise.all((await readFile(bytes)).choices.map(({ options }) => puzzlesInFile(bytes, options))),
    ).toEqual([['oak/Trees', 'jay/Birds'], ['oak'], ['jay']]);
    expect(await puzzlesInFile(bytes, { sheet: 'Fish' })).toContain('no sheet "Fish"');
  });

  test('that would unpack past the limit is refused by its directory alone', async () => {
    const bomb = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(LIST_LIMITS.bytes + 1) }));
    bomb.fill(0xff, 45, 2000);
    expect(await puzzlesInFile(bomb)).toContain('larger than 10 MB');
  });

  test('with more rows than a list may have is refused', async () => {
    const rows = Array.from(
      { length: LIST_LIMITS.puzzles + 1 },
      (_, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="s"><v>0</v></c></row>`,
    ).join('');
    expect(await puzzlesInFile(workbookOf({ A: rows }, '<si><t>oak</t></si>'))).toContain('more than 100,000');
  });

  test('whose one cell is far away is refused before it is laid out', async () => {
    const far = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>';
    expect(await puzzlesInFile(workbookOf({ A: far }))).toContain('cells');
  });

  test('that understates its size is unpacked no further', async () => {
    const bomb = Buffer.from(workbookOf({ A: sheet(['oak']) + ' '.repeat(LIST_LIMITS.bytes) }));
    bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
    expect(await puzzlesInFile(bomb)).toContain('damaged');
  });
});

test.each([
  ['nothing', ' \n\n', 'no puzzles'],
  ['only a header', 'word,clue\n', 'no puzzles'],
  ['another alphabet', 'зима\nлето', 'Line 1, "зима"'],
  ['broken JSON', '[\n"oak"\n"ash"]', 'line 3'],
  ['endless JSON', '['.repeat(100_000), 'not valid JSON'],
  ['a PDF', strToU8('%PDF-1.7'), 'a PDF'],
  ['an .xls', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), 'Office file'],
  ['a .docx', zipSync({ 'word/document.xml': strToU8('<a/>') }), 'not an .xlsx'],
  ['RTF', '{\\rtf1 oak}', 'rich text'],
  ['HTML', '<!DOCTYPE html><p>oak', 'web page'],
  ['a program', Uint8Array.from({ length: 200 }, (_, at) => at % 100), 'not text'],
  ['half a workbook', workbookOf({ A: sheet(['oak']) }).slice(0, 300), 'damaged'],
  ['too many bytes', new Uint8Array(LIST_LIMITS.bytes + 1), 'larger than 10 MB'],
  ['too many lines', 'oak\n'.repeat(LIST_LIMITS.puzzles + 1), 'more than 100,000'],
  ['too many strings', JSON.stringify({ words: Array(LIST_LIMITS.puzzles + 1).fill('oak') }), 'more than 100,000'],
  ['too many cells', 'oak,'.repeat(LIST_LIMITS.puzzles + 1), 'more than 100,000'],
])('%s is unreadable, and the message says why', async (_, input, cause) => {
  expect(await (typeof input === 'string' ? read : readFile)(input)).toMatchObject({
    kind: 'unreadable',
    message: expect.stringContaining(cause),
  });
});

test('a list at the limit is read, however many headings and notes come with it', () => {
  const half = 'oak\n'.repeat(LIST_LIMITS.puzzles / 2);
  expect(read(`Trees:\n${half}More trees:\n${half}Total: 2`).kind).toBe('read');
});

describe('whatever the input', () => {
  const pieces = [
    ...',;|\t:"\'[]{}#-•= \n\n\n\r',
    '1. ',
    ': ',
    ', ',
    'word',
    'category',
    'clue',
    'Animals',
    'oak',
    'ASH',
    'a b c d',
    'é',
  ];
  const listLike = fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }).map((each) => each.join(''));
  const workbook = workbookOf({ A: sheet(['word', 'clue'], ['oak', 'tree']) });
  const damaged = fc.tuple(fc.nat(workbook.length - 1), fc.nat(255)).map(([at, byte]) => workbook.with(at, byte));
  const options = fc.record(
    {
      language: fc.constantFrom(...LANGUAGES),
      separator: fc.constantFrom(...SEPARATORS),
      layout: fc.constantFrom(...LAYOUTS),
      columns: fc.array(fc.constantFrom(...COLUMNS), { maxLength: 3 }),
      fromLine: fc.nat(4),
      encoding: fc.constantFrom('utf-16le', 'latin1', 'nonsense'),
    },
    { requiredKeys: ['language'] },
  );

  test('the reader answers, and following its choices comes to an end', async () => {
    const inputs = fc.oneof(
      fc.uint8Array({ maxLength: 300, size: 'max' }),
      listLike,
      listLike.map(strToU8),
      fc.json(),
      damaged,
    );
    const settles = async (input, given, depth) => {
      const reading = await (typeof input === 'string' ? read : readFile)(input, given);
      if (reading.kind === 'read') for (const { answer } of reading.puzzles) expectWinnable(answer, given.language);
      if (reading.kind !== 'doubt') return;
      expect(depth).toBeLessThan(4);
      expect(reading.choices.length).toBeGreaterThan(0);
      for (const choice of reading.choices) await settles(input, choice.options, depth + 1);
    };
    const given = fc.oneof(fc.constant({ language: 'en' }), options);
    await fc.assert(
      fc.asyncProperty(inputs, given, (input, each) => settles(input, each, 0)),
      { seed: 6, numRuns: 2000 },
    );
  });

  test.each(LANGUAGES)('every row in %s is a puzzle that can be won, or is skipped with a reason', (language) => {
    const check = (answers) => {
      const rows = [...answers, { ru: 'дуб', uk: 'дуб', el: 'δρυς' }[language] ?? 'oak'].map(
        (answer, at) => `${at},"${answer.replace(/["\r\n\u2028\u2029]/g, '')}"`,
      );
      const { puzzles, skipped } = read(['id,answer', ...rows].join('\n'), { language });
      expect([...puzzles, ...skipped].map(({ line }) => line).sort((a, b) => a - b)).toEqual([
        1,
        ...rows.map((_, at) => at + 2),
      ]);
      for (const { answer } of puzzles) expectWinnable(answer, language);
    };
    fc.assert(fc.property(fc.array(hostText(language)), check), { seed: 6, numRuns: 50 });
  });
});
