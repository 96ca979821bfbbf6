import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unplayedLines } from '../../../../client/web/lists/unplayed-lines.ts';

/** Each of `played` is an answer, or an answer with its clue and its category. */
function unplayed(text, ...played) {
  const puzzles = played.map((cells) => {
    const [answer, clue = null, category = null] = [cells].flat();
    return { answer, clue, category };
  });
  return unplayedLines(text, puzzles).map(({ puzzle }) => puzzle.answer);
}

test.each([
  ['doubled quotes', 'Ox\n"The ""wise"" owl"\n1066\nMole', ['Ox', 'The "wise" owl', 'Mole']],
  ['an answer over two lines', '"Snow\r\nleopard",Cats\r\n1066\r\nMole,Diggers', ['Snow leopard', 'Mole']],
  ['a clue over two lines', 'Ox\t"Pulls\na cart"\n1066\nMole\tDigs', [['Ox', 'Pulls a cart'], 'Mole']],
  ['a quote that is never closed', '"Ox\n1066\nMole', ['"Ox', 'Mole']],
  ['accents that were joined to their letters', 'N\u0303u\n1066\nOso', ['Ñu', 'Oso']],
  ['escapes of JSON', '[\n"\\u00d1u",\n"The \\"wise\\"\\nowl",\n1066\n]', ['Ñu', 'The "wise" owl']],
  ['a field a line', '{\n"answer": "Ox",\n"clue": "Pulls"\n},\n1066', [['Ox', 'Pulls']]],
  ['a heading that became a category', 'Birds:\nOwl\n1066', [['Owl', null, 'Birds']]],
  ['columns that were read downwards', 'Ox,Owl\nMole,Wren\n1066', ['Ox', 'Mole', 'Owl', 'Wren']],
  ['an answer in the clue before it', 'Otter,Eats fish\nFish,Swims\n1066', [['Otter', 'Eats fish'], 'Fish']],
  ['a line that comes twice', 'Ox\n1066\nOx', ['Ox']],
  ['an answer that is nowhere in the text', 'Ox\n1066\nMole', ['Ox', 'Heron', 'Mole']],
])('with %s, only the line that was not played is left out', (_, text, played) => {
  expect(unplayed(text, ...played)).toEqual(['1066']);
});

test('a line that was not played is kept though it has an answer in it', () => {
  expect(unplayed('Ox and 2 carts\nBox\nOx\nOx,Another clue', 'Ox')).toEqual([
    'Ox and 2 carts',
    'Box',
    'Ox,Another clue',
  ]);
});

test('of any table, exactly the rows that were not played are left out', () => {
  const word = fc.constantFrom('ox', 'owl', 'box', 'ñu', '"wise"', 'red,', 'fox;');
  const cell = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '));
  const rows = fc.uniqueArray(fc.record({ answer: cell, clue: cell, isPlayed: fc.boolean() }), {
    selector: ({ answer }) => answer,
    maxLength: 12,
  });
  const check = (table, separator) => {
    const quoted = (text) => (/[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    const lineOf = ({ answer, clue, isPlayed }) =>
      [isPlayed ? answer : `${answer} 1066`, clue].map(quoted).join(separator);
    const played = table.filter(({ isPlayed }) => isPlayed).map(({ answer, clue }) => [answer, clue]);
    expect(unplayed(table.map(lineOf).join('\n'), ...played)).toEqual(
      table.filter(({ isPlayed }) => !isPlayed).map(lineOf),
    );
  };
  fc.assert(fc.property(rows, fc.constantFrom(',', ';', '\t'), check), { seed: 1, numRuns: 1_000 });
});
