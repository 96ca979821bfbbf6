// Holds a live entry's rounds to the host's facts.
import { AuditFault } from '../../audit/fault.ts';
import type { ChallengeSeen } from '../../game/seen.ts';
import type { Frame } from '../../model/commit.ts';
import { evolve } from '../../model/evolve.ts';
import { type GameState, roundOf } from '../../model/state.ts';
import type { CheckedLog } from './facts.ts';
import type { ChallengeAuditFault } from './verdict.ts';

/** A fact is dated when its request arrives, and can be read a moment later. No honest server takes this long. */
const LANDS_WITHIN_MS = 30_000;

/** `before` is the entry as the commit found it, and `seen` is the challenge at the version that the commit names. */
export function paceFault(
  { commit, state: after }: Frame,
  before: GameState,
  seen: ChallengeSeen,
  log: CheckedLog,
): ChallengeAuditFault | null {
  let [state, ranOut] = [before, false];
  for (const event of commit.events) {
    const puzzle = event.type === 'RoundStarted' ? event.puzzle : (state.round?.puzzle ?? 0);
    const fault = (what: string): ChallengeAuditFault =>
      new AuditFault('rules', `Commit ${commit.version}: It ${what.replace('#', `puzzle ${puzzle + 1}`)}.`);
    const [times, opened] = [seen.puzzles?.[puzzle], log.opened[puzzle]];
    ranOut ||= event.type === 'TimedOut';
    if (event.type === 'RoundStarted' || event.type === 'RoundEnded') {
      if (!times || !opened) return fault('played # before the host opened it');
      const endedAt = Date.parse(opened.endStoredAt ?? commit.at);
      const isOver = times.isOver || (!seen.end && Date.parse(commit.at) > endedAt + LANDS_WITHIN_MS);
      const isEnding = event.type === 'RoundEnded';
      if (isOver && !(isEnding && ranOut)) return fault('played # after it had ended');
      if (isEnding && ranOut && !times.isOver) return fault('ran out of time while # was still open');
      if (isEnding && state.deadline !== times.endsAt) return fault("kept other times than the host's for #");
      if (!isEnding && (event.startsAt !== times.startsAt || after.deadline !== times.endsAt))
        return fault("kept other times than the host's for #");
      const { category, clue, board } = isEnding ? opened : roundOf(evolve(state, event));
      if (category !== opened.category || clue !== opened.clue || board !== opened.board)
        return fault("was shown another board, category or clue than the room's for #");
    }
    state = evolve(state, event);
  }
  return null;
}
