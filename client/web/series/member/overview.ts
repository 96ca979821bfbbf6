// What a member's screen shows: each challenge beside what they made of it.
import type { Challenge, MemberResult, Series, SeriesHandle } from '../../../sdk/index.ts';

type Me = Awaited<ReturnType<SeriesHandle['me']>>;

export interface Assignment {
  readonly challenge: Challenge;
  /** Their entry, until the challenge is counted. */
  readonly entry: Me['entries'][number] | undefined;
  readonly result: MemberResult | undefined;
}

export interface Overview extends Pick<Me, 'member' | 'streak' | 'bestStreak'> {
  readonly series: Series;
  /** The newest first. */
  readonly assignments: readonly Assignment[];
  readonly hasMore: boolean;
}

export const CHALLENGES_A_PAGE = 10;

/** The newest `pages` of its challenges, and any older one that is still open. */
export async function overviewOf(handle: SeriesHandle, pages: number): Promise<Overview> {
  const { series } = handle;
  const [{ challenges, hasMore }, me] = await Promise.all([newest(handle, pages), handle.me()]);
  const older = series.open.filter((id) => !challenges.some((each) => each.id === id));
  for (const { challenge } of await Promise.all(older.map((id) => handle.challenge(id)))) challenges.push(challenge);
  // A second chance that has closed shows in its original's result.
  const shown = challenges.filter(({ replaces, status }) => !replaces || status !== 'closed');
  const oldest = Math.min(...shown.map(({ number = 1 }) => number));
  const results = [...me.results];
  for (let after = me.next; after !== null && Number(after) > oldest; ) {
    const page = await handle.me({ after });
    results.push(...page.results);
    after = page.next;
  }
  const assignments = shown.map((challenge) => ({
    challenge,
    entry: me.entries.find(({ challengeId }) => challengeId === challenge.id),
    result: results.find(({ challengeId }) => challengeId === challenge.id),
  }));
  return { series, member: me.member, streak: me.streak, bestStreak: me.bestStreak, assignments, hasMore };
}

async function newest(handle: SeriesHandle, pages: number): Promise<{ challenges: Challenge[]; hasMore: boolean }> {
  let page = await handle.challenges({ limit: CHALLENGES_A_PAGE });
  const challenges = [...page.challenges];
  for (let read = 1; read < pages && page.next !== null; read++) {
    page = await handle.challenges({ limit: CHALLENGES_A_PAGE, after: page.next });
    challenges.push(...page.challenges);
  }
  return { challenges, hasMore: page.next !== null };
}
