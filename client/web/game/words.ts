// What the screen calls things.

import type { RoundResult } from '../../../domain/model/view.ts';
import { modes } from '../../../domain/modes/modes.ts';
import type { Game } from '../../sdk/index.ts';
import { money } from '../../words/money.ts';
import { counted, does, lettersOwed, nameAt, roundTitle, whose } from '../../words/wording.ts';

export function titleOf({ mode, rules, round, status }: Game): string {
  if (round === null || status === 'ended') return modes[mode].title;
  return roundTitle(round, rules) ?? modes[mode].title;
}

/** What the game is waiting for. */
export function promptOf(game: Game, isOwnSeat: boolean): string {
  const { round, turn, actions, stake } = game;
  if (round === null || turn === null) return 'Buzz when you know it!';
  if (round.kind === 'word') return 'Call a letter';
  const to = (words: string): string =>
    game.challengeId ? words.replace(/^./, (first) => first.toUpperCase()) : `${nameAt(game, turn)}, ${words}`;
  if (stake !== null || (round.owed && actions.includes('guess'))) return to(`call ${lettersOwed(game, round)}`);
  if (round.kind !== 'wheel' && !actions.includes('spin')) return to('what is the answer?');
  return isOwnSeat ? to('your turn!') : `${whose(game, turn)} turn`;
}

export function roundOutcome({ winner, won, reason }: RoundResult, game: Game): string {
  if (winner === null)
    return reason === 'skipped' ? 'Skipped' : game.passGivesUp ? 'Not this time' : 'Nobody solved it';
  return won > 0 ? `${does(game, winner, 'wins')} ${money(won)}!` : `${nameAt(game, winner)} solved it!`;
}

export function gameOutcome(game: Game): string {
  const { result, round, rules, players } = game;
  const winners = result?.winners ?? [];
  const { rounds = 1 } = rules;
  if (game.passGivesUp && rounds > 1)
    return `${players.reduce((sum, { solved }) => sum + solved, 0)} of ${rounds} solved`;
  if (winners.length === 0) return players.length === 1 ? 'Not this time' : 'Nobody wins';
  if (winners.length > 1) return 'A shared win!';
  if (round?.kind !== 'word') return `${does(game, winners[0] ?? 0, 'wins')}!`;
  return rules.seconds === undefined
    ? `Won in ${counted(game.guesses, 'guess', 'guesses')}!`
    : `Won in ${counted(Number(result?.seconds.toFixed(1)), 'second')}!`;
}

/** Why a move that the player may be looking for is not offered. */
export function whyClosed({ round, actions, rules, called }: Game): string | null {
  if (round?.kind === 'jackpot' && !actions.includes('solve'))
    return `You can solve only straight after a letter that is on the board${called.length > 0 ? ', not after a miss' : ''}.`;
  const isTooDear = round?.kind === 'wheel' && !actions.includes('vowel') && !round.exhausted.includes('vowels');
  return isTooDear ? `A vowel needs ${money(rules.vowelPrice ?? 0)} in your bank.` : null;
}
