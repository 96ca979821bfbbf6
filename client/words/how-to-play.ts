// A game's rules in a few lines, with its own numbers.
import type { Game } from '../../domain/model/view.ts';
import { money } from './money.ts';
import { counted } from './wording.ts';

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
    'Spin, then call a consonant. Each tile that it turns pays what you spun.',
    `A vowel costs ${money(vowelPrice)}, from your bank.`,
    'Solve when you know the answer. Only whoever solves keeps their bank.',
    ...(isAlone ? [] : ['A wrong letter or a wrong answer ends your turn.']),
    ...(maxMisses
      ? [`${counted(maxMisses, 'miss', 'misses')} lose the puzzle. A wrong letter or a wrong answer is a miss.`]
      : []),
    ...(turnSeconds ? [`You have ${counted(turnSeconds, 'second')} for each move.`] : []),
  ];
  const lines: Readonly<Record<Game['mode'], readonly string[]>> = {
    classic: wheel,
    solo: [
      `Spin, then call any letter. You have ${counted(maxGuesses, 'letter')}, and each tile adds your spin to the jackpot.`,
      'You may solve only straight after a letter that is on the board.',
      'A wrong answer loses everything.',
    ],
    count: [
      `Fill in the word, a letter at a time. You have ${counted(maxGuesses, 'guess', 'guesses')}, and right ones count too.`,
    ],
    time: [`Fill in the word, a letter at a time, within ${counted(seconds, 'second')}. Wrong letters cost only time.`],
    show: [
      ...(rules.tossUps ? ['In a toss-up the tiles turn by themselves. Buzz when you know it: you get one try.'] : []),
      ...wheel,
      'Bankrupt empties your bank, but never what you have already won.',
      ...(rules.bonusRound
        ? ['The leader plays the bonus round: three consonants and a vowel, then solve against the clock.']
        : []),
    ],
  };
  return [
    ...lines[mode],
    ...(rounds > 1 && mode !== 'show' ? [`There are ${rounds} puzzles.`] : []),
    ...(isAlone ? ['If you are stuck, you can give a puzzle up.'] : []),
    ...(challengeId === null
      ? []
      : [
          pace === 'host'
            ? 'Most puzzles solved wins. Everybody has the same puzzle and the same clock.'
            : "Most puzzles solved wins. A puzzle's time runs while you are away.",
        ]),
  ];
}
