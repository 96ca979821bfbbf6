import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { localTime } from '../../../words/challenges.ts';
import { counted } from '../../../words/wording.ts';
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
      <section class="stack" aria-label="The link">
        <Invite qr={Qr} verb="Play" code={code} address={href('series', id)} />
        <p role="status">
          {status === 'ended'
            ? 'It has ended.'
            : `A new puzzle each ${schedule?.every} at ${schedule?.at}, ${timeZone.replaceAll('_', ' ')} time.`}{' '}
          {nextAt && `The next opens on ${localTime(nextAt)}.`}
        </p>
        <div class="row">
          <Copy label="Copy the link" done="Link copied" text={forOthers(host.link)} />
          <a class="button" href={href('series', id)}>
            See it as a player
          </a>
        </div>
        <Failure text={failure} />
        {status !== 'ended' && <Bank host={host} onChanged={again} />}
      </section>
      <section class="stack" aria-label="How it is going">
        <SeriesStandings series={host} />
        <ChallengeList heading="The latest puzzles" challenges={value?.challenges ?? []} />
        <details class="more" onToggle={({ currentTarget }) => setShowsPlayers(currentTarget.open)}>
          <summary>{counted(members, 'player')}</summary>
          {showsPlayers && <Players host={host} onChanged={again} />}
        </details>
      </section>
      <Upkeep host={host} onChanged={again} />
    </Page>
  );
}
