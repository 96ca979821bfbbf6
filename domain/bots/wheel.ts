import type { Move } from '../model/commands.ts';
import type { Game } from '../model/view.ts';
import { likelyAnswer, solveOrGiveUp, variedAnswer } from './answers.ts';
import { letterToCall, type Prospect } from './letters.ts';
import type { Thought } from './thought.ts';

/** A vowel at least this likely is worth its price, however safe a spin is. */
const LIKELY_VOWEL = 0.6;

/** Losing the turn with the answer in hand costs the bank, and hands about as much again to a rival. */
const COST_OF_A_LOST_TURN = 2;

/**
 * The public game does not show wrong solves, so a bot cannot know that it has tried its answer already. At every
 * third version it calls a letter instead, which stops a table of bots from passing one wrong answer round.
 */
const SECOND_THOUGHTS = 3;

/** How often a bot that can get no letter gives its likeliest answer, when it is certain of it. */
const TRUST = 0.6;

export function atWheel(thought: Thought): Move {
  const { game, reading, level, dice } = thought;
  if (reading.words.length === 0 && game.actions.includes('solve'))
    return solveOrGiveUp(likelyAnswer(thought), thought);

  const consonant = letterToCall('consonant', thought);
  if (game.actions.includes('guess') && consonant) return { type: 'guess', letter: consonant.text };

  const spin = game.actions.includes('spin') ? consonant : undefined;
  const vowel = game.actions.includes('vowel') ? letterToCall('vowel', thought) : undefined;
  if (!spin && !vowel) return solveOrGiveUp(lastResort(thought), thought);

  const sure = reading.confidence >= level.sure;
  const ready = sure && reading.shown >= level.solvesAt && game.version % SECOND_THOUGHTS !== 0;
  if (ready && dice() < level.nerve && !(spin && worthAnotherSpin(spin, thought))) {
    const answer = likelyAnswer(thought);
    if (answer !== null) return { type: 'solve', answer };
  }
  if (!vowel) return { type: 'spin' };
  const saving = sure && moneyCounts(game);
  // No list will supply the vowels of an unlisted word, so they are bought before a Bankrupt can take the money.
  const needed = reading.words.some(({ candidates }) => candidates.length === 0);
  const buys = !spin || needed || (!saving && vowel.weight >= Math.min(LIKELY_VOWEL, odds(game).safe * spin.weight));
  return buys ? { type: 'vowel', letter: vowel.text } : { type: 'spin' };
}

/** No letter can be had, so a guess costs no more than a pass. Guesses vary until one of them ends the round. */
function lastResort(thought: Thought): string | null {
  const { reading, level, dice } = thought;
  if (dice() >= level.nerve) return null;
  return dice() < TRUST * reading.confidence ? likelyAnswer(thought) : variedAnswer(thought);
}

/** Whether a bot that knows the answer expects to gain more from one more spin than it stands to lose. */
function worthAnotherSpin(consonant: Prospect, { game, seat }: Thought): boolean {
  if (!moneyCounts(game)) return false;
  const { safe, mean } = odds(game);
  const bank = game.players[seat]?.bank ?? 0;
  const payout = (amount: number): number => Math.max(amount, game.rules.houseMinimum ?? 0);
  const keepsTurn = safe * consonant.weight;
  const gain = payout(bank + (mean * consonant.tiles) / (consonant.weight || 1)) - payout(bank);
  return keepsTurn * gain > (1 - keepsTurn) * COST_OF_A_LOST_TURN * Math.max(payout(bank), mean);
}

/** In a game of one puzzle, whoever solves it wins, with any bank. */
function moneyCounts({ rules }: Game): boolean {
  return (rules.rounds ?? 1) + (rules.tossUps ?? 0) > 1;
}

/** The chance that a spin lands on an amount, rather than Bankrupt or Lose a Turn, and the mean of the amounts. */
function odds({ round }: Game): { safe: number; mean: number } {
  const wheel = round?.wheel ?? [];
  const amounts = wheel.filter((wedge) => typeof wedge === 'number');
  return {
    safe: amounts.length / (wheel.length || 1),
    mean: amounts.reduce((sum, amount) => sum + amount, 0) / (amounts.length || 1),
  };
}
