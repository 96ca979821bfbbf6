import { expect, test } from 'vitest';
import { differences } from '../../../../client/web/lists/differences.ts';
import { listOf } from './device.ts';

const rowsFor = (mine, theirs) => differences(mine, theirs).map(Object.values);

test('each kind of difference is named, with what either version has', () => {
  const mine = listOf('Nile Po Ob', { leftOut: [{ puzzle: { answer: '1984', clue: 'A year' }, reason: '' }] });
  const theirs = listOf('', {
    name: 'Ríos',
    options: { language: 'es' },
    puzzles: [{ answer: 'Po', clue: 'In Italy', also: ['Padus', 'Eridanus'] }, { answer: 'Nile' }],
  });
  expect(rowsFor(mine, theirs)).toEqual([
    ['Name', 'Rivers', 'Ríos'],
    ['Language', 'English', 'Spanish'],
    ['Extra puzzles', 'Ob', 'None'],
    ['Clue for Po', 'None', 'In Italy'],
    ['Also right for Po', 'None', 'Padus; Eridanus'],
    ['Order', 'Nile comes earlier', 'Po comes earlier'],
    ['Extra rows left out', '1984 · A year', 'None'],
  ]);
});

test('a long run of puzzles is cut short, and adding one is no change of order', () => {
  expect(rowsFor(listOf('a b c d e f g h i j Po Ob'), listOf('Po Don Ob'))).toEqual([
    ['Extra puzzles', 'a, b, c, d, e, f, g, h and 2 more', 'Don'],
  ]);
});
