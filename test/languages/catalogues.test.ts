import { describe, expect, test } from 'vitest';
import { rich, t } from '../../languages/t.ts';
import { allCalls, callsIn } from '../../scripts/messages/calls.ts';
import { languageOf, readCatalogues } from '../../scripts/messages/catalogues.ts';
import { droppedLines, faultsInCatalogue, faultsInSource } from '../../scripts/messages/faults.ts';

const calls = allCalls();
const callsOf = (code) => callsIn('a.ts', `import { t } from '../languages/t.ts'; ${code}`);

test('every message is ICU, and is given exactly its values', () => {
  expect(faultsInSource(calls)).toEqual([]);
});

test('the page speaks five languages besides English', () => {
  expect(readCatalogues().map(({ language }) => language)).toEqual(
    expect.arrayContaining(['de', 'es', 'fr', 'pl', 'pt']),
  );
});

test.each(readCatalogues())('$language has every message and no other, with the same values', (catalogue) => {
  expect(faultsInCatalogue(catalogue, calls)).toEqual([]);
});

test.each(['de - Copy.json', 'IT.json', 'pt-PT.json', 'en.json'])(
  'a catalogue called %s is refused by name',
  (file) => {
    expect(() => languageOf(file)).toThrow(`${file} must be named`);
  },
);

test('a translation is printed when it is dropped', () => {
  const messages = new Map(Object.entries({ Spin: 'Gira', Solve: 'Risolvi', Gone: '' }));
  expect(droppedLines({ language: 'it', messages }, callsOf("t('Spin [[button]]'); t('Solve')"))).toEqual([
    'it.json: "Spin" is not used, and is dropped: "Gira"',
  ]);
});

describe('the check finds', () => {
  const COUNT = '<b>{name}</b> has {count, plural, one {# miss} other {# misses}}';
  const source = callsOf(`t('${COUNT}', { b, name, count })`);
  const faults = (entries) => faultsInCatalogue({ language: 'pl', messages: new Map(entries) }, source);
  const SOUND = '<b>{name}</b>: {count, plural, one {# a} few {# b} many {# c} other {# d}}';

  test.each([
    ['nothing in a sound catalogue', [[COUNT, SOUND]], []],
    ['a missing message', [[COUNT, '']], ['is missing']],
    [
      'an unused one',
      [
        [COUNT, SOUND],
        ['Gone', 'Nie ma'],
      ],
      ['is not used'],
    ],
    ['a value that was renamed', [[COUNT, SOUND.replace('name', 'imie')]], ['has the values']],
    ['markup that was dropped', [[COUNT, SOUND.replace(/<\/?b>/g, '')]], ['has the values']],
    ['a value that an apostrophe has quoted', [[COUNT, SOUND.replace('{name}', "l'{name}'")]], ['has the values']],
    ["a plural without the language's forms", [[COUNT, SOUND.replace('few {# b} ', '')]], ['no case for [few]']],
    ['a brace left open', [[COUNT, SOUND.slice(0, -1)]], ['is not an ICU message']],
  ])('%s', (_, entries, expected) => {
    expect(faults(entries)).toEqual(expected.map((words) => expect.stringContaining(words)));
  });

  test('a value that is not passed', () => {
    expect(faultsInSource(callsOf("t('Hello, {name}', { nmae })"))).toHaveLength(1);
  });

  test.each(["t('Round ' + number)", 't(words)', "t('{a}', { ...values })"])('that %s cannot be translated', (code) => {
    expect(() => callsOf(code)).toThrow('one quoted string');
  });
});

test("users' text stays text, and a translator's note is not shown", () => {
  const name = "<b>{x}</b> '#' \\u0041 [[no]]";
  expect(t('{count, plural, other {# for {name}}} [[a note]]', { count: 1200, name })).toBe(`1,200 for ${name}`);
  expect(rich('<b>Hi</b> {name}', { b: (words) => ({ words }), name })).toEqual([{ words: ['Hi'] }, ` ${name}`]);
});
