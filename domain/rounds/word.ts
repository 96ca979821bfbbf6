import { guessesLeft, roundOf } from '../model/state.ts';
import { choose, when } from '../model/step.ts';
import { secondsAfter } from '../model/time.ts';
import { always } from '../moves/guards.ts';
import { guess, withLetter } from '../moves/letters.ts';
import { isFull } from '../text/board.ts';
import { endRound, type RoundKind } from './round-kind.ts';

const end: RoundKind['end'] = (reason, winner) => endRound(reason, winner, 0);

const loseIfOutOfGuesses = when((state) => guessesLeft(state) === 0, end('out-of-guesses', null));

/** One player fills the board letter by letter, against a count of guesses or a clock. */
export const word: RoundKind = {
  banks: false,
  moves: {
    guess: {
      guard: always,
      play: (move, seat, state) =>
        withLetter(state, move.letter, 'letter', (letter) =>
          guess(seat, letter, {
            hit: choose((after) => (isFull(roundOf(after).board) ? end('filled', seat) : loseIfOutOfGuesses)),
            miss: loseIfOutOfGuesses,
          }),
        ),
    },
  },
  deadline: (state) =>
    state.rules.seconds === undefined ? null : secondsAfter(Date.parse(roundOf(state).startsAt), state.rules.seconds),
  expire: () => end('out-of-time', null),
  end,
};
