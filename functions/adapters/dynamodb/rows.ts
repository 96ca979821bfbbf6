// What each kind of row holds. Stored rows must open for ever: add a field, and never change one.

import type { Played } from '../../../domain/challenge/report.ts';
import type { Score, SealedEntry } from '../../../domain/challenge/schema.ts';
import type { Receipt } from '../../../domain/model/commit.ts';
import type { OperatorResult } from '../../../domain/results/schema.ts';
import type { Column, MemberResult } from '../../../domain/series/schema.ts';
import type { SolvedIn } from '../../../domain/series/streak.ts';
import type { Membership } from '../../../domain/series/tokens.ts';
import type { PlayablePuzzle } from '../../../domain/text/puzzle.ts';
import type { Hosted, List, ListSummary } from '../../api/account-replies.ts';
import type { Owner } from './item.ts';
import type { Fingerprint } from './log-store.ts';

/** The id under which a deployment keeps the rows of which it has one list. */
export const ALL = 'all';
export const DEPLOYMENT: Owner = { id: ALL, expires: undefined };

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
  /** It reaches no list of results, no webhook and no event bus. */
  readonly isUnlisted?: true | undefined;
}

export interface Webhook {
  readonly url: string;
  readonly secret: string;
  readonly createdAt: string;
  /** Earlier secrets, each of which signs too until its time. */
  readonly retired?: readonly { readonly secret: string; readonly until: string }[];
  /** When its receiver answered 410. Nothing is owed or sent to it until the operator enables it. */
  readonly disabledAt?: string;
}

/** A job holds only ids. What it sends or writes is made at each try, so what has been erased is never sent. */
export interface Job {
  /**
   * `finish` lists and announces a game that has just ended, `wake` does whatever an older game's log calls for,
   * `close` closes a challenge, `end-puzzle` ends a live one's puzzle, `carry-out` changes the rows that a ruling calls for, and
   * `delete-account` removes a deleted account's rows. For a series, `turn-over` sets its schedule's challenges, `add-up`
   * brings its totals up to its log, and `follow-members` carries out a fact about members. The others are deliveries.
   */
  readonly type:
    | 'finish'
    | 'wake'
    | 'close'
    | 'end-puzzle'
    | 'carry-out'
    | 'delete-account'
    | 'turn-over'
    | 'add-up'
    | 'follow-members'
    | 'commit'
    | 'game.ended'
    | 'challenge.closed'
    | 'challenge.amended';
  /** The id of the game, the challenge, the series or the account. */
  readonly subject: string;
  /** The closing time that a `close` is for. */
  readonly closesAt?: string;
  /** The fact or the commit that it is for, if it is for one. */
  readonly version?: number;
  /** How far a long job has got. */
  readonly after?: string | undefined;
  /** How many tries have begun. */
  readonly tries: number;
  readonly lastError?: string;
  /** The try that is under way, and when the next is due if this one dies, in epoch milliseconds. */
  readonly running?: { readonly id: string; readonly retryAt: number };
}

export interface Named {
  /** Null once it has been erased. */
  readonly name: string | null;
  /** With it, the name can be held to the seal. It is erased with the name. */
  readonly salt?: string | undefined;
}

export interface Proposal {
  readonly name: string;
  readonly salt: string;
}

/** Somebody who has entered a challenge, or joined a series. */
export interface Joined extends Named {
  /** The host or the operator made the entry. Rules version 2 does not note it. */
  readonly isInvited?: true | undefined;
  readonly ref?: string | undefined;
  /** They have a `ref` or a `userId`, and so may share a name with another who has. */
  readonly hasId?: true | undefined;
  /** Names whose facts may be in the log, and are yet to be given. */
  readonly proposed?: readonly Proposal[] | undefined;
  readonly tokenHash: string;
  readonly fingerprint: Fingerprint;
  /** The version of the log that the name is as of. Absent until the name is first changed. */
  readonly version?: number;
}

export interface Entrant extends Joined {
  readonly gameId: string;
  /** The last few renames that left no fact. */
  readonly renames?: readonly Fingerprint[];
  /** Only in rows that version 0.1 wrote, until `admin rebuild`. The entry's note has it too. */
  readonly userId?: string;
}

export interface StoredMember extends Joined {
  /** The version of the series' log when they joined. */
  readonly since: number;
  /** That of the fact that last gave them a new token and code. */
  readonly linkedAt?: number;
  readonly codeHash: string;
  readonly isRemoved?: true;
}

/** One number of a series: its challenge, and each time that it or a second chance at it was counted. */
export interface Slot {
  readonly column: Column;
  readonly counted: readonly { readonly challengeId: string; readonly version: number; readonly asOf: number }[];
}

/** The facts up to `version` have been added up. Of the next, so many of one stage's writes are `done`. */
export interface AddedUp {
  readonly version: number;
  readonly stage?: string;
  readonly done?: number;
}

export interface PeriodHead {
  /** The version of the series' log that its totals are as of. */
  readonly asOf: number;
  readonly size: number;
}

export type PackedTotals = readonly [
  memberId: string,
  rank: number,
  played: number,
  solved: number,
  winnings: number,
  misses: number,
  seconds: number,
];

export type PackedRoomRow = readonly [
  entrantId: string,
  rank: number,
  previousRank: number | null,
  solved: number,
  winnings: number,
  misses: number,
  played: number,
  seconds: number,
];

export type Scored = Score & { readonly entrantId: string };

/** One page of a challenge's closing. `digest` and `count` run on from the pages before. */
export interface SealedPage {
  readonly entries: readonly (SealedEntry & Score)[];
  readonly digest: string;
  readonly count: number;
  readonly isLast: boolean;
}

export interface StoredAccount {
  readonly name: string;
  readonly createdAt: string;
  /** Null once the account has been deleted, until its rows have gone. */
  readonly keyHash: string | null;
  /** The key derives from this, and from the request that made it. */
  readonly salt: string;
  /** A digest of the request that stopped the last key, so that a repeat of it is answered. */
  readonly stoppedBy?: string;
  readonly disabledAt?: string;
}

export type ListContent = Omit<List, keyof Omit<ListSummary, 'title'>>;

export interface ListHead extends Omit<ListSummary, 'id'> {
  /** The key of the row that holds its content. */
  readonly content: string;
  /** Of the request that wrote this version. */
  readonly fingerprint: Fingerprint;
}

/** Each comment gives the row's key. `kinds.ts` gives its table and its owner. */
export interface RowValues {
  /** The key's thumbprint. */
  readonly publicKeys: StoredKey;
  /** "create", or a join's hash. */
  readonly notes: OperatorNote;
  /** A game's id, a challenge's or a series'. A user is filed under a hash of their id. */
  readonly traces:
    | { readonly gameId: string }
    | { readonly challengeId: string; readonly entrantId: string }
    | Membership;
  /** "challenge". It holds a challenge's id or a series'. */
  readonly challengeCodes: string;
  /** A hash of how a name looks. `version` is that of the rename that claimed it. */
  readonly names: {
    readonly entrantId: string;
    readonly claimedAt: number;
    readonly version?: number;
    readonly hasId?: true | undefined;
    /** Namesakes hold no claims of their own, so this one stands for them all, and outlasts its first holder. */
    readonly isShared?: true;
  };
  /** The page's number. */
  readonly sealedPages: SealedPage;
  /** The score's key, and the entrant. */
  readonly finalStandings: Scored & SealedEntry;
  readonly standings: Scored & Partial<Named>;
  /** The key of every 50th row of the final standings. It holds that row's place. */
  readonly rankMarks: number;
  /** The key in the final standings of an entrant who was removed after closing began. It holds their id. */
  readonly unranked: string;
  /** The entrant. */
  readonly progress: Played;
  /** "room". A live challenge's ranking, and what it is as of. */
  readonly rooms: { readonly stamp: string; readonly rows: readonly PackedRoomRow[] };
  /** The key of an entry's result. It holds the game's id. */
  readonly entryResults: string;
  /** The entrant. */
  readonly roster: Entrant;
  /** The entrant. It holds the keyed hash of the address that the entry is counted against. */
  readonly countedEntries: string;
  /** The id of an account that hosts the challenge. */
  readonly hosts: Hosted;
  /** When the challenge was created, and its id. */
  readonly hosted: Hosted;
  /** The member's id. */
  readonly members: StoredMember;
  /** The same. It holds the operator's id for them, which the public routes must not be able to read. */
  readonly memberUsers: string;
  /** "member". A code is filed under its hash. */
  readonly memberCodes: Membership;
  /** A batch's id, a slash and a number. */
  readonly bank: readonly PlayablePuzzle[];
  /** The id of a challenge that was made for the series, whether or not its log came to name it. It holds its number. */
  readonly seriesChallenges: number;
  /** "cursor". */
  readonly addedUp: AddedUp;
  /** The period's name. */
  readonly periods: PeriodHead;
  /** The period, the version, and "rank" with the page's number or "member" with its last id. */
  readonly totals: readonly PackedTotals[];
  /** The challenge's number. */
  readonly slots: Slot;
  /** The member, a slash and the challenge's number. It has no result once that has been taken back. */
  readonly memberResults: { readonly result?: MemberResult | undefined };
  /** The member. */
  readonly solvedIn: SolvedIn;
  /** The account's id. */
  readonly accounts: StoredAccount;
  /** The hash of a key that was replaced or disabled. It holds when, and names no account. */
  readonly stoppedKeys: string;
  /** The list's id. */
  readonly lists: ListHead;
  /** The list's id, a slash, when it was written, and a random part. */
  readonly listContents: ListContent;
  /** A deleted list's id. It holds the last version, from which a new list of that id counts on. */
  readonly deletedLists: number;
  /** "list". */
  readonly shares: { readonly accountId: string; readonly listId: string };
  /** "key". Addresses are hashed with it. */
  readonly addressKey: string;
  /** The webhook's id. */
  readonly webhooks: Webhook;
  /** When it is due, and its id. */
  readonly jobs: Job;
  readonly deliveries: Job;
  /** Its id. */
  readonly deadJobs: Job;
  readonly deadDeliveries: Job;
  /** A closing time, and the challenge. Version 0.1 wrote these, and the sweeper makes jobs of them. */
  readonly closings: string;
  /** When the game ended, and its id. ALL has every game's. `names` are all that its log holds. */
  readonly results: { readonly result: OperatorResult; readonly names: readonly string[] };
}
