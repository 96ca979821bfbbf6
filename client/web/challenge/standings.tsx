import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { duration, statusWords } from '../../words/challenges.ts';
import { rankingWords, shownName, tieBreakOf, WHY_NAMES_ARE_HIDDEN } from '../../words/entries.ts';
import { takesStrangers } from '../../words/hosting.ts';
import { money } from '../../words/money.ts';
import { href, isOffered } from '../address.ts';
import { Failure } from '../parts/forms.tsx';
import { Invite } from '../parts/invite.tsx';
import { Page } from '../parts/page.tsx';
import { Qr } from '../parts/qr.tsx';
import { CheckStandings } from './check.tsx';
import { topOf } from './top-rows.ts';
import { usePolled } from './use-polled.ts';

const ROWS = { first: 20, projected: 10, page: 200 } as const;

/** Give it the challenge's status and version as its key, so that it is read afresh once that is closed or amended. */
export function Standings({
  handle,
  isProjected = false,
  isShared = false,
}: {
  readonly handle: ChallengeHandle;
  readonly isProjected?: boolean;
  /** The device holds several entries, so the handle's own row may not be the reader's. */
  readonly isShared?: boolean;
}): VNode {
  const { status, leaderboard } = handle.challenge;
  const [most, setMost] = useState<number>(isProjected ? ROWS.projected : ROWS.first);
  const isHost = handle.role === 'host';
  const { value, failure, again } = usePolled(
    () => topOf((page) => handle.standings(page), most),
    () => (status === 'closed' ? null : isHost || isProjected ? 3_000 : 15_000),
  );
  const rows = value?.standings ?? [];
  const hasMore = Boolean(value?.next);
  const you = isShared ? null : value?.you;
  const shown = you && !rows.some(({ entrantId }) => entrantId === you.entrantId) ? [...rows, you] : rows;
  const tieBreak = tieBreakOf(handle.challenge);
  const showsPlayed = shown.some(({ played }) => played !== shown[0]?.played);
  return (
    <section class="stack" aria-label={t('Standings')}>
      {!isProjected && <h2>{leaderboard || isHost ? t('Standings') : t('Your result')}</h2>}
      <Failure text={failure} />
      {value && shown.length === 0 && (
        <p class="aside">
          {leaderboard || isHost ? t('Nobody has finished yet.') : t('Only its host sees the standings.')}
        </p>
      )}
      {shown.length > 0 && (
        <table class="figures ranks">
          <caption>
            {rankingWords(handle.challenge)} {shown.some(({ name }) => name === null) && WHY_NAMES_ARE_HIDDEN}
            {you?.rank === null && t('Below the first 200, a rank is given when it closes.')}
          </caption>
          <thead>
            <tr>
              <th scope="col">{t('Rank [[column heading; keep it short]]')}</th>
              <th scope="col">{t('Name [[column heading]]')}</th>
              <th scope="col">{t('Solved [[column heading: how many puzzles; keep it short]]')}</th>
              {tieBreak && (
                <th scope="col">
                  {tieBreak === 'misses'
                    ? t('Misses [[column heading; keep it short]]')
                    : t('Won [[column heading: the winnings; keep it short]]')}
                </th>
              )}
              {showsPlayed && (
                <th scope="col" class="if-room">
                  {t('Played [[column heading: how many puzzles; keep it short]]')}
                </th>
              )}
              <th scope="col">{t('Time [[column heading: how long it took; keep it short]]')}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ rank, entrantId, name, solved, winnings, misses, played, seconds, gameId }) => (
              <tr key={entrantId} class={rank === 1 ? 'first' : ''} aria-current={entrantId === you?.entrantId}>
                <td>{rank ?? '–'}</td>
                <th scope="row">
                  {gameId && isOffered(href('replay', gameId)) ? (
                    <a href={href('replay', gameId)}>
                      <bdi>{shownName(name)}</bdi>
                    </a>
                  ) : (
                    <bdi>{shownName(name)}</bdi>
                  )}
                </th>
                <td>{solved}</td>
                {tieBreak && <td>{tieBreak === 'misses' ? misses : money(winnings, handle.challenge.rules)}</td>}
                {showsPlayed && <td class="if-room">{played}</td>}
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
          {t('Show more')}
        </button>
      )}
      {status === 'closed' &&
        (leaderboard || isHost) &&
        !isProjected &&
        isOffered(href('challenge', handle.id, 'check')) && <CheckStandings handle={handle} />}
    </section>
  );
}

/** It shows no answer, so it is safe in front of those who are still playing. */
export function ProjectorScreen({ handle }: { readonly handle: ChallengeHandle }): VNode {
  const challenge =
    usePolled(
      () => handle.refresh(),
      ({ status }) => (status === 'closed' ? 30_000 : 3_000),
    ).value ?? handle.challenge;
  const { id, title, code, status, version, entrants } = challenge;
  return (
    <Page title={title} layout="challenge projected">
      <Standings key={`${status} ${version}`} handle={handle} isProjected />
      <div class="stack lobby">
        {(status === 'open' || status === 'upcoming') && takesStrangers(challenge) && (
          <Invite qr={Qr} verb="Enter" code={code} address={href('challenge', id)} />
        )}
        <p>
          {t('{count, plural, one {# entrant} other {# entrants}}.', { count: entrants })} {statusWords(challenge)}
        </p>
      </div>
    </Page>
  );
}
