import type { VNode } from 'preact';
import { rich, t } from '../../../../languages/t.ts';
import { MemberName } from './member-name.tsx';
import { addressOf, useMemberships } from './memberships.ts';

/** On the home screen: each member who is signed in here. */
export function OwnSeries(): VNode {
  return (
    <nav class="row" aria-label={t('Signed in here')}>
      {useMemberships().map((member) => (
        <a key={member.token} class="button primary kept-entry" href={addressOf(member)}>
          <bdi>{member.title}</bdi>{' '}
          <small>
            {rich('as {name} [[under the title of a class: who is signed in to it]]', {
              name: <MemberName member={member} />,
            })}
          </small>
        </a>
      ))}
    </nav>
  );
}
