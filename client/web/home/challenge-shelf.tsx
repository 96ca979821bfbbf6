import type { VNode } from 'preact';
import { LOCALE } from '../../../languages/locale.ts';
import { t } from '../../../languages/t.ts';
import type { Hosted } from '../../sdk/index.ts';
import { fetchHosted, hostedCopy, onHostedChange } from '../account/hosted.ts';
import { useFetched } from '../account/use-fetched.ts';
import { href } from '../address.ts';
import { keptChallenges } from '../kept/challenges.ts';
import { useHeard } from '../parts/use-heard.ts';
import { SeriesShelf } from './series-shelf.tsx';
import { type Row, Shelf } from './shelf.tsx';
import { viewOf } from './shelf-view.ts';

const DAY = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium' });

/** Challenges and series come in the same pages of the account, so one request serves both shelves. */
export function ChallengeShelf(): VNode {
  const fetching = useFetched(fetchInView);
  useHeard(onHostedChange);
  const { hasMore } = hostedCopy();
  const series = rows('series');
  return (
    <>
      {series.length > 0 && <SeriesShelf rows={series} fetching={fetching} hasMore={hasMore} />}
      <Shelf noun="challenges" rows={rows('challenge')} fetching={fetching} hasMore={hasMore} />
    </>
  );
}

function fetchInView(): Promise<void> {
  const wantsAll = [viewOf('challenges'), viewOf('series')].some(({ search, isOpen }) => search || isOpen);
  return fetchHosted(wantsAll ? 'all' : 'first');
}

/** The account's, with those that this browser hosts or has entered. */
function rows(kind: Hosted['kind']): Row[] {
  const hosted = hostedCopy().hosted.filter((each) => each.kind === kind);
  const ofAccount = hosted.map(({ id, title, createdAt }) => ({
    id,
    title,
    at: Date.parse(createdAt),
    how: 'account',
  }));
  const ofBrowser = keptChallenges()
    .filter((kept) => (kept.kind ?? 'challenge') === kind && !hosted.some(({ id }) => id === kept.id))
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
      target: how === 'entered' ? href('challenge', id) : href(kind, id, 'host'),
      note:
        how === 'entered'
          ? t('you have entered [[beside the title of a challenge]]')
          : how === 'browser'
            ? t('only in this browser [[beside the title of a challenge]]')
            : at
              ? DAY.format(at)
              : '',
    }));
}
