// What the audit of a challenge answers. It is plain JSON, and other programs are written against it.

import type { AuditFault } from '../../audit/fault.ts';
import type { Signer } from '../../audit/jws.ts';
import type { FaultCode, VerdictStatus } from '../../audit/verdict.ts';
import type { ChallengeEvent, Standing } from '../schema.ts';

export interface ChallengeFault {
  /** A game's fault codes, or: `terms`, an entry that is not the challenge's game; `seal`; `standings`; `omitted`. */
  readonly code: FaultCode | 'terms' | 'seal' | 'standings' | 'omitted';
  /** The entry that is at fault, if one is. */
  readonly entrantId: string | null;
  readonly detail: string;
}

type Ruled = Exclude<ChallengeEvent, { type: 'ChallengeSet' | 'PuzzleOpened' | 'PuzzleEnded' | 'ChallengeClosed' }>;

export interface ChallengeVerdict {
  /** `unfinished` is a challenge that has not closed. `superseded` is sound, and its backend has a later seal. */
  readonly status: VerdictStatus | 'superseded';
  readonly fault: ChallengeFault | null;
  readonly challengeId: string | null;
  readonly title: string | null;
  /** What the winnings are in, as `rules.currency` gives it. */
  readonly currency: string;
  /** How many entries passed, those of removed entrants too. */
  readonly entries: number;
  /** That of the last fact, which the seal is for. Null until the challenge has closed. */
  readonly version: number | null;
  /** Who signed the seal. */
  readonly signed: Signer | null;
  /** As the entries' logs give them. Empty unless the challenge is sound. */
  readonly standings: readonly Standing[];
  /** How many of their names the seal confirms. It cannot confirm one that is hidden or erased, or any in rules version 2. */
  readonly namesConfirmed: number;
  /** Whether the host made every entry, and so held its token. */
  readonly invited: boolean;
  /** Whether the host or the operator was given any entry's token: by making the entry, or by asking for its link. */
  readonly hostHeldTokens: boolean;
  /** What the host did. A close is listed only if it came early. */
  readonly rulings: readonly (Ruled & { readonly at: string })[];
}

/** What is wrong with a challenge, before it is known which entry it is in. */
export type ChallengeAuditFault = AuditFault<ChallengeFault['code']>;
