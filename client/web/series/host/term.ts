// All that a class's screen shows, fetched together.
import type { Challenge } from '../../../../domain/challenge/schema.ts';
import type { Member } from '../../../../functions/api/series-replies.ts';
import type { Gradebook, SeriesHandle } from '../../../sdk/series.ts';
import { byName } from '../../../words/challenges.ts';

export interface Term {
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

export async function fetchTerm(host: SeriesHandle): Promise<Term> {
  const [series, members, challenges] = await Promise.all([host.refresh(), host.members(), allChallenges(host)]);
  const gradebook = await host.report();
  // Totals that are still of the version from before the gradebook was read cannot have changed under it.
  const { asOf } = await host.standings({ limit: 1 });
  const isUncounted = ({ id, status, replaces }: Challenge): boolean =>
    status === 'closing' || (status === 'closed' && !replaces && !gradebook.challenges.some((each) => each.id === id));
  const isAddingUp = asOf === null || asOf > series.version || challenges.some(isUncounted);
  return {
    members: byName(members),
    challenges,
    gradebook: { ...gradebook, members: byName(gradebook.members) },
    isAddingUp,
  };
}
