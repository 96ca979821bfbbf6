import type { VNode } from 'preact';
import { fetchHosted, hostedCopy, onHostedChange } from '../account/hosted.ts';
import { useFetched } from '../account/use-fetched.ts';
import { href } from '../address.ts';
import { keptChallenges } from '../kept/challenges.ts';
import { useHeard } from '../parts/use-heard.ts';
import { type Row, Shelf } from './shelf.tsx';
import { viewOf } from './shelf-view.ts';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export function ChallengeShelf(): VNode {
  const fetching = useFetched(fetchInView);
  useHeard(onHostedChange);
  return <Shelf noun="challenges" rows={rows()} fetching={fetching} hasMore={hostedCopy().hasMore} />;
}

function fetchInView(): Promise<void> {
  const { search, isOpen } = viewOf('challenges');
  return fetchHosted(search || isOpen ? 'all' : 'first');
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
      target: how === 'entered' ? href('challenge', id) : href('challenge', id, 'host'),
      note:
        how === 'entered' ? 'you have entered' : how === 'browser' ? 'only in this browser' : at ? DAY.format(at) : '',
    }));
}
