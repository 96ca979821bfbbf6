// What somebody sees who opens a challenge's link or types its code.

import type { VNode } from 'preact';
import { roundsOf } from '../../../domain/challenge/rounds.ts';
import type { Challenge, OwnStanding } from '../../../domain/challenge/schema.ts';
import { CHALLENGE_LIMITS } from '../../../domain/limits.ts';
import { entryOfToken } from '../../../domain/model/claims.ts';
import { rich, t } from '../../../languages/t.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { LIVE, statusWords } from '../../words/challenges.ts';
import { shownName } from '../../words/entries.ts';
import { go, href } from '../address.ts';
import { withoutAccount } from '../backend.ts';
import { keepEntry, keptChallenge } from '../kept/challenges.ts';
import { Failure, Form } from '../parts/forms.tsx';
import { NameField } from '../parts/name-field.tsx';
import { Page } from '../parts/page.tsx';
import { useTask } from '../parts/use-task.ts';
import { enterOnce } from './enter-once.ts';
import { Standings } from './standings.tsx';
import { msUntilNews, usePolled } from './use-polled.ts';

/** The address of an entry's game. The page takes the token in, and clears it. */
function entryAddress(token: string): string {
  return `${href('play', entryOfToken(token)?.gameId ?? '', 0)}?token=${token}`;
}

export function Door({ handle }: { readonly handle: ChallengeHandle }): VNode {
  const challenge =
    usePolled(
      () => handle.refresh(),
      (polled) => msUntilNews(polled, Date.now()),
    ).value ?? handle.challenge;
  const { id, title, status, version, invited, leaderboard } = challenge;
  const { entries } = keptChallenge(id);
  const isOver = status === 'closing' || status === 'closed';
  const isLive = challenge.pace === 'host' && status === 'open';
  return (
    <Page title={isLive ? t('Live game') : t('Challenge [[heading]]')} layout="challenge narrow">
      <div class="card">
        <h2 class="title">
          <bdi>{title}</bdi>
        </h2>
        <p role="status">
          {t('{count, plural, one {# puzzle} other {# puzzles}}.', { count: roundsOf(challenge) })}{' '}
          {isLive ? LIVE : statusWords(challenge)}
        </p>
        {entries.map((entry) => (
          <KeptEntry key={`${entry.token} ${status} ${version}`} challenge={challenge} {...entry} />
        ))}
        {status === 'open' && !invited && <Enter handle={handle} isAnother={entries.length > 0} />}
        {!isOver && invited && (
          <p>
            {entries.length === 0
              ? t('It is by invitation. Open the link that its host gave you.')
              : t('Is your name not here? Open the link that its host gave you.')}
          </p>
        )}
      </div>
      {status !== 'upcoming' && !isLive && (leaderboard || entries.length === 1) && (
        <Standings key={`${status} ${version}`} handle={handle} isShared={entries.length > 1} />
      )}
      <p class="links">
        <a href={href('challenge', id, 'host')}>{t('I am the host')}</a>
      </p>
    </Page>
  );
}

/** One of the entries that this device holds, under its present name and with its own result. */
function KeptEntry({
  challenge,
  name: keptName,
  token,
}: {
  readonly challenge: Challenge;
  readonly name: string;
  readonly token: string;
}): VNode {
  const { id, status, pace } = challenge;
  const isLive = pace === 'host' && status === 'open';
  const { value } = usePolled(
    async () => {
      const own = await withoutAccount().challenge(id, { token });
      const isRemoved = own.entrant?.removed === true;
      const name = keepEntry(own);
      return { name, isRemoved, you: isRemoved || isLive ? null : (await own.standings({ limit: 1 })).you };
    },
    () => (status === 'open' ? 60_000 : null),
  );
  const { you, isRemoved } = value ?? {};
  const name = value?.name ?? keptName;
  const isOver = you || isRemoved || status === 'closing' || status === 'closed';
  return (
    <a class="button primary kept-entry" href={entryAddress(token)}>
      <span>
        {name
          ? isOver
            ? rich('The entry of {name}', { name: <bdi>{shownName(name)}</bdi> })
            : rich('Go on as {name}', { name: <bdi>{shownName(name)}</bdi> })
          : t('Your entry')}
      </span>{' '}
      {isRemoved && <small>{t('removed by the host [[an entry]]')}</small>}
      {you && <small>{resultWords(you, challenge)}</small>}
    </a>
  );
}

function resultWords({ solved, rank }: OwnStanding, challenge: Challenge): string {
  const rounds = roundsOf(challenge);
  if (rank === null) return t('{solved} of {rounds} solved, below the first 200 so far', { solved, rounds });
  return challenge.status === 'closed'
    ? t('{solved} of {rounds} solved, number {rank} of {count}', { solved, rounds, rank, count: challenge.entrants })
    : t('{solved} of {rounds} solved, number {rank} so far', { solved, rounds, rank });
}

function Enter({ handle, isAnother }: { readonly handle: ChallengeHandle; readonly isAnother: boolean }): VNode {
  const task = useTask();
  const enter = (name: string): void =>
    task.run(() =>
      enterOnce({ id: handle.id, name, kept: keptChallenge(handle.id).entries }, async (idempotencyKey) => {
        const entered = await handle.enter({ name, idempotencyKey });
        const { token } = entered;
        keepEntry({ challenge: handle.challenge, token, entrant: { name: entered.name, removed: false } });
        go(entryAddress(token));
      }),
    );
  return (
    <Form class="stack" onSubmit={(field) => enter(field('name'))}>
      <NameField another={isAnother && t('Or enter as somebody else')} most={CHALLENGE_LIMITS.name} />
      <Failure text={task.failure} />
      <button type="submit" class={isAnother ? '' : 'primary huge'} aria-busy={task.busy}>
        {t('Enter [[button: take part in a challenge]]')}
      </button>
      {task.failure && (
        <p class="aside">
          {isAnother
            ? t('Entered before? Press your own name above, or ask the host for your link.')
            : t('Entered before? Ask the host for your link.')}
        </p>
      )}
    </Form>
  );
}
