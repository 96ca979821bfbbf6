import { editionOf } from '../model/editions.ts';
import type { TurnPassReason } from '../model/events.ts';
import type { Wedge } from '../model/rules.ts';
import { missesLeft, playerAt, roundOf, seated } from '../model/state.ts';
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

/** What follows a wrong letter or a wrong solve, unless it was the last that the round allows. */
function missed(then: Step): Step {
  return choose((state) => (missesLeft(state) === 0 ? end('out-of-misses', null) : then));
}

/** Bots that can get no more letters would otherwise guess for ever. */
const endIfStalemate = when(
  (state) =>
    roundOf(state).idleTurns >= editionOf(state).stalemateTurns && seated(state).every(({ bot }) => bot !== undefined),
  end('stalemate', null),
);

function endTurn(seat: number, reason: TurnPassReason): Step {
  return sequence(passTurn(seat, reason), endIfStalemate);
}

function landOn(wedge: Wedge, seat: number): Step {
  if (typeof wedge === 'number') return nothing;
  const emptyBank: Step = (state) => [{ type: 'WentBankrupt', seat, lost: playerAt(state, seat).bank }];
  return sequence(wedge === 'bankrupt' ? emptyBank : nothing, endTurn(seat, wedge));
}

/** Players take turns to spin for consonants, buy vowels and solve. */
export function wheel({ missedVowel }: { readonly missedVowel: 'keeps-turn' | 'passes-turn' }): RoundKind {
  return {
    banks: true,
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
            guess(seat, letter, { hit: announceExhausted, miss: missed(endTurn(seat, 'miss')) }),
          ),
      },
      vowel: {
        guard: all(noLetterOwed, someLeft('vowels'), canAffordVowel),
        play: (move, seat, state) => {
          const miss = missed(missedVowel === 'passes-turn' ? endTurn(seat, 'miss') : nothing);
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
          solve(seat, move.answer, { right: end('solved', seat), wrong: missed(endTurn(seat, 'wrong-solve')) }),
      },
      pass: { guard: noLetterOwed, play: (_, seat) => pass(seat, endTurn(seat, 'pass')) },
    },
    deadline: turnDeadline,
    expire: (seat) => (seat === null ? nothing : endTurn(seat, 'timeout')),
    vacated: (seat) => when((state) => roundOf(state).turn === seat, endTurn(seat, 'player-left')),
    end,
    hostMay: { giveTurn: true, acceptFromAnyone: true },
  };
}
