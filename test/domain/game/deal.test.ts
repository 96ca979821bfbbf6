import { expect, test } from 'vitest';
import { dealAtRandom, dealInOrder, remember } from '../../../domain/game/deal.ts';
import { setUp } from '../../../domain/game/setup.ts';
import { writingIn } from '../../../domain/text/alphabets.ts';
import { seededRandom } from '../../support/random-play.ts';

const setup = (mode, rules) => setUp({ mode, players: ['Ada'], rules }, { ...writingIn('en'), rulesVersion: 1 });
const pack = (...answers) => answers.map((answer) => ({ answer }));
const answers = ({ puzzles }) => puzzles.map(({ answer }) => answer);

test('no puzzle repeats until the pack is used up; then it is shuffled afresh, and none comes twice running', () => {
  const orders = new Set();
  const random = seededRandom(1);
  let played = [];
  let last = null;
  for (let cycle = 0; cycle < 30; cycle++) {
    const order = [1, 2, 3].map(() => {
      const dealt = dealAtRandom(setup('count'), pack('one', 'two', 'six'), played, random);
      played = remember(dealt.played, dealt.puzzles.slice(0, 1));
      expect(answers(dealt)[0]).not.toBe(last);
      last = answers(dealt)[0];
      return last;
    });
    orders.add(order.join());
    expect(order.sort()).toEqual(['ONE', 'SIX', 'TWO']);
  }
  expect(orders.size).toBe(6);
});

test('a word with too many different letters is never dealt', () => {
  const dealt = dealAtRandom(
    setup('count', { maxGuesses: 3 }),
    pack('four', 'all', 'five', 'noon'),
    [],
    seededRandom(1),
  );
  expect(answers(dealt).sort()).toEqual(['ALL', 'NOON']);
});

test("a host's puzzles keep their order, and a game keeps only what it needs and five spares", () => {
  expect(answers(dealInOrder(setup('classic', { rounds: 2 }), pack(...'abcdefghij'), []))).toEqual([...'ABCDEFG']);
});

test("a host's bad puzzle is named, even one that the game would not reach", () => {
  expect(dealInOrder(setup('classic'), pack(...'abcdefgh', '42'), [])).toMatchObject({
    code: 'invalid-puzzle',
    detail: expect.stringContaining('puzzles[8]'),
  });
});

test('a rule that the mode does not have is refused by name', () => {
  expect(setup('count', { vowelPrice: 1 })).toMatchObject({ detail: expect.stringContaining('rules.vowelPrice') });
});
