import type { ModeName } from '../model/names.ts';
import { type GameState, roundOf } from '../model/state.ts';
import type { RoundKind } from '../rounds/round-kind.ts';
import { classic } from './classic.ts';
import { count } from './count.ts';
import type { Mode } from './mode.ts';
import { show } from './show.ts';
import { solo } from './solo.ts';
import { time } from './time.ts';

export const modes: Readonly<Record<ModeName, Mode>> = { solo, classic, count, time, show };

/** The rules of the round in play. */
export function kindOf(state: GameState): RoundKind {
  const { kind } = roundOf(state).plan;
  const round = modes[state.mode].kinds[kind];
  if (round === undefined) throw new Error(`A ${state.mode} game has no ${kind} round.`);
  return round;
}
