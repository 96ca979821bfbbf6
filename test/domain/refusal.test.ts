import { expect, test } from 'vitest';
import { REASONS } from '../../domain/reasons.ts';
import { badField, refuse } from '../../domain/refusal.ts';

const reasons = Object.entries(REASONS).flatMap(([code, sentences]) =>
  Object.entries(sentences).map(([reason, sentence]) => ({ code, reason, sentence })),
);

test('no reason is listed under two codes', () => {
  expect(reasons.filter(({ reason, code }) => refuse(reason).code !== code)).toEqual([]);
});

test('every slot of every sentence is filled, in a style that exists', () => {
  const slots = reasons.flatMap(({ sentence }) => sentence.match(/\{.*?\}/g) ?? []);
  expect(slots.filter((slot) => !/^\{\w+(, (money|language|puzzles|time))?\}$/.test(slot))).toEqual([]);
});

test.each([
  ['vowel-too-dear', { price: 250, bank: 0 }, 'A vowel costs $250, and you have $0.'],
  ['no-bots-in-language', { language: 'ru' }, 'A bot cannot play in "ru": there is no Russian word list.'],
  ['list-too-short', { needed: 1, count: 0 }, 'This game needs 1 puzzle, and the list has 0.'],
  ['list-too-short', { needed: 2, count: 1 }, 'This game needs 2 puzzles, and the list has 1.'],
  ...[
    [1, '1 second'],
    [90, '90 seconds'],
    [91, '2 minutes'],
    [600, '10 minutes'],
    [86_400, '24 hours'],
  ].map(([seconds, wait]) => [
    'too-many-creates',
    { most: 600, seconds },
    `One account or one network can create 600 games and challenges an hour. Wait ${wait}.`,
  ]),
  ['unknown-field', { field: 'a"\n' }, '"a\\"\\n" is not a known field.'],
  ['name-twice', { field: 'teams', name: '{field} $&' }, '"teams" has the name {field} $& twice.'],
])('%s with %j reads: %s', (reason, values, detail) => {
  expect(refuse(reason, values)).toMatchObject({ reason, values, detail, field: values.field });
});

test("a schema's message is in the detail, and never among the values", () => {
  const { reason, values, detail } = badField('seat', 'must be a whole number');
  expect([reason, values, detail]).toEqual(['invalid-field', { field: 'seat' }, '"seat" must be a whole number.']);
});

test('a refusal of one puzzle among many keeps its reason, and gains the field', () => {
  expect(refuse('part-too-long', { part: 'clue', most: 200 }).within('puzzles[3]')).toEqual({
    code: 'invalid-puzzle',
    reason: 'part-too-long',
    values: { part: 'clue', most: 200, field: 'puzzles[3]' },
    field: 'puzzles[3]',
    detail: '"puzzles[3]": The clue is longer than 200 characters.',
  });
});
