// A log taken apart into its events, each with the game as it left it.

import { viewOf } from '../../domain/game/view.ts';
import type { Commit } from '../../domain/model/commit.ts';
import type { GameEvent } from '../../domain/model/events.ts';
import { applyCommit, evolve, initialState, openCommit } from '../../domain/model/evolve.ts';
import type { GameState } from '../../domain/model/state.ts';
import { SOME_PLAYER, withEntrantName } from './entrant-name.ts';
import { narrate } from './narrate.ts';

export interface HistoryRow {
  readonly commit: Commit;
  readonly event: GameEvent;
  /** The state directly after this event, which may be in the middle of its commit. */
  readonly state: GameState;
  /** The event in words, or null when it is not worth saying. */
  readonly words: string | null;
}

/** `commits` is a log from its first commit on. Audit one that cannot be trusted first. */
export function historyRows(commits: readonly Commit[], entrant = SOME_PLAYER): HistoryRow[] {
  const named = (state: GameState): GameState => (state.entry ? withEntrantName(state, entrant) : state);
  let before: GameState | null = null;
  return commits.flatMap((commit) => {
    let state = before && openCommit(before, commit);
    before = applyCommit(before, commit);
    const game = viewOf(named(before));
    return commit.events.flatMap((event) => {
      if (event.type === 'GameCreated') state = initialState(commit.gameId, commit.at, event);
      else state &&= evolve(state, event);
      return state ? [{ commit, event, state: named(state), words: narrate(event, game) }] : [];
    });
  });
}
