// A series as one of its members sees it.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { rich, t } from '../../../../languages/t.ts';
import type { SeriesHandle } from '../../../sdk/index.ts';
import { shownName } from '../../../words/entries.ts';
import { href } from '../../address.ts';
import { usePolled } from '../../challenge/use-polled.ts';
import { CodeForm } from '../../game/code-form.tsx';
import type { KeptMembership } from '../../kept/memberships.ts';
import { Failure } from '../../parts/forms.tsx';
import { CardPage, Page } from '../../parts/page.tsx';
import { Current, Earlier } from './assignments.tsx';
import { noteMember } from './memberships.ts';
import { NextPuzzle } from './next-puzzle.tsx';
import { type Overview, overviewOf } from './overview.ts';
import { msUntilChange, msUntilGlance, serverNow } from './pacing.ts';
import { openAsMember, whyRefused } from './sign-in.ts';
import { SeriesStandings } from './standings.tsx';
import { leave, ThisDevice } from './this-device.tsx';
import { kindOf } from './words.ts';

interface Seen {
  readonly handle: SeriesHandle;
  readonly overview: Overview;
  readonly pages: number;
}

async function look(member: KeptMembership, pages: number): Promise<Seen> {
  const handle = await openAsMember(member);
  const overview = await overviewOf(handle, pages);
  noteMember(member.token, overview.member);
  return { handle, overview, pages };
}

/** One small request, where a look takes three. Its failure is left for the next look to report. */
function useGlance(seen: Seen | null, onChange: () => void): void {
  useEffect(() => {
    const wait = seen && msUntilGlance(seen.overview.series);
    if (!seen || !wait) return undefined;
    const glance = async (): Promise<void> => {
      if (!document.hidden && (await seen.handle.refresh()).open.join() !== seen.overview.series.open.join())
        onChange();
    };
    const timer = setInterval(() => glance().catch(() => {}), wait);
    return () => clearInterval(timer);
  }, [seen]);
}

export function MemberScreen({ member }: { readonly member: KeptMembership }): VNode {
  const [pages, setPages] = useState(1);
  const { value, failure, again } = usePolled(
    () => look(member, pages).catch((error) => whyRefused(error) ?? Promise.reject(error)),
    (seen) => (typeof seen === 'string' ? null : msUntilChange(seen.overview, serverNow(seen.handle))),
  );
  useGlance(typeof value === 'string' ? null : value, again);
  if (typeof value === 'string') return <Refused member={member} why={value} />;
  const overview = value?.overview;
  const showMore = (): void => {
    setPages((value?.pages ?? 0) + 1);
    again();
  };
  return (
    <Page title={overview ? kindOf(overview.series) : t('Series [[heading]]')} layout="challenge narrow">
      <div class="card assignment">
        <h2 class="title">
          <bdi>{member.title}</bdi>
        </h2>
        <p class="whose">
          {rich('Signed in as {name}', {
            name: (
              <b>
                <bdi>{shownName(member.name)}</bdi>
              </b>
            ),
          })}
        </p>
        {value && overview?.series.schedule && (
          <>
            <p class="rank">
              {t('Your streak is {count}. [[days or weeks in a row]]', { count: overview.streak })}{' '}
              {overview.bestStreak > overview.streak && (
                <small>{t('Your best is {count}. [[the longest streak]]', { count: overview.bestStreak })}</small>
              )}
            </p>
            <NextPuzzle handle={value.handle} />
          </>
        )}
        <ThisDevice member={member} code={overview?.member.code} hasNoSlip={overview?.series.invited === false} />
      </div>
      <Failure text={failure} />
      {!value && !failure && <p role="status">{t('Loading…')}</p>}
      {value && (
        <>
          <Current member={member} overview={value.overview} />
          {value.overview.series.schedule && <SeriesStandings series={value.handle} />}
          <Earlier member={member} overview={value.overview}>
            {value.overview.hasMore && (
              <button type="button" class="quiet" aria-busy={pages > value.pages} onClick={showMore}>
                {t('Show earlier ones [[challenges]]')}
              </button>
            )}
          </Earlier>
          {!value.overview.series.schedule && <SeriesStandings series={value.handle} />}
        </>
      )}
      <p class="links">
        <a href={href('series', member.seriesId, 'host')}>{t('I am the host')}</a>
      </p>
    </Page>
  );
}

function Refused({ member, why }: { readonly member: KeptMembership; readonly why: string }): VNode {
  return (
    <CardPage title={t('Not signed in')}>
      <p class="whose">
        {rich('{name}, in {title} [[a member, and their class or series]]', {
          name: (
            <b>
              <bdi>{shownName(member.name)}</bdi>
            </b>
          ),
          title: <bdi>{member.title}</bdi>,
        })}
      </p>
      <p role="alert">{why}</p>
      <CodeForm label={t('A new code')} action={t('Sign in [[button]]')} />
      <button type="button" class="quiet" onClick={() => leave(member)}>
        {t('Sign out of this device')}
      </button>
    </CardPage>
  );
}
