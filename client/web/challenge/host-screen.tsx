import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { roundsOf } from '../../../domain/challenge/rounds.ts';
import type { EntrantReport } from '../../../domain/challenge/schema.ts';
import { t } from '../../../languages/t.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { statusWords } from '../../words/challenges.ts';
import { ENTERING_TWICE, takesStrangers, whatFairMeans } from '../../words/hosting.ts';
import { KeyNotice } from '../account/notices.tsx';
import { href } from '../address.ts';
import { CopyHostKey } from '../host/host-key.tsx';
import { isUnsaved } from '../kept/store.ts';
import { Confirm, Copy, Failure, Form } from '../parts/forms.tsx';
import { Invite } from '../parts/invite.tsx';
import { Page } from '../parts/page.tsx';
import { Qr } from '../parts/qr.tsx';
import { useTask } from '../parts/use-task.ts';
import { EntrantDialog, isOn, RemoveDialog } from './entrant-dialogs.tsx';
import { forOthers, Invitations } from './invitations.tsx';
import { Progress } from './progress.tsx';
import { Standings } from './standings.tsx';
import { StrangersLimit } from './strangers.tsx';
import { onOwnClock, TimeField, timeIn } from './times.tsx';
import { usePolled } from './use-polled.ts';

/** The report has a row for every entrant, so a larger challenge is asked less often. */
const REPORT_MS = { least: 4_000, anEntrant: 100 } as const;

export function HostScreen({ host }: { readonly host: ChallengeHandle }): VNode {
  const task = useTask();
  const [chosen, setChosen] = useState<EntrantReport | null>(null);
  const [removing, setRemoving] = useState<readonly EntrantReport[] | null>(null);
  const { value, failure, again } = usePolled(
    async () => ({ challenge: await host.refresh(), report: await host.report() }),
    ({ challenge: { status, entrants } }) =>
      status === 'closed'
        ? null
        : status === 'closing'
          ? 1_000 + entrants * 10
          : Math.max(REPORT_MS.least, entrants * REPORT_MS.anEntrant),
  );
  const { challenge } = host;
  const { id, title, code, status, version, closesAt, seriesId } = challenge;
  const isOpenToAll = isOn(challenge) && !seriesId && takesStrangers(challenge);
  const closeDialog = (): void => {
    setChosen(null);
    setRemoving(null);
    again();
  };
  const rule = (work: () => Promise<unknown>): void => task.run(() => work().then(again));
  return (
    <Page
      title={title}
      layout="challenge hosting"
      tools={
        <a class="button quiet" href={href('challenge', id, 'board')} target="_blank" rel="noopener">
          {t('Projector [[button that opens the screen for a projector]]')}
        </a>
      }
    >
      <KeyNotice />
      <section class="stack" aria-label={t('The challenge')}>
        {seriesId && (
          <a class="button" href={href('series', seriesId, 'host')}>
            {t('Back to the series')}
          </a>
        )}
        {challenge.replaces && <p>{t('This is a second chance, for those whom you gave it.')}</p>}
        {isOpenToAll && <Invite qr={Qr} verb="Enter" code={code} address={href('challenge', id)} />}
        <p role="status">
          {t('{count, plural, one {# puzzle} other {# puzzles}}.', { count: roundsOf(challenge) })}{' '}
          {statusWords(challenge)}
        </p>
        {isUnsaved('challenges') && host.token && (
          <p class="doubt">{t('This browser cannot save. Copy the host key, and keep it.')}</p>
        )}
        <div class="row">
          <Copy
            label={t('Copy the link')}
            done={t('Link copied')}
            text={forOthers(seriesId ? href('series', seriesId) : host.link)}
          />
          {host.token && <CopyHostKey token={host.token} />}
          {isOn(challenge) && (
            <Confirm label={t('Close now [[a challenge, as a verb]]')} onConfirm={() => rule(() => host.close())} />
          )}
        </div>
        {isOn(challenge) && (
          <ClosingTime key={closesAt} closesAt={closesAt} onMove={(time) => rule(() => host.move(time))} />
        )}
        <Failure text={task.failure ?? failure} />
        {isOn(challenge) && !seriesId && (
          <>
            <StrangersLimit host={host} onChanged={again} />
            <Invitations host={host} entrants={value?.report.entrants ?? []} onChanged={again} />
          </>
        )}
        <p class="aside">
          {t('This screen shows the answers, so use Projector in front of a class.')} {isOpenToAll && ENTERING_TWICE}{' '}
          {isOn(challenge) && whatFairMeans(challenge)}
        </p>
      </section>
      <Standings key={`${status} ${version}`} handle={host} />
      {value && <Progress challenge={challenge} report={value.report} onChoose={setChosen} onRemove={setRemoving} />}
      {chosen && <EntrantDialog host={host} entrant={chosen} onClose={closeDialog} />}
      {removing && <RemoveDialog host={host} entrants={removing} onClose={closeDialog} />}
    </Page>
  );
}

function ClosingTime({
  closesAt,
  onMove,
}: {
  readonly closesAt: string;
  readonly onMove: (time: string) => void;
}): VNode {
  const [closes, setCloses] = useState(onOwnClock(new Date(closesAt)));
  return (
    <Form class="row" onSubmit={() => onMove(timeIn(closes))}>
      <TimeField
        label={t('Closes [[label of a date and time field]]')}
        isRequired
        value={closes}
        onChange={setCloses}
      />
      <button type="submit">{t('Move the closing time')}</button>
    </Form>
  );
}
