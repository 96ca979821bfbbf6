// Holds the standings that a series claims to those that its challenges add up to.
import { AuditFault, quote } from '../../audit/fault.ts';
import type { Fields } from '../../audit/loose.ts';
import { isNameConfirmed } from '../../challenge/audit/names.ts';
import { CHALLENGE_LIMITS } from '../../limits.ts';
import type { SeriesStanding } from '../schema.ts';
import type { Ranked } from '../totals.ts';
import type { SeriesFault } from './verdict.ts';

const FIGURES = ['played', 'solved', 'winnings', 'misses', 'seconds', 'rank'] as const;

export interface Confirmed {
  readonly standings: readonly SeriesStanding[];
  readonly namesConfirmed: number;
}

/** `nameHashes` has each member's name as it was last sealed. */
export function confirmStandings(
  rows: readonly Ranked[],
  claims: readonly Fields[],
  nameHashes: ReadonlyMap<string, string>,
): Confirmed | SeriesFault {
  const fault = (memberId: unknown, detail: string): SeriesFault => ({
    code: 'standings',
    challengeId: null,
    memberId: String(memberId).slice(0, 16),
    detail,
  });
  const left = new Map<unknown, Fields>();
  for (const claim of claims) {
    if (left.has(claim.memberId)) return fault(claim.memberId, 'The standings have this member twice.');
    left.set(claim.memberId, claim);
  }
  const standings: SeriesStanding[] = [];
  let namesConfirmed = 0;
  for (const row of rows) {
    const claim = left.get(row.memberId);
    if (claim === undefined) return fault(row.memberId, 'The standings leave this member out.');
    left.delete(row.memberId);
    const wrong = FIGURES.find((figure) => claim[figure] !== row[figure]);
    if (wrong)
      return fault(
        row.memberId,
        `The challenges give "${wrong}" as ${row[wrong]}, and the standings say ${quote(claim[wrong])}.`,
      );
    const isConfirmed = isNameConfirmed(claim, nameHashes.get(row.memberId) ?? null);
    if (isConfirmed instanceof AuditFault) return fault(row.memberId, isConfirmed.detail);
    namesConfirmed += Number(isConfirmed);
    standings.push({
      ...row,
      name: typeof claim.name === 'string' ? claim.name.slice(0, CHALLENGE_LIMITS.name * 6) : null,
    });
  }
  const [stranger] = left.values();
  return stranger
    ? fault(stranger.memberId, 'It is ranked, and no challenge counts for it.')
    : { standings, namesConfirmed };
}
