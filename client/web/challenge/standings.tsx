import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ChallengeVerdict } from '../../../domain/challenge/audit/verdict.ts';
import type { OwnStanding, Standing } from '../../../domain/challenge/schema.ts';
import { modes } from '../../../domain/modes/modes.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { challengeFinding, duration, hostsDeeds, statusWords } from '../../words/challenges.ts';
import { money } from '../../words/money.ts';
import { counted } from '../../words/wording.ts';
import { href } from '../address.ts';
import { Invite } from '../game/invitation.tsx';
import { Failure } from '../parts/forms.tsx';
import { Page } from '../parts/page.tsx';
import { useTask } from '../parts/use-task.ts';
import { usePolled } from './use-polled.ts';

const ROWS = { first: 20, projected: 10, page: 200 } as const;

async function topOf(
  handle: ChallengeHandle,
  most: number,
): Promise<{ rows: Standing[]; you: OwnStanding | null; hasMore: boolean }> {
  let page = await handle.standings({ limit: Math.min(most, ROWS.page) });
  const rows = [...page.standings];
  while (page.next !== null && rows.length < most) {
    page = await handle.standings({ limit: ROWS.page, after: page.next });
    rows.push(...page.standings);
  }
  return { rows, you: page.you, hasMore: page.next !== null };
}

/** Give it the challenge's status as its key, so that it is read afresh once that is closed. */
export function Standings({
  handle,
  isProjected = false,
}: {
  readonly handle: ChallengeHandle;
  readonly isProjected?: boolean;
}): VNode {
  const { status, mode, leaderboard } = handle.challenge;
  const [most, setMost] = useState<number>(isProjected ? ROWS.projected : ROWS.first);
  const isHost = handle.role === 'host';
  const { value, failure, again } = usePolled(
    () => topOf(handle, most),
    () => (status === 'closed' ? null : isHost || isProjected ? 3_000 : 15_000),
  );
  const { rows = [], you = null, hasMore = false } = value ?? {};
  const shown = you && !rows.some(({ entrantId }) => entrantId === you.entrantId) ? [...rows, you] : rows;
  const { forMoney } = modes[mode];
  return (
    <section class="stack" aria-label="Standings">
      {!isProjected && <h2>{leaderboard || isHost ? 'Standings' : 'Your result'}</h2>}
      <Failure text={failure} />
      {value && shown.length === 0 && (
        <p class="aside">{leaderboard || isHost ? 'Nobody has finished yet.' : 'Only its host sees the standings.'}</p>
      )}
      {shown.length > 0 && (
        <table class="figures ranks">
          <thead>
            <tr>
              <th scope="col">Rank</th>
              <th scope="col">Name</th>
              <th scope="col">Solved</th>
              {forMoney && <th scope="col">Won</th>}
              <th scope="col">Time</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ rank, entrantId, name, solved, winnings, seconds, gameId }) => (
              <tr key={entrantId} class={rank === 1 ? 'first' : ''} aria-current={entrantId === you?.entrantId}>
                <td>{rank}</td>
                <th scope="row">
                  {gameId ? (
                    <a href={href('replay', gameId)}>
                      <bdi>{name}</bdi>
                    </a>
                  ) : (
                    <bdi>{name}</bdi>
                  )}
                </th>
                <td>{solved}</td>
                {forMoney && <td>{money(winnings)}</td>}
                <td>{duration(seconds)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {hasMore && !isProjected && (
        <button
          type="button"
          class="quiet"
          onClick={() => {
            setMost(most + ROWS.page);
            again();
          }}
        >
          Show more
        </button>
      )}
      {status === 'closed' && (leaderboard || isHost) && !isProjected && <CheckStandings handle={handle} />}
    </section>
  );
}

function CheckStandings({ handle }: { readonly handle: ChallengeHandle }): VNode {
  const task = useTask();
  const [done, onProgress] = useState(0);
  const [verdict, setVerdict] = useState<ChallengeVerdict | null>(null);
  const { entrants } = handle.challenge;
  const isVouched = verdict?.signed?.trusted === true;
  return (
    <>
      <button
        type="button"
        aria-busy={task.busy}
        onClick={() => task.run(() => handle.verify({ onProgress }).then(setVerdict))}
      >
        Check the standings
      </button>
      {task.busy && <progress aria-label="Entries checked" max={entrants} value={Math.min(done, entrants)} />}
      <Failure text={task.failure} />
      {verdict && !task.busy && (
        <div class={`verdict ${verdict.status === 'sound' && !isVouched ? 'unsigned' : verdict.status}`} role="status">
          <p>
            <b>{challengeFinding(verdict)}</b>
          </p>
          {verdict.status === 'sound' && (
            <p>
              {isVouched
                ? 'Sealed by this server, and checked in this browser.'
                : 'Its seal is not by a key that this server lists.'}{' '}
              The host: {hostsDeeds(verdict).join(' ')}
            </p>
          )}
        </div>
      )}
    </>
  );
}

/** It shows no answer, so it is safe in front of those who are still playing. */
export function ProjectorScreen({ handle }: { readonly handle: ChallengeHandle }): VNode {
  const challenge =
    usePolled(
      () => handle.refresh(),
      ({ status }) => (status === 'closed' ? null : 3_000),
    ).value ?? handle.challenge;
  const { id, title, code, status, entrants, invited } = challenge;
  return (
    <Page title={title} layout="challenge projected">
      <Standings key={status} handle={handle} isProjected />
      <div class="stack lobby">
        {(status === 'open' || status === 'upcoming') && !invited && (
          <Invite verb="Enter" code={code} address={href('challenge', id)} />
        )}
        <p>
          {counted(entrants, 'entrant')}. {statusWords(challenge)}
        </p>
      </div>
    </Page>
  );
}
