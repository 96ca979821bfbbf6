// Lists as teachers and quiz hosts write them, with everything that a worksheet has around its words.
import { describe, expect, test } from 'vitest';
import { likeliestIn, read } from './reading.ts';

const WORDS = ['otter', 'heron', 'plum', 'quince'];
const CLUED = ['otter//It floats on its back', 'heron//It stands in the river'];

/** What each choice of a doubt gives. */
function readingsOf(text) {
  const reading = read(text);
  expect(reading.kind).toBe('doubt');
  return reading.choices.map(({ options }) => likeliestIn(text, options));
}

describe('a JSON object of answers and clues', () => {
  test.each(['word', 'title', 'answer', 'name'])('loses nothing when one answer is "%s"', (key) => {
    const map = { otter: 'It floats on its back', heron: 'It stands in the river', [key]: 'It is on this page' };
    expect(likeliestIn(JSON.stringify(map))).toEqual([...CLUED, `${key}//It is on this page`]);
    expect(likeliestIn(JSON.stringify({ words: map }))).toEqual([...CLUED, `${key}//It is on this page`]);
  });

  test('is not confused with records that have unknown keys', () => {
    const records = WORDS.map((word, at) => [`p${at}`, { word, by: 'Ada', seen: 'never' }]);
    expect(readingsOf(JSON.stringify(Object.fromEntries(records)))).toContainEqual(WORDS);
    expect(readingsOf(JSON.stringify([records[0][1]]))).toContainEqual(['otter']);
  });
});

describe('a word and its definition', () => {
  test.each(['- ', ' -', '—', '--', '– ', ' -> ', '->', ' → ', ' (n.) ', ' (noun): ', ' [n] - '])(
    'divided by %j',
    (mark) => {
      expect(likeliestIn(`otter${mark}It floats on its back\nheron${mark}It stands in the river`)).toEqual(CLUED);
    },
  );

  test('with dashes typed in several ways, and hyphens in the words', () => {
    expect(likeliestIn('yo-yo - It goes up and down\nx-ray- It shows your bones\notter—It floats on its back')).toEqual(
      ['yo-yo//It goes up and down', 'x-ray//It shows your bones', CLUED[0]],
    );
  });

  test('where the words have capitals and the definitions are short', () => {
    expect(likeliestIn('Otter - a river animal\nPlum - a soft fruit')).toEqual([
      'Otter//a river animal',
      'Plum//a soft fruit',
    ]);
  });

  test('as a question with its answer after it', () => {
    expect(likeliestIn('1. Who floats? Otter\n2. Who wades? Grey heron\n3. Who digs? Vole')).toEqual([
      'Otter//Who floats?',
      'Grey heron//Who wades?',
      'Vole//Who digs?',
    ]);
  });

  test('as questions and answers', () => {
    expect(likeliestIn('Q: It floats on its back\nA: otter\nQ2: It stands in the river\nA2: heron')).toEqual(CLUED);
  });
});

test.each(['Spelling Words,Sentence', 'Tricky word,Sentence', 'Word,Example sentence', 'Word,Used in a line,Level'])(
  'under the header %j the word is the answer, and a sentence that gives it away is no clue',
  (header) => {
    const more = header.split(',').length > 2 ? ',no' : '';
    expect(likeliestIn([header, ...WORDS.map((word) => `${word},I saw the ${word} today.${more}`)].join('\n'))).toEqual(
      WORDS,
    );
  },
);

describe('a title with no blank line below it', () => {
  const NAMES = ['Sea Otter', 'Heron', 'Water Vole', 'Pike'];
  const under = (title, lines = NAMES) => [title, ...lines].join('\n');

  test.each(['Spelling Words', 'Unit 3 Vocabulary', 'Room 12 Homework'])('%j is left out', (title) => {
    expect(likeliestIn(under(title))).toEqual(NAMES);
  });

  test.each(['Animals', 'River Animals', 'Hayvanlar', 'DOWN STREAM', 'Mr Oak, Room 12', 'Spring Wheel of Fortune'])(
    '%j is asked about',
    (title) => expect(readingsOf(under(title))).toEqual([NAMES, [title, ...NAMES]]),
  );

  test('so is an instruction below it', () => {
    expect(readingsOf(under('Spelling List 7\nWrite each one three times.', WORDS))[0]).toEqual(WORDS);
  });

  test('weeks that count up are headings', () => {
    expect(likeliestIn('Week 1\nOak\nAsh\nWeek 2\nJay\nOwl')).toEqual([
      'Oak/Week 1',
      'Ash/Week 1',
      'Jay/Week 2',
      'Owl/Week 2',
    ]);
  });
});

describe('a first line in words that could be a puzzle', () => {
  const SONGS = ['Row On', 'Down The Weir', 'Old Mill Waltz', 'Ferry Me Home'];

  test('is asked about where no other line stands alone', () => {
    const text = 'Summer Party\n\nRow On\nDown The Weir\n\nOld Mill Waltz\nFerry Me Home';
    expect(readingsOf(text)).toEqual(expect.arrayContaining([SONGS, ['Summer Party', ...SONGS]]));
  });

  test.each([
    `Summer Party\n=====\n${SONGS.join('\n')}`,
    `Summer Party\nBy Ada\n\n${SONGS.join('\n')}`,
    `Some Phrases For Our Party On Friday\n${SONGS.join('\n')}`,
  ])('is asked about on one sign: %j', (text) => {
    expect(readingsOf(text)).toContainEqual(SONGS);
  });

  test.each(['\n', '\n\n'])('gets no note where every line is like it: %j', (end) => {
    expect(read(SONGS.join(end)).notes).toEqual(['Each line is one puzzle.']);
  });
});

describe('a line below the list', () => {
  const numbered = WORDS.map((word, at) => `${at + 1}.\t${word}`).join('\n');

  test.each([
    [numbered, 'Test on Friday!'],
    [`Week 3 words\nName: ______ Date: ______\n\n${numbered}`, 'Good luck'],
    [WORDS.join('\n'), 'Page 1 of 1'],
    [WORDS.join('\n'), '* = challenge word'],
    [`word,page\n${WORDS.map((word) => `${word},3`).join('\n')}`, 'Total,4'],
  ])('is listed, and not played: %j, %j', (list, footer) => {
    expect(likeliestIn(`${list}\n${footer}`)).toEqual(WORDS);
    expect(read(`${list}\n${footer}`).skipped.at(-1)).toMatchObject({ text: footer, kind: 'note' });
  });

  test('is a puzzle where it could be one, or on request', () => {
    expect(likeliestIn('otter\nheron\nTotal eclipse')).toHaveLength(3);
    expect(likeliestIn(`${numbered.replaceAll('\t', ' ')}\nvole`, { layout: 'rows' })).toEqual([...WORDS, 'vole']);
  });
});

test.each([
  'otter, heron, plum, and quince.',
  'Spelling words: otter, heron, plum, quince',
  'Week 4 spelling\notter, heron, plum, quince',
  'otter, heron, plum,\nquince',
  '1. otter 2. heron 3. plum 4. quince',
  'Week 4 spelling\n1. otter\t3. plum\n2. heron\t4. quince',
])('words that share a line: %j', (text) => expect(likeliestIn(text)).toEqual(WORDS));

test.each([
  ['heron\notter (it floats on its back)\nplum\nquince', ['heron', 'otter//it floats on its back', 'plum', 'quince']],
  ['otter\nheron - it stands in rivers\nplum\nquince', ['otter', 'heron//it stands in rivers', 'plum', 'quince']],
  ['vole\notter, heron, plum\nquince\npike', ['vole', ...WORDS, 'pike']],
  ['otter heron plum quince vole', [...WORDS, 'vole']],
])('in a list of words, a line that holds more is asked about: %j', (text, meant) => {
  const readings = readingsOf(text);
  expect(readings[0]).toEqual(meant);
  expect(readings).toContainEqual(text.split('\n'));
});
