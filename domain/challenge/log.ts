// A challenge's own few facts, chained as a game's commits are, and folded into its state.
import { type Head, hashed, positionAfter } from '../model/chain.ts';
import { CHALLENGE_DEFAULTS } from './modes.ts';
import type { Challenge, ChallengeEvent, Fact, Terms } from './schema.ts';

export interface ChallengeState extends Head {
  /** As they were set, and the hash of the fact that set them. */
  readonly terms: Terms;
  readonly termsHash: string;
  readonly closesAt: string;
  readonly stage: 'set' | 'closing' | 'closed';
  readonly removed: readonly string[];
  /** What the seal says of the entries, once it is closed. */
  readonly sealed: { readonly entries: number; readonly digest: string } | null;
}

/** Pass only an id with the first fact. */
export function nextFact(after: ChallengeState | string, event: ChallengeEvent, receivedAt: number): Fact {
  const [challengeId, head] = typeof after === 'string' ? [after, null] : [after.id, after];
  return hashed({ challengeId, ...positionAfter(head, receivedAt), event });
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
export function viewOfChallenge(
  state: ChallengeState,
  { code, perAddress = CHALLENGE_DEFAULTS.perAddress }: { readonly code: string; readonly perAddress?: number },
  entered: number,
  now: number,
): Challenge {
  const { id, terms, closesAt, removed } = state;
  const { letters, vowels } = terms.alphabet;
  return {
    id,
    code,
    status: statusAt(state, now),
    ...terms,
    alphabet: { letters, vowels },
    closesAt,
    perAddress,
    entrants: entered - removed.length,
  };
}
