import { editionOf } from '../model/editions.ts';
import type { RoundPlan } from '../model/events.ts';
import type { Rules, Wedge } from '../model/rules.ts';
import type { Secrets } from '../model/secrets.ts';
import { type GameState, richest, seatAfter, seated, seatFrom } from '../model/state.ts';
import { bonus } from '../rounds/bonus.ts';
import { tossUp } from '../rounds/toss-up.ts';
import { wheel } from '../rounds/wheel.ts';
import type { Mode } from './mode.ts';
import { OUTLINES } from './outlines.ts';

/** Toss-ups, rounds at the wheel, a toss-up if the lead is tied, and the bonus round. */
export const show: Mode = {
  ...OUTLINES.show,
  kinds: { 'toss-up': tossUp, wheel: wheel({ missedVowel: 'passes-turn' }), bonus },
  next(state, secrets) {
    const last = state.round?.plan;
    if (last === undefined) return tossUpOrFirstRound(state, 1);
    if (last.kind === 'bonus') return null;
    if (last.contenders) return bonusRound(state, secrets);
    if (last.kind === 'toss-up') return tossUpOrFirstRound(state, last.number + 1);
    if (last.number < (state.rules.rounds ?? 1))
      return wheelRound(state, last.number + 1, seatAfter(state, last.turn ?? 0));
    return tieBreak(state) ?? bonusRound(state, secrets);
  },
  puzzlesNeeded: ({ tossUps = 0, rounds = 1, bonusRound }) => tossUps + rounds + 1 + (bonusRound ? 1 : 0),
  bounds: { mostRounds: 6 },
};

function tossUpOrFirstRound(state: GameState, number: number): RoundPlan {
  const { tossUps = 0, tossUpAmounts } = state.rules;
  if (number > tossUps) return wheelRound(state, 1, seatFrom(state, state.lastRound?.winner ?? 0));
  return { kind: 'toss-up', number, turn: null, amount: nthOrLast(tossUpAmounts, number) ?? 0 };
}

function wheelRound(state: GameState, number: number, turn: number): RoundPlan {
  return { kind: 'wheel', number, turn, wheel: wheelFor(state.rules, number) };
}

function wheelFor({ wheel = [], topAmounts }: Rules, round: number): readonly Wedge[] {
  const top = nthOrLast(topAmounts, round);
  const highest = Math.max(...wheel.filter((wedge) => typeof wedge === 'number'));
  return top === undefined ? wheel : wheel.with(wheel.indexOf(highest), top);
}

function tieBreak(state: GameState): RoundPlan | null {
  const contenders = richest(seated(state));
  const { tossUps = 0, tossUpAmounts } = state.rules;
  if (contenders.length < 2) return null;
  return { kind: 'toss-up', number: tossUps + 1, turn: null, amount: nthOrLast(tossUpAmounts, 1) ?? 0, contenders };
}

/** If nobody won the tie-break, the finalist is drawn from among the leaders. */
function bonusRound(state: GameState, secrets: Secrets): RoundPlan | null {
  if (!state.rules.bonusRound) return null;
  const leaders = richest(seated(state));
  const drawnFrom = editionOf(state).drawnFrom(state);
  const index = leaders.length === 1 ? 0 : secrets.draw(`finalist:1:${drawnFrom}`, leaders.length);
  return { kind: 'bonus', number: 1, turn: leaders[index] ?? 0, drawnFrom };
}

function nthOrLast(amounts: readonly number[] | undefined, nth: number): number | undefined {
  return amounts?.[nth - 1] ?? amounts?.at(-1);
}
