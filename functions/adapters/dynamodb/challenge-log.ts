// How a challenge's facts are stored in the records table.
import { applyFact, type ChallengeState } from '../../../domain/challenge/log.ts';
import type { Fact } from '../../../domain/challenge/schema.ts';
import { numberKey, storedJson } from './item.ts';
import { rowKey } from './kinds.ts';
import type { Fingerprint, Loaded, LogFormat, Logged } from './log-store.ts';
import type { Metadata } from './rows.ts';

/** What a challenge or a series was set with that is no part of its public log. */
export interface About {
  readonly code: string;
  readonly hostTokenHash: string;
  readonly metadata?: Metadata;
  readonly perAddress?: number;
  /** Neither it nor its entries reach the results, a webhook or the event bus. */
  readonly isUnlisted?: true | undefined;
  /** What a challenge needs to know of its series without reading it. */
  readonly series?: {
    readonly hostTokenHash: string;
    readonly endsAt: string | null;
    /** Those whom a second chance is for. */
    readonly members?: readonly string[] | undefined;
  };
}

export interface LoggedFact extends Logged<Fact> {
  /** Beside the first fact. */
  readonly about?: About;
  /** Beside the fact that closes it, and each after that. */
  readonly seal?: string;
  /** Beside a removal: how many strangers' places it frees. */
  readonly freed?: number | undefined;
  /** Version 0.1 stored it, and has done all that follows from it. */
  readonly isOldFormat?: boolean;
}

export type StoredChallenge = ChallengeState & { readonly about: About; readonly freed: number };
export type LoadedChallenge = Loaded<StoredChallenge, LoggedFact>;

export const CHALLENGE_LOG: LogFormat<StoredChallenge, LoggedFact> = {
  keyOf: (id, version) => rowKey('facts', id, numberKey(version)),
  versionOf: (item) => Number(item.sk?.S),
  tombstone: 999_999,
  write: ({ commit, fingerprint, about, seal, freed }) => ({
    json: { S: JSON.stringify({ fact: commit, fingerprint: fingerprint ?? undefined, about, seal, freed }) },
  }),
  read(item) {
    const {
      fact,
      fingerprint = null,
      ...beside
    }: { fact: Fact; fingerprint?: Fingerprint | null } = storedJson(item, 'json');
    return { ...beside, commit: fact, fingerprint, isOldFormat: item.attempt === undefined };
  },
  apply(state, stored) {
    const about = state?.about ?? stored.about;
    if (about === undefined) throw new Error("A challenge's first fact has nothing beside it.");
    return { ...applyFact(state, stored.commit), about, freed: (state?.freed ?? 0) + (stored.freed ?? 0) };
  },
  reducer: 2,
  keepsKey: () => true,
};
