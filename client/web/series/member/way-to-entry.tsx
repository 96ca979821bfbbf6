import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { rich, t } from '../../../../languages/t.ts';
import type { Challenge } from '../../../sdk/index.ts';
import { href, redirect } from '../../address.ts';
import { codeOf } from '../../backend.ts';
import type { KeptMembership } from '../../kept/memberships.ts';
import { Failure } from '../../parts/forms.tsx';
import { CardPage, Waiting } from '../../parts/page.tsx';
import { entryOf } from './games.ts';
import { MemberName } from './member-name.tsx';
import { addressOf, membersOf } from './memberships.ts';
import { SignInToPlay } from './sign-in-to-play.tsx';
import { useGoing } from './use-going.ts';

const REFUSED = ['unauthorized', 'forbidden', 'not-allowed-now'];

/** Where they cannot play it, their own screen says how things stand. */
async function placeOf(member: KeptMembership, { id, status }: Challenge): Promise<string> {
  if (status !== 'open') return addressOf(member);
  return entryOf(member, id).catch((error) =>
    REFUSED.includes(codeOf(error) ?? '') ? addressOf(member) : Promise.reject(error),
  );
}

/** Where the link of a series' challenge leads: a member to their entry, and anybody else to the series. */
export function WayToEntry({
  challenge,
  seriesId,
}: {
  readonly challenge: Challenge;
  readonly seriesId: string;
}): VNode {
  const [members] = useState(() => membersOf(seriesId));
  const going = useGoing(redirect);
  const asksForCode = members.length === 0 && challenge.pace === 'host' && challenge.status === 'open';
  useEffect(() => {
    if (asksForCode) return;
    const [first, second] = members;
    if (!first) redirect(href('series', seriesId));
    else if (!second) going.to(() => placeOf(first, challenge));
  }, []);
  if (asksForCode)
    return <SignInToPlay challenge={challenge} seriesId={seriesId} placeOf={(member) => placeOf(member, challenge)} />;
  if (members.length < 2 && !going.failure) return <Waiting loaded={{ status: 'loading' }} />;
  return (
    <CardPage title={t('Who is playing?')}>
      <h2 class="title">
        <bdi>{challenge.title}</bdi>
      </h2>
      {members.map((member) => (
        <button
          key={member.memberId}
          type="button"
          class="primary member-choice"
          aria-busy={going.busy}
          onClick={() => going.to(() => placeOf(member, challenge))}
        >
          <span>{rich('Go on as {name}', { name: <MemberName member={member} /> })}</span>
        </button>
      ))}
      <Failure text={going.failure} />
      <a href={href('series', seriesId, 'who')}>{t('I am somebody else')}</a>
    </CardPage>
  );
}
