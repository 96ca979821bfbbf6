import { describe, expect, test } from 'vitest';
import { LIST_LIMITS } from '../../../puzzles/reader/options.ts';
import { read, wordAt } from '../../puzzles/reader/reading.ts';

const MOST = LIST_LIMITS.puzzles;
const TOO_MANY = { kind: 'unreadable', message: expect.stringContaining('more than 100,000 puzzles.') };

const items = (count, item) => Array.from({ length: count }, (_, at) => item(wordAt(at), at));
const lines = (count, line) => items(count, line).join('\n');

/** The message first, so that a failure does not print a whole list. */
function countIn(text) {
  const reading = read(text);
  return reading.message ?? reading.puzzles.length;
}

describe.each([
  [
    'CSV that repeats its header',
    (count) => lines(count, (word, at) => `${at % 5000 ? '' : 'word,topic\n'}${word},Trees`),
  ],
  [
    'lines under bare headings',
    (count) => lines(count, (word, at) => `${at % 5000 ? '' : `Week ${at / 5000}\n`}${word}`),
  ],
  [
    'JSON beside a longer list of other things',
    (count) => JSON.stringify({ words: items(count, (word) => word), ids: items(MOST + 1, (_, at) => at) }),
  ],
  [
    'JSON whose clues are full of commas',
    (count) => JSON.stringify(items(count, (word) => ({ word, hint: 'a,'.repeat(13) }))),
  ],
])('%s', (_, listOf) => {
  test('is read at the limit, and refused just past it', () => {
    expect(countIn(listOf(MOST))).toBe(MOST);
    expect(countIn(listOf(MOST + 1))).toEqual(TOO_MANY.message);
  });
});

describe('a doubt about a long list', () => {
  test.each([
    ['its columns', lines(MOST + 1, (word, at) => `${word},${wordAt(at + 1)}`)],
    ['its title', `River Animals\n${lines(MOST + 1, (word) => word)}`],
  ])('is not raised if no reading is within the limit: %s', (_, text) => {
    expect(read(text)).toEqual(TOO_MANY);
  });

  test('gives way to the one reading that is', () => {
    expect(read(`River Animals\n${lines(MOST, (word) => word)}`).skipped).toMatchObject([{ line: 1, kind: 'note' }]);
  });
});

test.each([
  ['400,000 lines', 'oak\n'.repeat(400_001)],
  // Parsing this would find that it is cut short.
  ['1,200,000 JSON values', `[${'[[]],'.repeat(400_001)}`],
])('a file of more than %s is refused uncounted', (_, text) => {
  expect(countIn(text)).toContain('more than 100,000 puzzles or 1,200,000 cells');
});
