import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../domain/text/alphabets.ts';
import { COLUMNS, LAYOUTS, LIST_LIMITS, SEPARATORS } from '../../../puzzles/reader/options.ts';
import { expectWinnable, hostText } from '../../domain/text/winning.ts';
import { encoded, puzzlesIn, read, sheet, wordAt, workbookOf } from './reading.ts';

describe('encodings', () => {
  describe.each([
    ['en', ['windows-1252', 'macintosh'], ['Don’t wait – go', 'Café']],
    ['es', ['windows-1252', 'macintosh'], ['¿Mañana?', 'Pingüino']],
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
      for (const each of [text, `\uFEFF${text}`, text.normalize('NFD')]) {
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
  ])('a file in %s read as English asks', (language, encoding, text) => {
    expect(read(encoded(text, encoding)).choices[0]).toMatchObject({
      options: { language, encoding },
      samples: [text],
    });
  });

  test('one broken byte in UTF-8 spoils one row', () => {
    const reading = read(Uint8Array.of(...strToU8('café\nnaïve\nb'), 0xe9, ...strToU8('te')));
    expect(reading).toMatchObject({ puzzles: [{ answer: 'café' }, { answer: 'naïve' }], skipped: [{ line: 3 }] });
  });
});

describe('a workbook', () => {
  test('has shared, rich, inline and computed text, and its own row numbers', () => {
    const strings = '<si><t>Word</t></si><si><r><t>fish &amp; </t></r><r><t>chips</t></r><rPh><t>x</t></rPh></si>';
    const rows = `<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="inlineStr"><is><t>Clue</t></is></c></row>
      <row r="7"><c r="B7" t="s"><v>1</v></c><c r="D7" t="str"><f>A1</f><v>By the_x000D_\nsea</v></c></row>`;
    expect(read(workbookOf({ Sheet1: rows }, strings)).puzzles).toEqual([
      { answer: 'fish & chips', category: null, clue: 'By the sea', line: 7 },
    ]);
  });

  test('with CSV pasted into one column reads as CSV', () => {
    expect(puzzlesIn(workbookOf({ A: sheet(['topic,word'], ['Trees,oak']) }))).toEqual(['oak/Trees']);
  });

  test('leaves out hidden sheets, and instructions beside a sheet with a header', () => {
    const list = sheet(['Word', 'Topic'], ['oak', 'Trees']);
    const bytes = workbookOf({
      Help: sheet(['Type below']),
      '.Old': sheet(['Word', 'Topic'], ['ash', 'Trees']),
      List: list,
    });
    expect(puzzlesIn(bytes)).toEqual(['oak/Trees']);
    expect(read(bytes).notes).toContain('Sheets left out: "Help".');
  });

  test('asks which of several plain sheets to read', () => {
    const bytes = workbookOf({ Trees: sheet(['oak']), Birds: sheet(['jay']), Empty: '' });
    expect(read(bytes).choices.map(({ options }) => puzzlesIn(bytes, options))).toEqual([
      ['oak/Trees', 'jay/Birds'],
      ['oak'],
      ['jay'],
    ]);
    expect(puzzlesIn(bytes, { sheet: 'Fish' })).toContain('no sheet "Fish"');
  });

  test('that would unpack past the limit is refused by its directory alone', () => {
    const bomb = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(LIST_LIMITS.bytes + 1) }));
    bomb.fill(0xff, 45, 2000);
    expect(puzzlesIn(bomb)).toContain('larger than 10 MB');
  });

  describe('with about as many rows as a list may have', () => {
    const ROW = '<row><c t="s"><v>2</v></c><c><v>7</v></c></row>';
    const strings = '<si><t>Word</t></si><si><t>Topic</t></si><si><t>oak</t></si>';
    const header = '<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>';
    const half = ROW.repeat(LIST_LIMITS.puzzles / 2);
    const words = Array.from({ length: LIST_LIMITS.puzzles * 0.55 }, (_, at) => sheet([`oak${at}`])).join('');
    const rows = (row) => (from, to) => Array.from({ length: to - from }, (_, at) => row(from + at)).join('');
    const column = rows((at) => sheet([wordAt(at)]));
    const pairs = rows((at) => `<row><c><v>${wordAt(at)}</v></c><c><v>${wordAt(at + 1)}</v></c></row>`);
    // Parsing this row would give "damaged".
    const broken = ROW.replace('</c>', '</x>');

    test.each([
      ['one sheet', { A: header + half + broken + half }],
      ['two sheets', { A: header + half, B: header + ROW.repeat(5000) + broken + half }],
      ['one column', { A: words + broken + words }],
      ['one column, with one row too many', { A: column(0, 50_000) + broken + column(50_000, 100_000) }],
      ['two columns that raise a doubt', { A: pairs(0, 50_000) + broken + pairs(50_000, 100_000) }],
      ['a first row that raises a doubt', { A: sheet(['River Animals']) + words + broken + words }],
    ])('is refused by counting them: %s', (_, sheets) => {
      expect(puzzlesIn(workbookOf(sheets, strings))).toContain('more than 100,000');
    });

    test('is read if the rows past the limit repeat its header', () => {
      expect(read(workbookOf({ A: header + half + header + half }, strings)).kind).toBe('read');
    });

    test('is read if the rows past the limit hold no puzzles', () => {
      const empty = '<row><c s="1"/><c t="str"><v></v></c></row>'.repeat(10);
      const list = header + half + empty + sheet(['Trees:']) + half + sheet(['Total', '2']) + empty;
      expect(read(workbookOf({ List: list, Notes: sheet(['oak']) + ROW.repeat(2000) }, strings)).kind).toBe('read');
    });
  });

  test('that understates its size is unpacked no further', () => {
    const bomb = Buffer.from(workbookOf({ A: sheet(['oak']) + ' '.repeat(LIST_LIMITS.bytes) }));
    bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
    expect(puzzlesIn(bomb)).toContain('damaged');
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
])('%s is unreadable, and the message says why', (_, input, cause) => {
  expect(read(input)).toEqual({ kind: 'unreadable', message: expect.stringContaining(cause) });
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

  test('the reader answers, and following its choices comes to an end', () => {
    const inputs = fc.oneof(
      fc.uint8Array({ maxLength: 300, size: 'max' }),
      listLike,
      listLike.map(strToU8),
      fc.json(),
      damaged,
    );
    const settles = (input, given, depth) => {
      const reading = read(input, given);
      if (reading.kind === 'read') for (const { answer } of reading.puzzles) expectWinnable(answer, given.language);
      if (reading.kind !== 'doubt') return;
      expect(depth).toBeLessThan(4);
      expect(reading.choices.length).toBeGreaterThan(0);
      for (const choice of reading.choices) settles(input, choice.options, depth + 1);
    };
    const given = fc.oneof(fc.constant({ language: 'en' }), options);
    fc.assert(
      fc.property(inputs, given, (input, each) => settles(input, each, 0)),
      { seed: 6, numRuns: 2000 },
    );
  });

  test.each(LANGUAGES)('every row in %s is a puzzle that can be won, or is skipped with a reason', (language) => {
    const check = (answers) => {
      const rows = [...answers, language === 'ru' ? 'дуб' : 'oak'].map(
        (answer, at) => `${at},"${answer.replace(/["\r\n\u2028\u2029]/g, '')}"`,
      );
      const { puzzles, skipped } = read(['id,answer', ...rows].join('\n'), { language });
      expect([...puzzles, ...skipped].map(({ line }) => line).sort((a, b) => a - b)).toEqual(
        rows.map((_, at) => at + 2),
      );
      for (const { answer } of puzzles) expectWinnable(answer, language);
    };
    fc.assert(fc.property(fc.array(hostText(language)), check), { seed: 6, numRuns: 50 });
  });
});
