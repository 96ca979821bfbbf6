// What a host does once in a series' life: keep its key, end it, and erase its names.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../languages/t.ts';
import { hasCode } from '../../../sdk/errors.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { localTime } from '../../../words/challenges.ts';
import { ERASED_NAME } from '../../../words/entries.ts';
import { CopyHostKey } from '../../host/host-key.tsx';
import { isUnsaved } from '../../kept/store.ts';
import { Failure } from '../../parts/forms.tsx';
import { useTask } from '../../parts/use-task.ts';
import { useWarning, type Warning } from '../../parts/use-warning.tsx';

const END: Warning = {
  title: t('End the series?'),
  text: t(
    'It will have no more challenges or members, and cannot be started again. What is open runs to its closing time, and the marks stay.',
  ),
  anyway: t('End it for good [[the series]]'),
};

const ERASE: Warning = {
  title: t('Erase every name?'),
  text: t(
    'Everybody becomes "{anonymous}" and loses their ref, here and in every challenge. This cannot be undone, so download any marks first. The standings can still be checked.',
    { anonymous: ERASED_NAME },
  ),
  anyway: t('Erase them for good [[the names]]'),
};

/** An earlier press whose reply was lost may have done it already. */
function unlessEnded(error: unknown): void {
  if (!(hasCode(error, 'not-allowed-now') && error.reason === 'series-ended')) throw error;
}

export function Upkeep({ host, onChanged }: { readonly host: SeriesHandle; readonly onChanged: () => void }): VNode {
  const { status, endsAt } = host.series;
  const task = useTask();
  const warner = useWarning();
  const [said, setSaid] = useState('');
  const button = (label: string, warning: Warning, work: () => Promise<unknown>, done: string): VNode => (
    <button
      type="button"
      class="quiet"
      aria-busy={task.busy}
      onClick={() =>
        warner.before(warning, () =>
          task.run(
            () => work().finally(onChanged),
            () => setSaid(done),
          ),
        )
      }
    >
      {label}
    </button>
  );
  return (
    <section class="stack wide" aria-label={t('The whole series')}>
      {isUnsaved('challenges') && host.token && (
        <p class="doubt">{t('This browser cannot save. Copy the host key, and keep it.')}</p>
      )}
      {endsAt && status !== 'ended' && (
        <p class="aside">
          {t(
            'This server keeps games for a limited time, so its last challenge must close by {when}. [[the last of the series]]',
            { when: localTime(endsAt) },
          )}
        </p>
      )}
      <div class="row">
        {host.token && <CopyHostKey token={host.token} />}
        {status !== 'ended' &&
          button(t('End the series'), END, () => host.end().catch(unlessEnded), t('The series has ended.'))}
        {button(t('Erase the names'), ERASE, () => host.erase(), t('The names are erased.'))}
      </div>
      <Failure text={task.failure} />
      <p role="status">{said}</p>
      {warner.dialog}
    </section>
  );
}
