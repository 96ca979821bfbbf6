import type { VNode } from 'preact';
import { fetchHosted, hostedCopy, onHostedChange } from '../account/hosted.ts';
import { useFetched } from '../account/use-fetched.ts';
import { href } from '../address.ts';
import { keptChallenges } from '../kept/challenges.ts';
import { Failure } from '../parts/forms.tsx';
import { useHeard } from '../parts/use-heard.ts';
import { useTask } from '../parts/use-task.ts';
import { type Row, Shelf } from './shelf.tsx';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export function ChallengeShelf(): VNode {
  const hasFailed = useFetched(fetchHosted);
  useHeard(onHostedChange);
  const older = useTask();
  const wantAll = (): void => older.run(() => fetchHosted('all'));
  return (
    <Shelf noun="challenges" rows={rows()} onWantAll={hostedCopy().hasMore ? wantAll : undefined}>
      {older.failure ? (
        <Failure text={older.failure} />
      ) : (
        hasFailed && <p class="aside">The server did not answer, so those set on another device may be missing.</p>
      )}
    </Shelf>
  );
}

/** The account's, with those that this browser hosts or has entered. */
function rows(): Row[] {
  const { hosted } = hostedCopy();
  const ofAccount = hosted.map(({ id, title, createdAt }) => ({
    id,
    title,
    at: Date.parse(createdAt),
    how: 'account',
  }));
  const ofBrowser = keptChallenges()
    .filter(({ id }) => !hosted.some((each) => each.id === id))
    .map(({ id, title, usedAt = 0, hostToken, inAccount }) => ({
      id,
      title,
      at: usedAt,
      how: inAccount ? 'account' : hostToken ? 'browser' : 'entered',
    }));
  return [...ofBrowser, ...ofAccount]
    .sort((one, other) => other.at - one.at)
    .map(({ id, title, at, how }) => ({
      id,
      name: title,
      address: how === 'entered' ? href('challenge', id) : href('challenge', id, 'host'),
      note:
        how === 'entered' ? 'you have entered' : how === 'browser' ? 'only in this browser' : at ? DAY.format(at) : '',
    }));
}
