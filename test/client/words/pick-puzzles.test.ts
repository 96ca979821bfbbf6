import fc from 'fast-check';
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

/** Plays one game, and returns its answers as boards show them. */
function playOne(puzzles, played, { rounds = 1, random } = {}) {
  const picked = pickPuzzles(puzzles, { mode: 'classic', rules: { rounds }, played, random });
  const shown = answers(picked)
    .slice(0, rounds)
    .map((answer) => answer.toUpperCase());
  played.push(...shown);
  return shown;
}

test('a word added to a list that was played through three times comes next, and then waits its turn', () => {
  const played = 'AOX BOX AOX BOX AOX BOX'.split(' ');
  const games = [1, 2, 3, 4].flatMap(() => playOne(list.slice(0, 3), played));
  expect(games).toEqual(['COX', 'AOX', 'BOX', 'COX']);
});

test.each([
  ['a new word and those that this pass has yet to reach', 'AOX BOX COX AOX', ['dox', 'box', 'cox']],
  ['all but a word that an earlier release dealt again and again', 'AOX BOX COX DOX DOX DOX', ['aox', 'box', 'cox']],
  ['those that a repeat by another device passed over', 'AOX BOX COX DOX AOX BOX AOX', ['cox', 'dox']],
  ['all, whatever was played of words that have been deleted', 'OWL AOX BOX COX DOX OWL', ['aox', 'box', 'cox', 'dox']],
])('left to play are %s', (_, played, left) => {
  const picked = pickPuzzles(list.slice(0, 4), { mode: 'classic', rules: { rounds: 1 }, played: played.split(' ') });
  expect(answers(picked).slice(0, picked.left)).toEqual(left);
});

const anyPast = fc.array(fc.constantFrom(...list.map(({ answer }) => answer.toUpperCase())), {
  maxLength: 60,
  size: 'max',
});
const anyPart = fc.shuffledSubarray(list, { minLength: 6 });

test('whatever was played and however the list was edited, what is left comes once each, and then whole passes', () => {
  const check = (past, puzzles, rounds, seed) => {
    const [played, random] = [[...past], seed === null ? undefined : seededRandom(seed)];
    const { left } = pickPuzzles(puzzles, { mode: 'classic', played });
    const dealt = [];
    while (dealt.length < left + 2 * puzzles.length) dealt.push(...playOne(puzzles, played, { rounds, random }));
    expect(new Set(dealt.slice(0, left)).size).toBe(left);
    for (const from of [left, left + puzzles.length])
      expect(new Set(dealt.slice(from, from + puzzles.length)).size).toBe(puzzles.length);
  };
  fc.assert(fc.property(anyPast, anyPart, fc.integer({ min: 1, max: 3 }), fc.option(fc.nat(), { freq: 2 }), check), {
    seed: 1,
    numRuns: 200,
  });
});

test('however a list is edited between games, no puzzle comes twice running, or if shuffled within half the list', () => {
  const check = (past, versions, seed) => {
    const [played, random] = [[...past], seed === null ? undefined : seededRandom(seed)];
    for (const puzzles of versions.flatMap((version) => [version, version, version])) {
      const recent = played.slice(random ? -Math.floor(puzzles.length / 2) : -1);
      expect(recent).not.toContain(playOne(puzzles, played, { random })[0]);
    }
  };
  fc.assert(fc.property(anyPast, fc.array(anyPart), fc.option(fc.nat(), { freq: 2 }), check), {
    seed: 1,
    numRuns: 200,
  });
});
