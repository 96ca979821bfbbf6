// A game's rules in a few lines, with its own numbers.

import type { Game } from '../../domain/model/view.ts';
import { t } from '../../languages/t.ts';
import { money } from './money.ts';

export function howToPlay({
  mode,
  rules,
  passGivesUp,
  challengeId,
  pace,
}: Pick<Game, 'mode' | 'rules' | 'passGivesUp' | 'challengeId'> & Partial<Pick<Game, 'pace'>>): string[] {
  const { rounds = 1, maxGuesses = 0, maxMisses, vowelPrice = 0, seconds = 0, turnSeconds } = rules;
  const isAlone = passGivesUp || challengeId !== null;
  const wheel = [
    t('Spin, then call a consonant. Each tile that it turns pays what you spun.'),
    t('A vowel costs {amount}, from your bank.', { amount: money(vowelPrice, rules) }),
    t('Solve when you know the answer. Only whoever solves keeps their bank.'),
    ...(isAlone ? [] : [t('A wrong letter or a wrong answer ends your turn.')]),
    ...(maxMisses
      ? [
          t(
            '{count, plural, one {# miss loses} other {# misses lose}} the puzzle. A wrong letter or a wrong answer is a miss.',
            { count: maxMisses },
          ),
        ]
      : []),
    ...(turnSeconds
      ? [t('You have {count, plural, one {# second} other {# seconds}} for each move.', { count: turnSeconds })]
      : []),
  ];
  const lines: Readonly<Record<Game['mode'], readonly string[]>> = {
    classic: wheel,
    solo: [
      t(
        'Spin, then call any letter. You have {count, plural, one {# letter} other {# letters}}, and each tile adds your spin to the jackpot.',
        { count: maxGuesses },
      ),
      t('You may solve only straight after a letter that is on the board.'),
      t('A wrong answer loses everything.'),
    ],
    count: [
      t(
        'Fill in the word, a letter at a time. You have {count, plural, one {# guess} other {# guesses}}, and right ones count too.',
        { count: maxGuesses },
      ),
    ],
    time: [
      t(
        'Fill in the word, a letter at a time, within {count, plural, one {# second} other {# seconds}}. Wrong letters cost only time.',
        { count: seconds },
      ),
    ],
    show: [
      ...(rules.tossUps
        ? [t('In a toss-up the tiles turn by themselves. Buzz when you know it: you get one try.')]
        : []),
      ...wheel,
      t('Bankrupt empties your bank, but never what you have already won.'),
      ...(rules.bonusRound
        ? [t('The leader plays the bonus round: three consonants and a vowel, then solve against the clock.')]
        : []),
    ],
  };
  return [
    ...lines[mode],
    ...(rounds > 1 && mode !== 'show'
      ? [t('{count, plural, one {There is # puzzle.} other {There are # puzzles.}}', { count: rounds })]
      : []),
    ...(isAlone ? [t('If you are stuck, you can give a puzzle up.')] : []),
    ...(challengeId === null
      ? []
      : [
          pace === 'host'
            ? t('Most puzzles solved wins. Everybody has the same puzzle and the same clock.')
            : t("Most puzzles solved wins. A puzzle's time runs while you are away."),
        ]),
  ];
}
