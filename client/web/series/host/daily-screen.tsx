import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Series } from '../../../../domain/series/schema.ts';
import { LOCALE } from '../../../../languages/locale.ts';
import { t } from '../../../../languages/t.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { localTime } from '../../../words/challenges.ts';
import { KeyNotice } from '../../account/notices.tsx';
import { href } from '../../address.ts';
import { forOthers } from '../../challenge/invitations.tsx';
import { usePolled } from '../../challenge/use-polled.ts';
import { Copy, Failure } from '../../parts/forms.tsx';
import { Invite } from '../../parts/invite.tsx';
import { Page } from '../../parts/page.tsx';
import { Qr } from '../../parts/qr.tsx';
import { SeriesStandings } from '../member/standings.tsx';
import { Bank } from './bank.tsx';
import { ChallengeList } from './challenge-list.tsx';
import { Players } from './players.tsx';
import { Upkeep } from './upkeep.tsx';

const POLL_MS = 20_000;
const DAYS_SHOWN = 14;

function scheduleWords({ every, at }: NonNullable<Series['schedule']>, timeZone: string): string {
  const time = new Date(`1970-01-01T${at}Z`).toLocaleTimeString(LOCALE, { timeStyle: 'short', timeZone: 'UTC' });
  const zone = timeZone.replaceAll('_', ' ');
  return every === 'day'
    ? t('A new puzzle each day at {time}, {zone} time. [[a zone such as Europe/Berlin]]', { time, zone })
    : t('A new puzzle each week at {time}, {zone} time. [[a zone such as Europe/Berlin]]', { time, zone });
}

export function DailyScreen({ host }: { readonly host: SeriesHandle }): VNode {
  const [showsPlayers, setShowsPlayers] = useState(false);
  const { value, failure, again } = usePolled(
    () => host.refresh().then(() => host.challenges({ limit: DAYS_SHOWN })),
    () => POLL_MS,
  );
  const { id, title, code, status, schedule, timeZone, nextAt, members } = host.series;
  return (
    <Page title={title} layout="challenge hosting">
      <KeyNotice />
      <section class="stack" aria-label={t('The link')}>
        <Invite qr={Qr} verb="Play" code={code} address={href('series', id)} />
        <p role="status">
          {status === 'ended'
            ? t('It has ended. [[a class or a daily puzzle]]')
            : schedule && scheduleWords(schedule, timeZone)}{' '}
          {nextAt && t('The next opens on {when}. [[puzzle; a date with its time]]', { when: localTime(nextAt) })}
        </p>
        <div class="row">
          <Copy label={t('Copy the link')} done={t('Link copied')} text={forOthers(host.link)} />
          <a class="button" href={href('series', id)}>
            {t('See it as a player')}
          </a>
        </div>
        <Failure text={failure} />
        {status !== 'ended' && <Bank host={host} onChanged={again} />}
      </section>
      <section class="stack" aria-label={t('How it is going')}>
        <SeriesStandings series={host} />
        <ChallengeList heading={t('The latest puzzles')} challenges={value?.challenges ?? []} />
        <details class="more" onToggle={({ currentTarget }) => setShowsPlayers(currentTarget.open)}>
          <summary>{t('{count, plural, one {# player} other {# players}}', { count: members })}</summary>
          {showsPlayers && <Players host={host} onChanged={again} />}
        </details>
      </section>
      <Upkeep host={host} onChanged={again} />
    </Page>
  );
}
