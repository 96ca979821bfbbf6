// What somebody sees of a series before this browser knows which member they are.

import type { VNode } from 'preact';
import { CHALLENGE_LIMITS } from '../../../../domain/limits.ts';
import { rich, t } from '../../../../languages/t.ts';
import type { SeriesHandle } from '../../../sdk/index.ts';
import { href } from '../../address.ts';
import { withoutAccount } from '../../backend.ts';
import { CodeForm } from '../../game/code-form.tsx';
import type { KeptMembership } from '../../kept/memberships.ts';
import { Failure, Form } from '../../parts/forms.tsx';
import { NameField } from '../../parts/name-field.tsx';
import { Page, Waiting } from '../../parts/page.tsx';
import { useLoad } from '../../parts/use-load.ts';
import { MemberName } from './member-name.tsx';
import { addressOf, useMemberships } from './memberships.ts';
import { join } from './sign-in.ts';
import { SeriesStandings } from './standings.tsx';
import { useGoing } from './use-going.ts';
import { kindOf } from './words.ts';

export function SeriesDoor({ id }: { readonly id: string }): VNode {
  const loaded = useLoad(() => withoutAccount().series(id));
  const memberships = useMemberships();
  if (loaded.status !== 'ready') return <Waiting loaded={loaded} />;
  const handle = loaded.value;
  const { series } = handle;
  const members = memberships.filter(({ seriesId }) => seriesId === series.id);
  const canJoin = !series.invited && series.status !== 'ended';
  return (
    <Page title={kindOf(series)} layout="challenge narrow">
      <div class="card">
        <h2 class="title">
          <bdi>{series.title}</bdi>
        </h2>
        {series.status === 'ended' && <p>{t('It has ended. [[a class or a daily puzzle]]')}</p>}
        {members.map((member) => (
          <a key={member.memberId} class="button primary kept-entry" href={addressOf(member)}>
            <span>{rich('Go on as {name}', { name: <MemberName member={member} /> })}</span>
          </a>
        ))}
        {canJoin && <Join handle={handle} members={members} />}
        {series.invited && <p>{t('To sign in, scan your slip or type its code. If you have none, ask the host.')}</p>}
        <CodeForm
          label={series.invited ? t('Your code') : t('Played before? Your code')}
          action={t('Sign in [[button]]')}
        />
      </div>
      {!series.invited && series.leaderboard && <SeriesStandings series={handle} />}
      <p class="links">
        <a href={href('series', series.id, 'host')}>{t('I am the host')}</a>
      </p>
    </Page>
  );
}

function Join({ handle, members }: { readonly handle: SeriesHandle; readonly members: KeptMembership[] }): VNode {
  const going = useGoing();
  const isAnother = members.length > 0;
  return (
    <Form class="stack" onSubmit={(field) => going.to(() => join(handle, field('name')).then(addressOf))}>
      <NameField another={isAnother && t('Or join as somebody else')} most={CHALLENGE_LIMITS.name} />
      <Failure text={going.failure} />
      <button type="submit" class={isAnother ? '' : 'primary huge'} aria-busy={going.busy}>
        {t('Join [[button]]')}
      </button>
      {handle.series.leaderboard && <p class="aside">{t('Anybody can see your name in the standings.')}</p>}
    </Form>
  );
}
