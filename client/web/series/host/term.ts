// All that a class's screen shows, fetched together.
import type { Challenge } from '../../../../domain/challenge/schema.ts';
import type { Member } from '../../../../functions/api/series-replies.ts';
import type { Gradebook, SeriesHandle } from '../../../sdk/series.ts';
import { byName } from '../../../words/challenges.ts';

export interface Term {
  /** That of the series' log when this was read. */
  readonly version: number;
  /** By name. */
  readonly members: readonly Member[];
  /** The newest first, second chances among them. */
  readonly challenges: readonly Challenge[];
  readonly gradebook: Gradebook;
  /** A challenge has closed, and the gradebook does not have all its marks yet. */
  readonly isAddingUp: boolean;
}

const CHALLENGES_A_PAGE = 50;

async function allChallenges(host: SeriesHandle, after?: string): Promise<readonly Challenge[]> {
  const { challenges, next } = await host.challenges({ limit: CHALLENGES_A_PAGE, after });
  return next === null ? challenges : [...challenges, ...(await allChallenges(host, next))];
}

/** Members and marks are dear to read, so those of the `last` serve while nothing has happened that could change them. */
export async function fetchTerm(host: SeriesHandle, last: Term | null): Promise<Term> {
  const [series, challenges] = await Promise.all([host.refresh(), allChallenges(host)]);
  const isUncounted = ({ id, status, replaces }: Challenge, gradebook: Gradebook): boolean =>
    status === 'closing' || (status === 'closed' && !replaces && !gradebook.challenges.some((each) => each.id === id));
  const isSame = last?.version === series.version && last.members.length === series.members;
  if (isSame && !last.isAddingUp)
    return { ...last, challenges, isAddingUp: challenges.some((each) => isUncounted(each, last.gradebook)) };
  const [members, gradebook] = await Promise.all([host.members(), host.report()]);
  // Totals that are still of the version from before the gradebook was read cannot have changed under it.
  const { asOf } = await host.standings({ limit: 1 });
  return {
    version: series.version,
    members: byName(members),
    challenges,
    gradebook: { ...gradebook, members: byName(gradebook.members) },
    isAddingUp: asOf === null || asOf > series.version || challenges.some((each) => isUncounted(each, gradebook)),
  };
}
