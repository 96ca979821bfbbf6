// What the screen calls things.

import type { RoundResult, RoundView } from '../../../domain/model/view.ts';
import { t } from '../../../languages/t.ts';
import type { Game } from '../../sdk/index.ts';
import { MODE_TITLES } from '../../words/modes.ts';
import { money } from '../../words/money.ts';
import { roundTitle, subjectAt } from '../../words/wording.ts';

export function titleOf({ mode, rules, round, status }: Game): string {
  if (round === null || status === 'ended') return MODE_TITLES[mode];
  return roundTitle(round, rules) ?? MODE_TITLES[mode];
}

/** What the game is waiting for. */
export function promptOf(game: Game, isOwnSeat: boolean): string {
  const { round, turn, actions, stake } = game;
  if (round === null || turn === null) return t('Buzz when you know it!');
  if (round.kind === 'word') return t('Call a letter');
  const { name, many } = subjectAt(game, turn);
  if (round.owed && actions.includes('guess')) return bonusPrompt(name, round.owed);
  const isAlone = game.challengeId !== null;
  if (stake !== null) {
    const amount = money(stake, game.rules);
    if (round.kind === 'wheel')
      return isAlone
        ? t('Call a consonant for {amount}', { amount })
        : t('{name}, call a consonant for {amount}', { name, amount });
    return isAlone
      ? t('Call a letter for {amount}', { amount })
      : t('{name}, call a letter for {amount}', { name, amount });
  }
  if (round.kind !== 'wheel' && !actions.includes('spin'))
    return isAlone ? t('What is the answer?') : t('{name}, what is the answer?', { name });
  if (!isOwnSeat) return t("{many, select, true {{name}' turn} other {{name}'s turn}}", { name, many });
  return isAlone ? t('Your turn!') : t('{name}, your turn!', { name });
}

function bonusPrompt(name: string, { consonants: count, vowels }: NonNullable<RoundView['owed']>): string {
  if (count === 0) return t('{name}, call a vowel', { name });
  return vowels > 0
    ? t('{name}, call {count, plural, one {# consonant} other {# consonants}} and a vowel', { name, count })
    : t('{name}, call {count, plural, one {# consonant} other {# consonants}}', { name, count });
}

export function roundOutcome({ winner, won, reason }: RoundResult, game: Game): string {
  if (winner === null)
    return reason === 'skipped'
      ? t('Skipped [[a puzzle]]')
      : game.passGivesUp
        ? t('Not this time')
        : t('Nobody solved it');
  const { name, many } = subjectAt(game, winner);
  return won > 0
    ? t('{many, select, true {{name} win {amount}!} other {{name} wins {amount}!}}', {
        name,
        many,
        amount: money(won, game.rules),
      })
    : t('{name} solved it!', { name });
}

export function gameOutcome(game: Game): string {
  const { result, round, rules, players } = game;
  const winners = result?.winners ?? [];
  const { rounds = 1 } = rules;
  if (game.passGivesUp && rounds > 1)
    return t('{solved} of {rounds} solved', { solved: players.reduce((sum, { solved }) => sum + solved, 0), rounds });
  if (winners.length === 0) return players.length === 1 ? t('Not this time') : t('Nobody wins');
  if (winners.length > 1) return t('A shared win!');
  const { name, many } = subjectAt(game, winners[0] ?? 0);
  if (round?.kind !== 'word') return t('{many, select, true {{name} win!} other {{name} wins!}}', { name, many });
  return rules.seconds === undefined
    ? t('Won in {count, plural, one {# guess} other {# guesses}}!', { count: game.guesses })
    : t('Won in {seconds, plural, one {# second} other {# seconds}}!', { seconds: Number(result?.seconds.toFixed(1)) });
}

/** Why a move that the player may be looking for is not offered. */
export function whyClosed({ round, actions, rules, called }: Game): string | null {
  if (round?.kind === 'jackpot' && !actions.includes('solve'))
    return called.length > 0
      ? t('You can solve only straight after a letter that is on the board, not after a miss.')
      : t('You can solve only straight after a letter that is on the board.');
  const isTooDear = round?.kind === 'wheel' && !actions.includes('vowel') && !round.exhausted.includes('vowels');
  return isTooDear ? t('A vowel needs {amount} in your bank.', { amount: money(rules.vowelPrice ?? 0, rules) }) : null;
}
