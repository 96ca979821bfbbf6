import type { VNode } from 'preact';
import { MemberName } from './member-name.tsx';
import { addressOf, useMemberships } from './memberships.ts';

/** On the home screen: each member who is signed in here. */
export function OwnSeries(): VNode {
  return (
    <nav class="row" aria-label="Signed in here">
      {useMemberships().map((member) => (
        <a key={member.token} class="button primary kept-entry" href={addressOf(member)}>
          <bdi>{member.title}</bdi>{' '}
          <small>
            as <MemberName member={member} />
          </small>
        </a>
      ))}
    </nav>
  );
}
