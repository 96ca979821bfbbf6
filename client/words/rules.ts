// What both screens call each rule, and what kind of value it takes. The page lists them in this order.
import type { Rules } from '../../domain/model/rules.ts';

export interface RuleWords {
  readonly label: string;
  readonly kind: 'number' | 'amount' | 'limit' | 'list' | 'switch' | 'spins' | 'currency';
}

export const RULE_WORDS: Readonly<Record<keyof Rules, RuleWords>> = {
  rounds: { label: 'Rounds', kind: 'number' },
  maxMisses: { label: 'Misses a round (0: no limit)', kind: 'limit' },
  maxGuesses: { label: 'Guesses', kind: 'number' },
  seconds: { label: 'Seconds', kind: 'number' },
  turnSeconds: { label: 'Seconds a move (0: no clock)', kind: 'limit' },
  vowelPrice: { label: 'Price of a vowel', kind: 'amount' },
  houseMinimum: { label: 'Least that a round pays', kind: 'amount' },
  tossUps: { label: 'Toss-ups', kind: 'number' },
  tileSeconds: { label: 'Seconds between toss-up tiles', kind: 'number' },
  buzzSeconds: { label: 'Seconds after a buzz', kind: 'number' },
  bonusSeconds: { label: 'Seconds in the bonus round', kind: 'number' },
  leadSeconds: { label: 'Seconds before a round', kind: 'number' },
  botSeconds: { label: 'Seconds that a bot waits', kind: 'number' },
  bonusRound: { label: 'Bonus round', kind: 'switch' },
  spins: { label: 'Spins that depend on the puzzle alone', kind: 'spins' },
  currency: { label: 'Currency', kind: 'currency' },
  wheel: { label: 'Wedges', kind: 'list' },
  topAmounts: { label: 'Top wedge, round by round', kind: 'list' },
  tossUpAmounts: { label: 'Toss-up amounts', kind: 'list' },
  bonusPrizes: { label: 'Bonus prizes', kind: 'list' },
};
