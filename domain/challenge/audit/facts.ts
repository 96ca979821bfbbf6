// Checks a challenge's own log: its chain, and that its host could have done each thing in it.

import * as v from 'valibot';
import { checkChain, type LogRules } from '../../audit/chain.ts';
import { AuditFault } from '../../audit/fault.ts';
import { isTime, tooNew } from '../../audit/form.ts';
import { fieldsOf } from '../../audit/loose.ts';
import { refusalOf } from '../../fields.ts';
import type { ChallengeSeen } from '../../game/seen.ts';
import { CHALLENGE_LIMITS, LIMITS } from '../../limits.ts';
import { canonicalJson } from '../../model/hash.ts';
import { RULES_VERSION } from '../../model/names.ts';
import { puzzleCommitment } from '../../model/secrets.ts';
import { modes } from '../../modes/modes.ts';
import { Refusal } from '../../refusal.ts';
import { blankBoard } from '../../text/board.ts';
import { challengeEditionOf } from '../editions.ts';
import { decideNext, decideReveal } from '../live.ts';
import { applyFact, type ChallengeState, nextFact, removedBy, seenBy } from '../log.ts';
import { type ChallengeRuling, decideRuling } from '../rulings.ts';
import { type ChallengeEvent, challengeFact, type Fact } from '../schema.ts';
import { closingRefused, liveRefused } from '../terms.ts';

type Opened = Extract<ChallengeEvent, { type: 'PuzzleOpened' }>;

export interface CheckedLog {
  /** For who was removed, go by `removedAt`. */
  readonly state: ChallengeState;
  readonly facts: readonly Fact[];
  readonly removedAt: ReadonlyMap<string, number>;
  /** The hash of the last name that the host gave each entrant whom they renamed. */
  readonly renamed: ReadonlyMap<string, string | undefined>;
  /** What a live challenge's host showed of each puzzle, and when its end was stored, if it was. */
  readonly opened: readonly (Opened & { readonly endStoredAt: string | undefined })[];
  /** How the challenge stood for an entry at a version and a time. Null if the log has no such version. */
  seenBy(entrantId: string, version: number, at: string): ChallengeSeen | null;
}

/** Each state is given only the removals that bear on its own fact, so that a long log costs in line with its length. */
function challengeRules(
  removedAt: Map<string, number>,
): LogRules<Fact, { readonly fact: Fact; readonly state: ChallengeState }> {
  return {
    owner: 'challenge',
    link: 'fact',
    read(raw) {
      const { success, output: fact, issues } = v.safeParse(challengeFact, raw, { abortEarly: true });
      if (!success) return new AuditFault('form', refusalOf(issues[0]).detail);
      return isTime(fact.at) ? fact : new AuditFault('chain', 'Its time is not written as ours are.');
    },
    replay(claimed, last) {
      const { challengeId, version, event, at } = claimed;
      const named = 'entrantId' in event ? [event.entrantId] : removedBy(event);
      const state = last ? { ...last.state, removed: named.filter((id) => removedAt.has(id)) } : null;
      if (!isAllowed(claimed, state)) return new AuditFault('rules', 'The rules do not allow it.');
      for (const id of removedBy(event)) removedAt.set(id, version);
      const fact = nextFact(state ?? challengeId, event, Date.parse(at));
      return { fact, state: applyFact(state, fact) };
    },
  };
}

export function checkFacts(log: readonly unknown[]): CheckedLog | AuditFault {
  const newer = tooNew('rulesVersion', Number(fieldsOf(fieldsOf(log[0]).event).rulesVersion), RULES_VERSION);
  if (newer) return newer;
  if (log.length > CHALLENGE_LIMITS.rulings + CHALLENGE_LIMITS.entrants + 2 * LIMITS.rounds + 3)
    return new AuditFault('form', "Its log is longer than any challenge's.");
  const removedAt = new Map<string, number>();
  const { passed, fault } = checkChain(log, challengeRules(removedAt));
  if (fault)
    return new AuditFault(
      fault.code,
      `Fact ${passed.length + 1} of the challenge's log ${wrongWith(log[passed.length], fault)}`,
    );
  const state = passed.at(-1)?.state;
  if (state === undefined) return new AuditFault('unreadable', "It holds no challenge's log.");
  const facts = passed.map(({ fact }) => fact);
  const renames = facts.flatMap(({ event }) => (event.type === 'EntrantRenamed' ? [event] : []));
  const ends = new Map(facts.flatMap(({ event, at }) => (event.type === 'PuzzleEnded' ? [[event.number, at]] : [])));
  return {
    state,
    facts,
    opened: facts.flatMap(({ event }) =>
      event.type === 'PuzzleOpened' ? { ...event, endStoredAt: ends.get(event.number) } : [],
    ),
    removedAt,
    renamed: new Map(renames.map(({ entrantId, nameHash }) => [entrantId, nameHash])),
    seenBy(entrantId, version, at) {
      const then = passed[version - 1]?.state;
      const removed = (removedAt.get(entrantId) ?? Infinity) <= version ? [entrantId] : [];
      return then ? seenBy({ ...then, removed }, entrantId, Date.parse(at)) : null;
    },
  };
}

function wrongWith(fact: unknown, { code, detail }: AuditFault): string {
  if (code === 'form') return `is damaged: ${detail}`;
  if (code === 'chain') return 'was changed, or does not follow the one before it.';
  return `is a ${fieldsOf(fieldsOf(fact).event).type} that the rules do not allow there.`;
}

function isAllowed({ event, at }: Fact, state: ChallengeState | null): boolean {
  if (event.type === 'ChallengeSet') {
    const isShared = event.rules.spins === 'shared' || !('spins' in modes[event.mode].defaults);
    const { hasChoices } = challengeEditionOf(event);
    const hasItsTerms =
      [event.rankBy, event.reveal].every((term) => (term !== undefined) === hasChoices) &&
      (event.pace === undefined || (hasChoices && event.roundSeconds !== undefined)) &&
      liveRefused(event) === null;
    return (
      state === null &&
      isShared &&
      hasItsTerms &&
      closingRefused(event.opensAt, event.closesAt, Date.parse(at)) === null
    );
  }
  if (state === null || event.type === 'ChallengeClosed') return state?.stage === 'closing';
  const decided =
    event.type === 'PuzzleOpened' || event.type === 'PuzzleEnded'
      ? pacingFor(event, state, Date.parse(at))
      : decideRuling(rulingOf(event), state, Date.parse(at));
  return !(decided instanceof Refusal) && canonicalJson(decided) === canonicalJson(event);
}

type Paced = Extract<ChallengeEvent, { type: 'PuzzleOpened' | 'PuzzleEnded' }>;

/** A board is taken as it is shown, until the puzzle's end opens the answer that it must fit. */
function pacingFor(event: Paced, state: ChallengeState, now: number): ChallengeEvent | null | Refusal {
  const { number } = event;
  if (event.type === 'PuzzleOpened') {
    const { category, clue, board } = event;
    return decideNext(number, state, now, () => ({ category, clue, board }));
  }
  const { puzzleCommitments, alphabet } = state.terms;
  const isOwn =
    puzzleCommitment(event) === puzzleCommitments[number - 1] &&
    blankBoard(event.answer, alphabet) === state.shown?.board;
  return isOwn ? decideReveal(number, state, now, () => event) : null;
}

function rulingOf(
  event: Exclude<ChallengeEvent, Paced | { type: 'ChallengeSet' | 'ChallengeClosed' }>,
): ChallengeRuling {
  switch (event.type) {
    case 'ClosingMoved':
      return { ...event, type: 'move' };
    case 'EntrantRemoved':
      return { ...event, type: 'remove' };
    case 'EntrantsRemoved':
      return { ...event, type: 'remove-many' };
    case 'LimitChanged':
      return { ...event, type: 'limit' };
    case 'EntrantRenamed':
      return { ...event, type: 'rename' };
    case 'LinkGiven':
      return { ...event, type: 'link' };
    case 'ClosingBegan':
      return { type: 'close' };
  }
}
