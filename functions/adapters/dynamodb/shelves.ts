// Every kind of row in `records`, and the projections in `views`. Stored rows must open for ever: add, and never change.
import type { Fact, Score, SealedEntry } from '../../../domain/challenge/schema.ts';
import type { Receipt } from '../../../domain/model/commit.ts';
import type { OperatorResult } from '../../../domain/results/schema.ts';
import type { Fingerprint } from './log-item.ts';
import { Shelf } from './shelf.ts';
import type { Table } from './table.ts';

/** The owner of the rows of which a deployment has one list. */
export const ALL = 'all';

export type Metadata = Readonly<Record<string, string>>;

/** `unused` lost the race to be the first key, and has signed nothing. */
export interface StoredKey {
  readonly x: string;
  readonly createdAt: string;
  readonly status: 'listed' | 'revoked' | 'unused';
}

/** What the operator said of a game when it was created, or of one join. */
export interface OperatorNote {
  readonly metadata?: Metadata;
  readonly users: readonly { readonly seat: number; readonly ticket: string; readonly userId: string }[];
  /** A join's note is written before its commit, and counts only if that commit is in the log. */
  readonly join?: Receipt;
}

export type UserTrace = { readonly gameId: string } | { readonly challengeId: string; readonly entrantId: string };

export interface Webhook {
  readonly url: string;
  readonly secret: string;
  readonly createdAt: string;
}

/** It holds no body: that is made at each try, so what has been erased is never sent. */
export interface Delivery {
  readonly type: 'game.ended' | 'challenge.closed';
  readonly subject: string;
  readonly tries: number;
  readonly lastError?: string;
}

export interface StoredFact {
  readonly fact: Fact;
  readonly fingerprint?: Fingerprint;
  /** Beside the first fact. */
  readonly about?: { readonly code: string; readonly hostTokenHash: string; readonly metadata?: Metadata };
  /** Beside the last. */
  readonly seal?: string;
}

export interface Entrant {
  readonly gameId: string;
  /** Null once it has been erased. */
  readonly name: string | null;
  readonly tokenHash: string;
  readonly userId?: string;
  readonly fingerprint: Fingerprint;
}

export type Scored = Score & { readonly entrantId: string };

/** One page of a challenge's closing. `digest` and `count` run on from the pages before. */
export interface SealedPage {
  readonly entries: readonly (SealedEntry & Score)[];
  readonly digest: string;
  readonly count: number;
  readonly isLast: boolean;
}

export interface ProjectedResult {
  readonly result: OperatorResult;
  /** Every name that its log holds. */
  readonly names: readonly string[];
}

/** Each comment gives the shelf's owner, and then its key. */
export interface Shelves {
  /** ALL; the key's thumbprint. */
  readonly publicKeys: Shelf<StoredKey>;
  /** A game; "create", or a join's hash. */
  readonly notes: Shelf<OperatorNote>;
  /** A user id's hash; a game's id or a challenge's. */
  readonly traces: Shelf<UserTrace>;
  /** ALL; the webhook's id. */
  readonly webhooks: Shelf<Webhook>;
  /** A webhook; when it is due, and the message's id. */
  readonly owed: Shelf<Delivery>;
  /** A webhook; the message's id. */
  readonly givenUp: Shelf<Delivery>;
  /** ALL; a webhook or a challenge. Which invocation is working on it, until the row expires. */
  readonly leases: Shelf<string>;
  /** A challenge; the fact's version. */
  readonly facts: Shelf<StoredFact>;
  /** A code; "challenge". */
  readonly challengeCodes: Shelf<string>;
  /** A challenge; an entrant. */
  readonly roster: Shelf<Entrant>;
  /** A challenge; a hash of how a name looks. */
  readonly names: Shelf<{ readonly entrantId: string; readonly claimedAt: number }>;
  /** ALL; a closing time, and the challenge. */
  readonly closings: Shelf<string>;
  /** A challenge; the page's number. */
  readonly sealedPages: Shelf<SealedPage>;
  /** A closed challenge; the score's key, and the entrant. */
  readonly finalStandings: Shelf<Scored & SealedEntry>;
  /** In `views`. An open challenge; the score's key, and the entrant. */
  readonly standings: Shelf<Scored>;
  /** In `views`. ALL, or a user id's hash; when the game ended, and its id. */
  readonly results: Shelf<ProjectedResult>;
}

export function shelvesOn(records: Table, views: Table): Shelves {
  return {
    publicKeys: new Shelf(records, 'keys'),
    notes: new Shelf(records, 'notes'),
    traces: new Shelf(records, 'user'),
    webhooks: new Shelf(records, 'webhooks'),
    owed: new Shelf(records, 'owed'),
    givenUp: new Shelf(records, 'given-up'),
    leases: new Shelf(records, 'leases'),
    facts: new Shelf(records, 'challenge'),
    challengeCodes: new Shelf(records, 'code'),
    roster: new Shelf(records, 'roster'),
    names: new Shelf(records, 'names'),
    closings: new Shelf(records, 'closings'),
    sealedPages: new Shelf(records, 'sealed'),
    finalStandings: new Shelf(records, 'ranked'),
    standings: new Shelf(views, 'standings'),
    results: new Shelf(views, 'results'),
  };
}

/** A number as a key that sorts in its order. */
export function numberKey(number: number): string {
  return String(number).padStart(6, '0');
}
