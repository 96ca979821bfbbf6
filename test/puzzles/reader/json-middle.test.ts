import { describe, expect, test } from 'vitest';
import { likeliestIn, read } from './reading.ts';

describe('JSON copied without its outer brackets', () => {
  const PAIRS = [
    ['otter', 'It floats, on its back'],
    ['heron', "It's [often] in the river"],
    ['vole', 'It digs in the bank'],
  ];
  const CLUED = PAIRS.map(([word, hint]) => `${word}//${hint}`);
  const RECORDS = PAIRS.map(([word, hint]) => ({ word, hint }));
  const middleOf = (value) => JSON.stringify(value, null, 2).split('\n').slice(1, -1).join('\n');

  describe.each([
    ['answers and clues', middleOf(Object.fromEntries(PAIRS)), CLUED],
    ['records', middleOf(RECORDS), CLUED],
    ['one record a line', RECORDS.map((each) => JSON.stringify(each)).join(',\n'), CLUED],
    ['one pair a line', PAIRS.map((each) => JSON.stringify(each)).join(',\n'), CLUED],
    ['categories', middleOf({ Animals: ['otter'], Fruit: ['plum'] }), ['otter/Animals', 'plum/Fruit']],
    ['single quotes', "'Animals': ['otter'],\n'Fruit': ['plum']", ['otter/Animals', 'plum/Fruit']],
    ['bare keys and comments', '{ word: "otter" /* [ */ },\n// it\'s tall\n{ word: "heron" }', ['otter', 'heron']],
  ])('%s', (_, text, meant) => {
    test.each([
      ['as it is', text],
      ['with a last comma', `${text},\n`],
      ['with a last comment', `${text} // the end`],
      ['with CRLF', text.replaceAll('\n', '\r\n')],
    ])('%s', (_how, saved) => expect(likeliestIn(saved)).toEqual(meant));
  });

  test('keeps its line numbers', () => {
    expect(read('\n"Animals": ["otter"],\n"Fruit": ["plum"]').puzzles).toMatchObject([
      { answer: 'otter', line: 2 },
      { answer: 'plum', line: 3 },
    ]);
  });

  test.each([
    '{"word": "otter"},\n{"word": "heron"},\n{"word" "vole"}',
    '"otter": "It floats",\n"heron": "It stands",\n"vole" "It digs"',
  ])('is refused at the line of its mistake: %j', (text) => {
    expect(likeliestIn(text)).toMatch(/not valid JSON.*line 3/);
  });

  test('is not seen in quotations that merely have a colon', () => {
    const text = '"Mind the step": [a sign]\n"Wet paint": [a notice]';
    expect(likeliestIn(text, { columns: ['answer', 'skip'] })).toEqual(['Mind the step', 'Wet paint']);
  });
});
