// A team's devices share one token, so after the first, one can be let in with nothing appended.
import type { CommandOf } from '../model/commands.ts';
import { editionOf } from '../model/editions.ts';
import type { GameState, Player } from '../model/state.ts';
import { joinsLeft, teamOf } from './seats.ts';

/** The joins that further devices leave for teams that have none yet, and for the host to let somebody in. */
const JOINS_KEPT_BACK = 16;

export interface FurtherDevice {
  readonly team: Player;
  /** False where the game's version records such a join, and has room to. */
  readonly goesUnrecorded: boolean;
}

/** Null unless the join is for a team that may be joined now, and the game's rules need no event of it. */
export function furtherDevice(command: CommandOf<'join'>, state: GameState): FurtherDevice | null {
  const team = state.seating === 'teams' && state.status !== 'ended' ? teamOf(command, state) : undefined;
  if (team === undefined || team.vacant || team.bot) return null;
  const isUnlockedForIt = state.unlockedSeat === team.seat;
  if (state.locked && !isUnlockedForIt) return null;
  if (joinsLeft(state) <= 0) return { team, goesUnrecorded: true };
  // The one join that an unlocked seat allows must be recorded, to shut the seat again.
  if (team.joinedAt === undefined || isUnlockedForIt) return null;
  return { team, goesUnrecorded: !editionOf(state).recordsEveryDevice || joinsLeft(state) <= JOINS_KEPT_BACK };
}
