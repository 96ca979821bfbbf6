// What a host does once in a series' life: keep its key, end it, and erase its names.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasCode } from '../../../sdk/errors.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { localTime } from '../../../words/challenges.ts';
import { CopyHostKey } from '../../host/host-key.tsx';
import { isUnsaved } from '../../kept/store.ts';
import { Failure } from '../../parts/forms.tsx';
import { useTask } from '../../parts/use-task.ts';
import { useWarning, type Warning } from '../../parts/use-warning.tsx';

const END: Warning = {
  title: 'End the series?',
  text: 'It will have no more challenges or members, and cannot be started again. What is open runs to its closing time, and the marks stay.',
  anyway: 'End it for good',
};

const ERASE: Warning = {
  title: 'Erase every name?',
  text: 'Everybody becomes "Anonymous" and loses their ref, here and in every challenge. This cannot be undone, so download any marks first. The standings can still be checked.',
  anyway: 'Erase them for good',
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
    <section class="stack wide" aria-label="The whole series">
      {isUnsaved('challenges') && host.token && (
        <p class="doubt">This browser cannot save. Copy the host key, and keep it.</p>
      )}
      {endsAt && status !== 'ended' && (
        <p class="aside">
          This server keeps games for a limited time, so its last challenge must close by {localTime(endsAt)}.
        </p>
      )}
      <div class="row">
        {host.token && <CopyHostKey token={host.token} />}
        {status !== 'ended' &&
          button('End the series', END, () => host.end().catch(unlessEnded), 'The series has ended.')}
        {button('Erase the names', ERASE, () => host.erase(), 'The names are erased.')}
      </div>
      <Failure text={task.failure} />
      <p role="status">{said}</p>
      {warner.dialog}
    </section>
  );
}
