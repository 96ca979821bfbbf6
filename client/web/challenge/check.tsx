// The check of a whole challenge, from this server or from a file.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { writeExport } from '../../../domain/audit/export.ts';
import type { ChallengeVerdict } from '../../../domain/challenge/audit/verdict.ts';
import { t } from '../../../languages/t.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { challengeFinding, hostsDeeds, namesWords } from '../../words/challenge-verdict.ts';
import { statusWords } from '../../words/challenges.ts';
import { shownName } from '../../words/entries.ts';
import { href } from '../address.ts';
import { download } from '../browser.ts';
import { Failure } from '../parts/forms.tsx';
import { Page, Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { useTask } from '../parts/use-task.ts';
import { FindingText } from './finding-text.tsx';
import { openAsReader } from './reading.ts';

const ROWS_SHOWN = 20;

/** Green is only for a seal that this server signed. */
function Finding({ verdict }: { readonly verdict: ChallengeVerdict }): VNode {
  const { status, signed } = verdict;
  const isVouched = signed?.trusted === true;
  return (
    <div class={`verdict ${status === 'sound' && !isVouched ? 'unsigned' : status}`} role="status">
      <FindingText {...challengeFinding(verdict)} />
      {status === 'sound' && (
        <>
          <p>
            {isVouched
              ? t('Sealed by this server, and checked in this browser.')
              : t('It has no seal by a key that this server lists, so anybody could have written it.')}{' '}
            {namesWords(verdict)}
          </p>
          <p>
            {t('The host: [[a label, before a list of what the host did]]')} {hostsDeeds(verdict).join(' ')}
          </p>
        </>
      )}
    </div>
  );
}

/** For a challenge that has closed. */
export function CheckStandings({ handle }: { readonly handle: ChallengeHandle }): VNode {
  const task = useTask();
  const [done, onProgress] = useState(0);
  const [verdict, setVerdict] = useState<ChallengeVerdict | null>(null);
  const { entrants, id } = handle.challenge;
  const save = async (): Promise<void> => {
    const lines: object[] = [];
    for await (const line of handle.export({ onProgress })) lines.push(line);
    download(
      `fairwheel-${t('challenge-{code} [[the name of a file]]', { code: id.slice(0, 8) })}.jsonl`,
      'application/x-ndjson',
      writeExport(lines),
    );
  };
  return (
    <>
      <div class="row">
        <button
          type="button"
          aria-busy={task.busy}
          onClick={() => task.run(() => handle.verify({ onProgress }).then(setVerdict))}
        >
          {t('Check the standings')}
        </button>
        <button type="button" aria-busy={task.busy} onClick={() => task.run(save)}>
          {t('Download the sealed file')}
        </button>
      </div>
      {task.busy && (
        <progress
          aria-label={t('Entries fetched [[a progress bar]]')}
          max={entrants}
          value={Math.min(done, entrants)}
        />
      )}
      <Failure text={task.failure} />
      {verdict && !task.busy && <Finding verdict={verdict} />}
    </>
  );
}

/** Where "Check any game" leads with a challenge's code or link. */
export function CheckScreen({ id }: { readonly id: string }): VNode {
  const loaded = useLoad(() => openAsReader(id));
  if (loaded.status !== 'ready') return <Waiting loaded={loaded} />;
  const { challenge, role } = loaded.value;
  const obstacle =
    challenge.status !== 'closed'
      ? t('It can be checked once it has closed and its standings are sealed.')
      : !challenge.leaderboard && role !== 'host' && t('Only its host sees the standings, and can check them.');
  return (
    <Page title={t('Check a challenge')} layout="challenge narrow">
      <h2 class="title">
        <bdi>{challenge.title}</bdi>
      </h2>
      <p>
        {statusWords(challenge)} {obstacle}
      </p>
      {!obstacle && <CheckStandings handle={loaded.value} />}
      <a href={href('challenge', challenge.id)}>{t('The challenge')}</a>
    </Page>
  );
}

export function FileReport({
  verdict,
  source,
  isKnownHere,
  children,
}: {
  readonly verdict: ChallengeVerdict;
  readonly source: string;
  readonly isKnownHere: boolean;
  readonly children: ComponentChildren;
}): VNode {
  const { standings, challengeId, status } = verdict;
  return (
    <Page title={t('Check a challenge')} layout="challenge narrow">
      <Finding verdict={verdict} />
      <p class="aside">
        {t('Checked in this browser, from {file}. [[the name of a file]]', { file: source })}{' '}
        {status === 'sound' &&
          !isKnownHere &&
          t('This server does not have the challenge, so it may have a later seal.')}
      </p>
      {standings.length > 0 && (
        <table class="figures ranks">
          {standings.length > ROWS_SHOWN && (
            <caption>{t('The first {count} [[rows of the standings; always 20]]', { count: ROWS_SHOWN })}</caption>
          )}
          <thead>
            <tr>
              <th scope="col">{t('Rank [[column heading; keep it short]]')}</th>
              <th scope="col">{t('Name [[column heading]]')}</th>
              <th scope="col">{t('Solved [[column heading: how many puzzles; keep it short]]')}</th>
            </tr>
          </thead>
          <tbody>
            {standings.slice(0, ROWS_SHOWN).map(({ entrantId, rank, name, solved }) => (
              <tr key={entrantId}>
                <td>{rank}</td>
                <th scope="row">{name === null ? <i>{shownName(name)}</i> : <bdi>{shownName(name)}</bdi>}</th>
                <td>{solved}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {challengeId && isKnownHere && <a href={href('challenge', challengeId)}>{t('The challenge as it stands now')}</a>}
      {children}
    </Page>
  );
}
