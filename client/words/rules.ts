// What both screens call each rule, and what kind of value it takes. The page lists them in this order.

import type { Rules } from '../../domain/model/rules.ts';
import { t } from '../../languages/t.ts';

export interface RuleWords {
  readonly label: string;
  readonly kind: 'number' | 'amount' | 'limit' | 'list' | 'switch' | 'spins' | 'currency';
}

export const RULE_WORDS: Readonly<Record<keyof Rules, RuleWords>> = {
  rounds: { label: t('Rounds [[a rule of a game, as a label]]'), kind: 'number' },
  maxMisses: { label: t('Misses a round (0: no limit) [[a rule of a game, as a label]]'), kind: 'limit' },
  maxGuesses: { label: t('Guesses [[a rule of a game, as a label]]'), kind: 'number' },
  seconds: { label: t('Seconds [[a rule of a game, as a label]]'), kind: 'number' },
  turnSeconds: { label: t('Seconds a move (0: no clock) [[a rule of a game, as a label]]'), kind: 'limit' },
  vowelPrice: { label: t('Price of a vowel [[a rule of a game, as a label]]'), kind: 'amount' },
  houseMinimum: { label: t('Least that a round pays [[a rule of a game, as a label]]'), kind: 'amount' },
  tossUps: { label: t('Toss-ups [[a rule of a game, as a label]]'), kind: 'number' },
  tileSeconds: { label: t('Seconds between toss-up tiles [[a rule of a game, as a label]]'), kind: 'number' },
  buzzSeconds: { label: t('Seconds after a buzz [[a rule of a game, as a label]]'), kind: 'number' },
  bonusSeconds: { label: t('Seconds in the bonus round [[a rule of a game, as a label]]'), kind: 'number' },
  leadSeconds: { label: t('Seconds before a round [[a rule of a game, as a label]]'), kind: 'number' },
  botSeconds: { label: t('Seconds that a bot waits [[a rule of a game, as a label]]'), kind: 'number' },
  bonusRound: { label: t('Bonus round [[a rule of a game, as a label]]'), kind: 'switch' },
  spins: { label: t('Spins that depend on the puzzle alone [[a rule of a game, as a label]]'), kind: 'spins' },
  currency: { label: t('Currency [[a rule of a game, as a label]]'), kind: 'currency' },
  wheel: { label: t('Wedges [[a rule of a game, as a label]]'), kind: 'list' },
  topAmounts: { label: t('Top wedge, round by round [[a rule of a game, as a label]]'), kind: 'list' },
  tossUpAmounts: { label: t('Toss-up amounts [[a rule of a game, as a label]]'), kind: 'list' },
  bonusPrizes: { label: t('Bonus prizes [[a rule of a game, as a label]]'), kind: 'list' },
};
