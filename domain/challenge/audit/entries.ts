// Checks that a sound game is the entry that its challenge would have made.

import { firstDifference } from '../../audit/difference.ts';
import { AuditFault } from '../../audit/fault.ts';
import { dependsOnChallenge } from '../../game/entry.ts';
import type { Commit, Frame } from '../../model/commit.ts';
import { policyOf } from '../../model/policies.ts';
import type { GameState } from '../../model/state.ts';
import { orderFor } from '../entry.ts';
import type { ChallengeState } from '../log.ts';
import type { CheckedLog } from './facts.ts';
import { paceFault } from './live.ts';
import type { ChallengeAuditFault } from './verdict.ts';

export function termsFault(frames: readonly Frame[], entrantId: string, log: CheckedLog): ChallengeAuditFault | null {
  const challenge = log.state;
  const events = frames.flatMap(({ commit }) => commit.events);
  const created = events.find((event) => event.type === 'GameCreated');
  const seed = events.findLast((event) => event.type === 'GameEnded' || event.type === 'EntryOpened')?.seed ?? '';
  const { terms, termsHash } = challenge;
  const { mode, rulesVersion, rules, language, alphabet, pack, opensAt, reveal, pace, seriesId, seedCommitment } =
    terms;
  const expected = {
    ...created,
    challengeId: challenge.id,
    entrantId,
    termsHash,
    opensAt,
    reveal,
    pace: pace === 'host' ? pace : undefined,
    seriesId,
    seedCommitment,
    mode,
    rulesVersion,
    rules,
    language,
    alphabet,
    pack,
  };
  const puzzleCommitments = orderFor(terms, seed, entrantId).map((index) => terms.puzzleCommitments[index]);
  const difference =
    firstDifference(expected, created, 'GameCreated') ??
    firstDifference({ ...expected, puzzleCommitments }, created, 'GameCreated');
  if (difference)
    return new AuditFault('terms', `It was not played on the challenge's terms, seed and puzzles. ${difference}`);
  const faults = frames.map((frame, at) => {
    const before = frames[at - 1]?.state;
    if (before === undefined) return null;
    const readsChallenge = policyOf(before).readsChallenge && frame.commit.command.type !== 'open';
    return readsChallenge ? latenessFault(frame, before, entrantId, log) : earlinessFault(frame.commit, challenge);
  });
  return faults.find((fault) => fault !== null) ?? null;
}

function earlinessFault({ by, at, command }: Commit, { closesAt }: ChallengeState): ChallengeAuditFault | null {
  if (by.role !== 'host' || at > closesAt) return null;
  return new AuditFault(
    'rules',
    `The host ${command.type === 'open' ? 'opened' : 'ended'} it at ${at}, before the challenge closed.`,
  );
}

/** A round ends only while the challenge lets the entry go on, and the server ends the entry only for the reason that it gives. */
function latenessFault(
  frame: Frame,
  before: GameState,
  entrantId: string,
  log: CheckedLog,
): ChallengeAuditFault | null {
  const { version, at, events } = frame.commit;
  const last = events.findLast((event) => dependsOnChallenge(event, before));
  if (last === undefined) return null;
  const seen = log.seenBy(entrantId, last.asOf ?? 0, at);
  const claimed = last.type === 'GameEnded' ? last.reason : null;
  if (seen?.end === claimed) return policyOf(before).followsHost ? paceFault(frame, before, seen, log) : null;
  const what = claimed
    ? `The host ended it as "${claimed}"`
    : `It ${last.type === 'RoundStarted' ? 'began' : 'ended'} a round`;
  const stood = {
    open: 'it could still be played',
    'challenge-closed': 'it had closed',
    'entrant-removed': 'the entrant had been removed',
  };
  const found = seen ? stood[seen.end ?? 'open'] : 'there is no such version';
  return new AuditFault(
    'rules',
    `Commit ${version}: ${what} as of version ${last.asOf} of the challenge, and ${found}.`,
  );
}

/** A clue is not committed to, so entries are held to each other's. */
export class Clues {
  readonly #seen = new Map<string | undefined, string>();

  faultIn(frames: readonly Frame[]): ChallengeAuditFault | null {
    const events = frames.flatMap(({ commit }) => commit.events);
    const commitments = events.find((event) => event.type === 'GameCreated')?.puzzleCommitments ?? [];
    for (const { puzzle, category, clue } of events.filter((event) => event.type === 'RoundStarted')) {
      const shown = JSON.stringify([category, clue]);
      if ((this.#seen.get(commitments[puzzle]) ?? shown) !== shown)
        return new AuditFault(
          'terms',
          `Its puzzle ${puzzle + 1} had another category or clue than it had in other entries.`,
        );
      this.#seen.set(commitments[puzzle], shown);
    }
    return null;
  }
}
