// What to ask at this keyboard, worked out from the game's `actions` alone.

import type { MoveType } from '../../../domain/model/commands.ts';
import type { Game, RoundView } from '../../../domain/model/view.ts';
import { money } from '../../words/money.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted, nameAt } from '../../words/wording.ts';
import { paint } from '../terminal/paint.ts';

/** Who is at this keyboard. A watcher has no seat and does not preside. */
export interface Role {
  readonly seats: readonly number[];
  /** Makes rulings, and may move for any person. */
  readonly presides: boolean;
  /** Holds a seat in somebody else's game, and may give it up. */
  readonly guest: boolean;
  /** May start the next game. */
  readonly owner: boolean;
}

/** A move that the player has chosen, and has still to give the letter or the answer for. */
export type Chosen = 'vowel' | 'solve';

export type Question = { readonly prompt: string } & (
  | { readonly kind: 'move' | 'letter' | 'vowel' | 'know'; readonly seat: number }
  /** `chosen` is false when the round itself asks for the answer, so that the line may be a command instead. */
  | { readonly kind: 'answer'; readonly seat: number; readonly chosen: boolean }
  | { readonly kind: 'buzz'; readonly seats: readonly number[] }
  | { readonly kind: 'wake' | 'again' | 'next' }
);

/** Null when it is somebody else's move, or nobody's yet. */
export function questionFor(game: Game, role: Role, chosen: Chosen | null, now: number): Question | null {
  const { round, turn, actions } = game;
  if (game.status === 'ended') return role.owner ? { kind: 'again', prompt: 'Play again? (y or n)' } : null;
  if (game.paused === 'resting' && (role.presides || role.seats.length > 0))
    return { kind: 'wake', prompt: 'Press Enter to wake the game.' };
  if (!role.presides && role.seats.length > 0 && now >= Date.parse(game.resumableAt ?? ''))
    return { kind: 'wake', prompt: 'The host has not come back. Press Enter to go on without them.' };
  if (actions.includes('next'))
    return role.seats.length > 0
      ? { kind: 'next', prompt: 'Time ran out, and the clock waits for you. Press Enter for the next puzzle.' }
      : null;
  if (round === null || actions.length === 0 || now < Date.parse(round.startsAt)) return null;
  const ours = game.players
    .filter(({ seat, bot, vacant }) => !bot && !vacant && (role.presides || role.seats.includes(seat)))
    .map(({ seat }) => seat);
  if (turn !== null) return ours.includes(turn) ? turnQuestion(game, round, turn, role, chosen) : null;
  const seats = ours.filter((seat) => !round.lockedOut?.includes(seat));
  if (seats.length === 0) return null;
  const keys = seats.map((seat) => `${seat + 1} for ${plainText(nameAt(game, seat))}`).join(', ');
  return { kind: 'buzz', seats, prompt: role.seats.length === 1 ? 'Press Space to buzz!' : `To buzz, press ${keys}.` };
}

/** Whether the only thing to do is spin, which a lone player's terminal does by itself. */
export function spinsByItself({ round, actions }: Game, role: Role): boolean {
  return !role.presides && round?.kind === 'jackpot' && actions.includes('spin') && !actions.includes('solve');
}

function turnQuestion(game: Game, round: RoundView, seat: number, role: Role, chosen: Chosen | null): Question {
  const { actions, rules } = game;
  const to = (words: string): string => `${paint('bold', plainText(nameAt(game, seat)))}, ${words}`;
  if (chosen === 'solve') return { kind: 'answer', seat, chosen: true, prompt: to('what is the answer?') };
  if (chosen === 'vowel')
    return { kind: 'vowel', seat, prompt: to(`which vowel, for ${money(rules.vowelPrice ?? 0, rules)}?`) };
  if (actions.includes('guess')) {
    const numbered = `Guess ${game.guesses + 1}${rules.maxGuesses === undefined ? '' : ` of ${rules.maxGuesses}`}`;
    const prompt = round.kind === 'word' ? `${numbered}, a letter:` : to(`call ${lettersOwed(game, round)}:`);
    return { kind: 'letter', seat, prompt };
  }
  if (round.kind === 'wheel') {
    const offer = (move: MoveType): string => (actions.includes(move) ? move : paint(['dim', 'strikethrough'], move));
    return {
      kind: 'move',
      seat,
      prompt: to(
        `${offer('spin')}, ${offer('vowel')} or ${offer('solve')}?${game.passGivesUp ? ' (pass gives up)' : ''}`,
      ),
    };
  }
  // A host's line is never taken for an answer unasked: a mistyped ruling would cost a player their try.
  if (role.presides || !actions.includes('solve'))
    return { kind: 'move', seat, prompt: to(`${plainText(actions.join(' or '))}?`) };
  if (round.kind === 'jackpot') return { kind: 'know', seat, prompt: 'Do you know the song? (y or n)' };
  return { kind: 'answer', seat, chosen: false, prompt: to('what is the answer?') };
}

/** What must be called now: "a consonant for $500", or in the bonus round "2 consonants and a vowel". */
function lettersOwed({ stake, rules }: Game, { kind, owed }: RoundView): string {
  if (owed === undefined) return `a ${kind === 'wheel' ? 'consonant' : 'letter'} for ${money(stake ?? 0, rules)}`;
  const consonants = owed.consonants > 0 ? [counted(owed.consonants, 'consonant')] : [];
  return [...consonants, ...(owed.vowels > 0 ? ['a vowel'] : [])].join(' and ');
}

/** In a toss-up one key buzzes. The host's keys are hot only on an empty line, so that rulings can hold digits. */
export function buzzKeys(seats: readonly number[], role: Role): (key: string, typed: string) => string | null {
  return (key, typed) => {
    if (role.presides && typed !== '') return null;
    const seat = seats.find((each) => String(each + 1) === key || (key === ' ' && role.seats.length === 1));
    return seat === undefined ? null : `buzz ${seat + 1}`;
  };
}
