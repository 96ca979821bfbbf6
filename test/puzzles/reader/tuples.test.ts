import { describe, expect, test } from 'vitest';
import { likeliestIn, read } from './reading.ts';

describe('lines copied from a program', () => {
  const ROWS = [
    ['OTTER', 'It floats, on its back'],
    ['HERON', 'It stands in the river'],
    ['VOLE', 'It digs in the bank'],
  ];
  const listOf = (line) => ROWS.map(line).join('\n');

  test.each([
    ['tuples', ([word, hint]) => `    ("${word}", "${hint}"),`],
    ['single quotes and comments', ([word, hint]) => `('${word}', '${hint}'),  # easy`],
    ['rows of SQL', ([word, hint], at) => `(${at}, '${word}', '${hint}', NULL)${at < 2 ? ',' : ';'}`],
    ['items with no brackets', ([word, hint]) => `'${word}', '${hint}',`],
  ])('are columns: %s', (_, line) => {
    expect(likeliestIn(listOf(line))).toEqual(ROWS.map(([word, hint]) => `${word}//${hint}`));
  });

  test('may end in a line of one item', () => {
    const text = "'otter', 'heron', 'vole',\n'pike', 'eel', 'newt',\n'frog'";
    expect(likeliestIn(text, { layout: 'cells' })).toEqual(['otter', 'heron', 'vole', 'pike', 'eel', 'newt', 'frog']);
  });

  test('lose their escapes', () => {
    const text = String.raw`('it\'s "so"', 'caf\u00e9\nbar'),`;
    expect(likeliestIn(text, { columns: ['answer', 'clue'] })).toEqual([`it's "so"//café bar`]);
  });

  test('ask which item is the answer, where nothing tells', () => {
    const { choices } = read('("Oak", "Acorn"),\n("Beech", "Mast"),\n("Pine", "Cone"),');
    expect(choices[0].samples).toEqual(['Oak', 'Beech', 'Pine']);
  });

  test('stop at one that is cut short', () => {
    const text = `${listOf(([word, hint]) => `("${word}", "${hint}"),`)}\n("PIKE",\n"It hunts in the reeds"),`;
    expect(likeliestIn(text)).toContain('unreadable: Line 4');
  });

  test('are not seen in answers that merely have brackets or apostrophes', () => {
    const answers = ['(Almost) there', "'Tis the season", "Rock 'n' roll"];
    expect(likeliestIn(answers.join('\n'))).toEqual(answers);
  });
});
