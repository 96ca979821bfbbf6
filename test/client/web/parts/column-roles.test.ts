import { expect, test } from 'vitest';
import { withCount, withRole } from '../../../../client/web/parts/column-roles.ts';

test.each([
  ['a role that another column has swaps them', 'answer,clue', 1, 'answer', 'clue,answer'],
  ['a free role is taken', 'answer,skip', 1, 'category', 'answer,category'],
  ['many columns may be unused', 'answer,clue,skip', 1, 'skip', 'answer,skip,skip'],
  ['an answer that is given up goes to an unused column', 'answer,clue,skip', 0, 'category', 'category,clue,answer'],
  ['or else to a neighbour', 'clue,answer', 1, 'skip', 'answer,skip'],
  ['an only column stays the answer', 'answer', 0, 'clue', 'answer'],
])('%s', (_, before, at, role, after) => {
  expect(withRole(before.split(','), at, role, 'answer').join()).toBe(after);
});

test('more lines are unused at first, and fewer still hold the answer', () => {
  expect(withCount(['answer', 'clue'], 3, 'answer')).toEqual(['answer', 'clue', 'skip']);
  expect(withCount(['category', 'clue', 'answer'], 2, 'answer')).toEqual(['category', 'answer']);
});
