import { expect, test } from 'vitest';
import { readRules } from '../../../../client/web/home/rule-fields.ts';
import { modes } from '../../../../domain/modes/modes.ts';

test.each([
  [
    { wheel: '$2,500\nLose a Turn\nBANKRUPT\n1 000\n100,000' },
    { wheel: [2500, 'lose-a-turn', 'bankrupt', 1000, 100_000] },
  ],
  [{ bonusPrizes: '$12,500\n$250,100' }, { bonusPrizes: [12_500, 250_100] }],
  [{ vowelPrice: '-50' }, { vowelPrice: -50 }],
  [
    { houseMinimum: '$1,000', tileSeconds: '1,5' },
    { houseMinimum: 1000, tileSeconds: 1.5 },
  ],
  [
    { turnSeconds: '0', bonusRound: 'false' },
    { turnSeconds: null, bonusRound: false },
  ],
  [{ rounds: ' ', maxGuesses: '3' }, {}],
])('%j reads as %j', (typed, rules) => {
  expect(readRules(typed, modes.show.defaults)).toEqual(rules);
});

test.each([
  ['tossUpAmounts', '50,100', 'more than one way'],
  ['bonusPrizes', '12,500,25,000', 'more than one way'],
  ['bonusPrizes', '12,500', 'more than one way'],
  ['bonusPrizes', '$100,$200', 'more than one way'],
  ['bonusPrizes', '$100, 200', 'more than one way'],
  ['wheel', '1 000, 2 000', 'more than one way'],
  ['vowelPrice', '1.000', 'more than one way'],
  ['wheel', 'jackpot', 'Wedges: "jackpot" is not a number.'],
])('%s of "%s" is refused by its field', (name, typed, words) => {
  expect(() => readRules({ [name]: typed }, modes.show.defaults)).toThrow(
    expect.objectContaining({ field: `rules.${name}`, detail: expect.stringContaining(words) }),
  );
});
