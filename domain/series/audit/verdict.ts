// What the audit of a series answers. It is plain JSON, and other programs are written against it.
import type { Signer } from '../../audit/jws.ts';
import type { ChallengeFault, ChallengeVerdict } from '../../challenge/audit/verdict.ts';
import type { SeriesEvent, SeriesStanding } from '../schema.ts';

export interface SeriesFault {
  /** A challenge's fault codes. `omitted` is a challenge that is left out, and `standings` a total that is wrong. */
  readonly code: ChallengeFault['code'];
  readonly challengeId: string | null;
  readonly memberId: string | null;
  readonly detail: string;
}

type Deed<Event> = Event & { readonly at: string };

export interface SeriesVerdict {
  /**
   * `superseded` means that the host removed somebody from a challenge, and the totals had yet to follow. `withheld`
   * means that a challenge which counts is the host's alone to read, as a second chance is.
   */
  readonly status: ChallengeVerdict['status'] | 'withheld';
  readonly fault: SeriesFault | null;
  readonly seriesId: string | null;
  readonly title: string | null;
  /** What the winnings are in, as `rules.currency` gives it. */
  readonly currency: string;
  readonly period: string | null;
  /** That of the last fact of the series' log. */
  readonly version: number | null;
  /** Who signed that log. */
  readonly signed: Signer | null;
  /** How many challenges and entries passed. */
  readonly challenges: number;
  readonly entries: number;
  /** The period's challenges that are not counted yet, since they had not closed. */
  readonly uncounted: readonly { readonly challengeId: string; readonly number: number; readonly opensAt: string }[];
  /** As the entries' logs add up. Empty unless the series is sound. */
  readonly standings: readonly SeriesStanding[];
  readonly namesConfirmed: number;
  /** Whether the host or the operator was given any member's token, or any entry's. */
  readonly hostHeldTokens: boolean;
  /** What the host did to the series. A `ChallengeAdded` here is a second chance. */
  readonly rulings: readonly Deed<SeriesEvent>[];
  /** What the host did to the period's challenges. */
  readonly challengeRulings: readonly (ChallengeVerdict['rulings'][number] & { readonly number: number })[];
}
