// What both screens call each move. One that takes nothing needs no more than its row here to be offered in both.

import type { MoveType } from '../../domain/model/commands.ts';
import { keysOf } from '../../domain/tables.ts';
import { t } from '../../languages/t.ts';

interface MoveWords {
  /** On its button. */
  readonly label: string;
  /** What a player must give with it. */
  readonly takes: 'nothing' | 'letter' | 'answer' | 'seat';
  /** What is typed in the terminal, and what that does. */
  readonly typed: string;
  readonly does: string;
}

export const MOVE_WORDS = {
  spin: { label: t('Spin [[button]]'), takes: 'nothing', typed: 'spin', does: 'spin the wheel' },
  guess: { label: t('Call a letter'), takes: 'letter', typed: 'a letter', does: 'call it' },
  vowel: { label: t('Vowel [[button: buy one]]'), takes: 'letter', typed: 'vowel [LETTER]', does: 'buy a vowel' },
  solve: { label: t('Solve [[button]]'), takes: 'answer', typed: 'solve [ANSWER]', does: 'solve the puzzle' },
  pass: {
    label: t('Pass [[button: give up the turn]]'),
    takes: 'nothing',
    typed: 'pass',
    does: 'give up your turn or, playing alone, the puzzle',
  },
  buzz: {
    label: t('Buzz [[button]]'),
    takes: 'seat',
    typed: 'buzz [WHO]',
    does: "claim a toss-up; so does a player's number",
  },
} as const satisfies Record<MoveType, MoveWords>;

export type PlainMove = {
  [Type in MoveType]: (typeof MOVE_WORDS)[Type]['takes'] extends 'nothing' ? Type : never;
}[MoveType];

export const PLAIN_MOVES = keysOf(MOVE_WORDS).filter((type): type is PlainMove => MOVE_WORDS[type].takes === 'nothing');
