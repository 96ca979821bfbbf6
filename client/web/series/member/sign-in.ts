// How somebody comes to be a member in this browser: by their link, by their code, or by giving a name.
import { memberOfToken } from '../../../../domain/series/tokens.ts';
import { t } from '../../../../languages/t.ts';
import { FairwheelError, type SeriesHandle } from '../../../sdk/index.ts';
import { withoutAccount } from '../../backend.ts';
import { enterOnce } from '../../challenge/enter-once.ts';
import type { KeptMembership } from '../../kept/memberships.ts';
import { keepMembership, membersOf } from './memberships.ts';

const REFUSALS: Readonly<Record<string, string>> = {
  'needs-series-token': t(
    'This sign-in has stopped working. The host may have given you a new code: type that one, or ask them for it.',
  ),
  'member-gone': t('The host has removed you from this series.'),
  'no-such-member-code': t(
    'Nobody has this code. Check it against your slip: it may be mistyped, or have been replaced.',
  ),
  'no-such-series': t('This series is no longer on the server.'),
};

/** Why a member's token or code will never work. Null for a failure that may pass. */
export function whyRefused(error: unknown): string | null {
  return (error instanceof FairwheelError && REFUSALS[error.reason ?? '']) || null;
}

/** Never as the account, which would make a pupil at the teacher's computer the host. */
export function openAsMember({ seriesId, token }: Pick<KeptMembership, 'seriesId' | 'token'>): Promise<SeriesHandle> {
  return withoutAccount().series(seriesId, { token });
}

/** Nothing is kept until the server has taken the secret, so an old slip cannot displace a new one. */
export async function signIn(tokenOrCode: string): Promise<KeptMembership> {
  const claim = memberOfToken(tokenOrCode);
  if (claim === null) {
    const { series, memberId, name } = await withoutAccount().signIn(tokenOrCode);
    return kept(series, { memberId, name, token: series.token ?? '' });
  }
  const series = await openAsMember({ ...claim, token: tokenOrCode });
  return kept(series, { ...(await series.me({ limit: 1 })).member, token: tokenOrCode });
}

export function join(series: SeriesHandle, name: string): Promise<KeptMembership> {
  return enterOnce({ id: series.id, name, kept: membersOf(series.id) }, async (idempotencyKey) =>
    kept(series, await series.addMember({ name, idempotencyKey })),
  );
}

function kept(
  { series }: SeriesHandle,
  { memberId, name, token }: Pick<KeptMembership, 'memberId' | 'name' | 'token'>,
): KeptMembership {
  const member = { seriesId: series.id, title: series.title, memberId, name, token };
  keepMembership(member);
  return member;
}
