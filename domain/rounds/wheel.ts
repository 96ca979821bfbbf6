import type { Wedge } from '../model/rules.ts';
import { playerAt, roundOf } from '../model/state.ts';
import { choose, nothing, type Step, sequence, when } from '../model/step.ts';
import { all, canAffordVowel, letterOwed, noLetterOwed, someLeft } from '../moves/guards.ts';
import { alreadyCalled, announceExhausted, buyVowel, guess, withLetter } from '../moves/letters.ts';
import { solve } from '../moves/solve.ts';
import { spin } from '../moves/spin.ts';
import { pass, passTurn, turnDeadline } from '../moves/turn.ts';
import { endRound, type RoundKind } from './round-kind.ts';

/** Only the solver keeps their bank. */
const end: RoundKind['end'] = (reason, winner) =>
  choose((state) => {
    const bank = winner === null ? 0 : playerAt(state, winner).bank;
    return endRound(reason, winner, Math.max(bank, state.rules.houseMinimum ?? 0));
  });

function landOn(wedge: Wedge, seat: number): Step {
  if (typeof wedge === 'number') return nothing;
  const emptyBank: Step = (state) => [{ type: 'WentBankrupt', seat, lost: playerAt(state, seat).bank }];
  return sequence(wedge === 'bankrupt' ? emptyBank : nothing, passTurn(seat, wedge));
}

/** Players take turns to spin for consonants, buy vowels and solve. */
export function wheel({ missedVowel }: { readonly missedVowel: 'keeps-turn' | 'passes-turn' }): RoundKind {
  return {
    opening: announceExhausted,
    moves: {
      spin: {
        guard: all(noLetterOwed, someLeft('consonants')),
        play: (move, seat) => spin(seat, move.entropy ?? '', (wedge) => landOn(wedge, seat)),
      },
      guess: {
        guard: letterOwed,
        play: (move, seat, state) =>
          withLetter(state, move.letter, 'consonant', (letter) =>
            guess(seat, letter, { hit: announceExhausted, miss: passTurn(seat, 'miss') }),
          ),
      },
      vowel: {
        guard: all(noLetterOwed, someLeft('vowels'), canAffordVowel),
        play: (move, seat, state) => {
          const miss = missedVowel === 'passes-turn' ? passTurn(seat, 'miss') : nothing;
          return withLetter(
            state,
            move.letter,
            'vowel',
            (letter) => alreadyCalled(state, letter) ?? buyVowel(seat, letter, { hit: announceExhausted, miss }),
          );
        },
      },
      solve: {
        guard: noLetterOwed,
        play: (move, seat) =>
          solve(seat, move.answer, { right: end('solved', seat), wrong: passTurn(seat, 'wrong-solve') }),
      },
      pass: { guard: noLetterOwed, play: (_, seat) => pass(seat, passTurn(seat, 'pass')) },
    },
    deadline: turnDeadline,
    expire: (seat) => (seat === null ? nothing : passTurn(seat, 'timeout')),
    vacated: (seat) => when((state) => roundOf(state).turn === seat, passTurn(seat, 'player-left')),
    end,
    hostMay: { giveTurn: true, acceptFromAnyone: true },
  };
}
