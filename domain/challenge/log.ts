// A challenge's own few facts, chained as a game's commits are, and folded into its state.
import { canonicalJson, sha256Hex } from '../model/hash.ts';
import { isoTime } from '../model/time.ts';
import type { Challenge, ChallengeEvent, Fact, Terms } from './schema.ts';

export interface ChallengeState {
  readonly id: string;
  /** The version, hash and time of the newest fact. */
  readonly version: number;
  readonly hash: string;
  readonly at: string;
  /** As they were set, and the hash of the fact that set them. */
  readonly terms: Terms;
  readonly termsHash: string;
  readonly closesAt: string;
  readonly stage: 'set' | 'closing' | 'closed';
  readonly removed: readonly string[];
  /** What the seal says of the entries, once it is closed. */
  readonly sealed: { readonly entries: number; readonly digest: string } | null;
}

export function hashOfFact({ hash: _, ...fact }: Omit<Fact, 'hash'> & { readonly hash?: string }): string {
  return sha256Hex(canonicalJson(fact));
}

/** Pass only an id with the first fact. */
export function nextFact(after: ChallengeState | string, event: ChallengeEvent, receivedAt: number): Fact {
  const { id, version, hash, at } =
    typeof after === 'string' ? { id: after, version: 0, hash: null, at: isoTime(receivedAt) } : after;
  const fact = {
    challengeId: id,
    version: version + 1,
    at: isoTime(Math.max(receivedAt, Date.parse(at))),
    event,
    prev: hash,
  };
  return { ...fact, hash: hashOfFact(fact) };
}

/** Pass null with the first fact. */
export function applyFact(
  state: ChallengeState | null,
  { challengeId, version, hash, at, event }: Fact,
): ChallengeState {
  if (state !== null) return { ...evolve(state, event), version, hash, at };
  if (event.type !== 'ChallengeSet') throw new Error("A challenge's log begins with ChallengeSet.");
  const { type: _, ...terms } = event;
  return {
    id: challengeId,
    version,
    hash,
    at,
    terms,
    termsHash: hash,
    closesAt: terms.closesAt,
    stage: 'set',
    removed: [],
    sealed: null,
  };
}

function evolve(state: ChallengeState, event: ChallengeEvent): ChallengeState {
  switch (event.type) {
    case 'ChallengeSet':
      throw new Error('A challenge is set only once.');
    case 'ClosingMoved':
      return { ...state, closesAt: event.closesAt };
    case 'EntrantRemoved':
      return { ...state, removed: [...state.removed, event.entrantId] };
    case 'ClosingBegan':
      return { ...state, stage: 'closing', closesAt: event.closesAt };
    case 'ChallengeClosed':
      return { ...state, stage: 'closed', sealed: { entries: event.entries, digest: event.digest } };
    case 'EntrantRenamed':
    case 'LinkGiven':
      return state;
  }
}

/** A challenge is closing from its closing time, whether or not anything has recorded that yet. */
export function statusAt({ stage, closesAt, terms }: ChallengeState, now: number): Challenge['status'] {
  if (stage !== 'set') return stage;
  if (now >= Date.parse(closesAt)) return 'closing';
  return now < Date.parse(terms.opensAt) ? 'upcoming' : 'open';
}

/** `entered` counts removed entrants too. */
export function viewOfChallenge(state: ChallengeState, code: string, entered: number, now: number): Challenge {
  const { id, terms, closesAt, removed } = state;
  const { letters, vowels } = terms.alphabet;
  return {
    id,
    code,
    status: statusAt(state, now),
    ...terms,
    alphabet: { letters, vowels },
    closesAt,
    entrants: entered - removed.length,
  };
}
