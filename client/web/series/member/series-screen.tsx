import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { redirect } from '../../address.ts';
import { Waiting } from '../../parts/page.tsx';
import { CheckSeries } from './check.tsx';
import { MemberScreen } from './member-screen.tsx';
import { addressOf, membersOf, useMemberships } from './memberships.ts';
import { SeriesDoor } from './series-door.tsx';
import { MemberSignIn } from './sign-in-screen.tsx';

/** `view` is `check`, `who`, or a member's id. An address names its member, so that no tab turns into another's. */
export function SeriesScreen({ id, view }: { readonly id: string; readonly view: string | undefined }): VNode {
  const member = useMemberships().find(({ seriesId, memberId }) => seriesId === id && memberId === view);
  if (id === 'sign-in') return <MemberSignIn />;
  if (view === 'check') return <CheckSeries id={id} />;
  if (member) return <MemberScreen key={member.token} member={member} />;
  return view ? <SeriesDoor id={id} /> : <Arriving id={id} />;
}

/** A device's only member is not asked who they are. */
function Arriving({ id }: { readonly id: string }): VNode {
  const [[first, second]] = useState(() => membersOf(id));
  const only = second ? undefined : first;
  useEffect(() => only && redirect(addressOf(only)), [only]);
  return only ? <Waiting loaded={{ status: 'loading' }} /> : <SeriesDoor id={id} />;
}
