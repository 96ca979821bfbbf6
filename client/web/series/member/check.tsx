// The check of a period of a series, in this browser.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../languages/t.ts';
import type { SeriesHandle, SeriesVerdict } from '../../../sdk/index.ts';
import { describeSeriesVerdict } from '../../../words/series-verdict.ts';
import { href } from '../../address.ts';
import { FindingText } from '../../challenge/finding-text.tsx';
import { Failure } from '../../parts/forms.tsx';
import { Page, Waiting } from '../../parts/page.tsx';
import { useLoad } from '../../parts/use-load.ts';
import { useTask } from '../../parts/use-task.ts';
import { openSeries } from '../host/hosting.ts';
import { membersOf } from './memberships.ts';
import { periodOf, SpanField, usualSpan } from './periods.tsx';
import { openAsMember, whyRefused } from './sign-in.ts';

const NOT_BEGUN = { challenges: 0, of: 0, entries: 0 };

/** As its host if this browser is that, or else as a member, or else as anybody. */
async function openAsReader(id: string): Promise<SeriesHandle> {
  const open = await openSeries(id);
  if (open.role === 'host') return open;
  for (const member of membersOf(open.id)) {
    const own = await openAsMember(member).catch((error) => (whyRefused(error) ? null : Promise.reject(error)));
    if (own) return own;
  }
  return open;
}

export function CheckSeries({ id }: { readonly id: string }): VNode {
  const loaded = useLoad(() => openAsReader(id));
  if (loaded.status !== 'ready') return <Waiting loaded={loaded} />;
  const { series, role } = loaded.value;
  return (
    <Page title={t('Check the standings')} layout="challenge narrow">
      <h2 class="title">
        <bdi>{series.title}</bdi>
      </h2>
      {series.leaderboard || role === 'host' ? (
        <Checking handle={loaded.value} />
      ) : (
        <p>{t('Only its host sees the standings, and can check them.')}</p>
      )}
      <a href={role === 'host' ? href('series', series.id, 'host') : href('series', series.id)}>
        {t('Back to the series')}
      </a>
    </Page>
  );
}

function Checking({ handle }: { readonly handle: SeriesHandle }): VNode {
  const task = useTask();
  const [span, setSpan] = useState(usualSpan(handle.series));
  const [{ challenges, of, entries }, onProgress] = useState(NOT_BEGUN);
  const [verdict, setVerdict] = useState<SeriesVerdict | null>(null);
  const period = periodOf(span, handle.series);
  const check = (): void =>
    task.run(() => {
      setVerdict(null);
      onProgress(NOT_BEGUN);
      return handle.verify({ period, onProgress });
    }, setVerdict);
  return (
    <>
      <p>
        {t(
          'This browser replays every entry of the period, and adds the standings up again. A large series takes a while.',
        )}
      </p>
      {!task.busy && (
        <SpanField
          span={span}
          onChange={(chosen) => {
            setSpan(chosen);
            setVerdict(null);
          }}
        />
      )}
      <button type="button" class="primary" aria-busy={task.busy} onClick={check}>
        {t('Check [[button: verify the standings]]')}
      </button>
      {task.busy && (
        <div>
          <progress aria-label={t('Challenges checked [[a progress bar]]')} max={Math.max(1, of)} value={challenges} />
          <p class="aside">
            {of === 0
              ? t('Reading the series…')
              : t(
                  '{done, number} of {count, plural, one {# challenge} other {# challenges}}, and {entries, plural, one {# entry} other {# entries}} so far. [[have been checked]]',
                  { done: challenges, count: of, entries },
                )}
          </p>
        </div>
      )}
      <Failure text={task.failure} />
      {verdict && <Finding verdict={verdict} />}
    </>
  );
}

/** Green is only for a log that this server signed. */
function Finding({ verdict }: { readonly verdict: SeriesVerdict }): VNode {
  const { status, signed } = verdict;
  const { lines, ...finding } = describeSeriesVerdict(verdict);
  return (
    <div class={`verdict series-verdict ${status === 'sound' && !signed?.trusted ? 'unsigned' : status}`} role="status">
      <FindingText {...finding} />
      {lines.map((line, at) => (
        <p key={at}>{line}</p>
      ))}
    </div>
  );
}
