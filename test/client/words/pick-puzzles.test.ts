import { expect, test } from 'vitest';
import { pickPuzzles } from '../../../client/words/pick-puzzles.ts';
import { seededRandom } from '../../support/random-play.ts';

const list = [...'abcdefghijklmnopqrst'].map((letter, line) => ({ answer: `${letter}ox`, line, category: null }));
const answers = ({ puzzles }) => puzzles.map(({ answer }) => answer);

test('only what the game needs and the spares are sent, with no other field', () => {
  const picked = pickPuzzles(list, { mode: 'classic', rules: { rounds: 2 } });
  expect(picked.puzzles).toEqual(list.slice(0, 7).map(({ answer }) => ({ answer })));
});

function sitting(games, random) {
  const played = [];
  while (played.length < games)
    played.push(answers(pickPuzzles(list, { mode: 'count', random, played }))[0].toUpperCase());
  return played;
}

test('a shuffled list plays every puzzle before any comes again, in a new order each time through', () => {
  const played = sitting(list.length * 3, seededRandom(1));
  const passes = [0, 1, 2].map((pass) => played.slice(pass * list.length, (pass + 1) * list.length));
  for (const pass of passes) expect(new Set(pass).size).toBe(list.length);
  expect(new Set(passes.map(String)).size).toBe(3);
  expect(played.filter((answer, at) => answer === played[at - 1])).toEqual([]);
});

test('a list in order starts again from the top', () => {
  const once = list.map(({ answer }) => answer.toUpperCase());
  expect(sitting(list.length * 2)).toEqual([...once, ...once]);
});

test('a word that the mode cannot be won with is left out and reported', () => {
  const long = { answer: 'uncopyrightable', line: 1 };
  const picked = pickPuzzles([long, { answer: 'ale', clue: 'A drink' }], { mode: 'count' });
  expect(picked.puzzles).toEqual([{ answer: 'ale', clue: 'A drink' }]);
  expect(picked.leftOut).toEqual([{ puzzle: long, reason: expect.stringContaining('15') }]);
});

test('a list that is too short says how many are needed', () => {
  expect(pickPuzzles(list.slice(0, 2), { mode: 'show' }).detail).toBe('This game needs 7 puzzles, and the list has 2.');
});
