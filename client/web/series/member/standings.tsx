import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CHALLENGE_DEFAULTS } from '../../../../domain/challenge/modes.ts';
import { t } from '../../../../languages/t.ts';
import type { SeriesHandle } from '../../../sdk/index.ts';
import { duration } from '../../../words/challenges.ts';
import { shownName, tieBreakOf } from '../../../words/entries.ts';
import { money } from '../../../words/money.ts';
import { href } from '../../address.ts';
import { topOf } from '../../challenge/top-rows.ts';
import { usePolled } from '../../challenge/use-polled.ts';
import { Failure } from '../../parts/forms.tsx';
import { spreadMs } from './pacing.ts';
import { periodOf, SpanField, usualSpan } from './periods.tsx';

const ROWS = { first: 10, more: 100 } as const;
const ADDING_UP_MS = 3_000;

/** It reads them afresh when it is drawn with a newer version of the series. */
export function SeriesStandings({ series: handle }: { readonly series: SeriesHandle }): VNode {
  const { series } = handle;
  const [span, setSpan] = useState(usualSpan(series));
  const period = periodOf(span, series);
  const seesAll = series.leaderboard || handle.role === 'host';
  return (
    <section class="stack" aria-label={t('Standings')}>
      <h2>{seesAll ? t('Standings') : t('Your total')}</h2>
      <SpanField span={span} onChange={setSpan} />
      <Table key={`${period} ${series.version}`} handle={handle} period={period} />
      {seesAll && <a href={href('series', series.id, 'check')}>{t('Check the standings')}</a>}
    </section>
  );
}

function Table({ handle, period }: { readonly handle: SeriesHandle; readonly period: string }): VNode {
  const { series } = handle;
  const [most, setMost] = useState<number>(ROWS.first);
  const { value, failure, again } = usePolled(
    () => topOf((page) => handle.standings({ ...page, period }), most),
    ({ asOf }) => (asOf === null ? ADDING_UP_MS + spreadMs(series) : null),
  );
  if (value === null) return failure ? <Failure text={failure} /> : <p class="aside">{t('Loading…')}</p>;
  const { standings, you, next, asOf } = value;
  const shown = you && !standings.some(({ memberId }) => memberId === you.memberId) ? [...standings, you] : standings;
  const tieBreak = tieBreakOf({ rankBy: series.rankBy, mode: series.defaults.mode ?? CHALLENGE_DEFAULTS.mode });
  const showMore = (): void => {
    setMost(standings.length + ROWS.more);
    again();
  };
  return (
    <>
      <Failure text={failure} />
      {shown.length > 0 && (
        <table class="figures ranks">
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
              <th scope="col" class="if-room">
                {t('Played [[column heading: how many puzzles; keep it short]]')}
              </th>
              <th scope="col">{t('Time [[column heading: how long it took; keep it short]]')}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ rank, memberId, name, solved, misses, winnings, played, seconds }) => (
              <tr key={memberId} class={rank === 1 ? 'first' : ''} aria-current={memberId === you?.memberId}>
                <td>{rank}</td>
                <th scope="row">
                  <bdi>{shownName(name)}</bdi>
                </th>
                <td>{solved}</td>
                {tieBreak && <td>{tieBreak === 'misses' ? misses : money(winnings, series.defaults.rules ?? {})}</td>}
                <td class="if-room">{played}</td>
                <td>{duration(seconds)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="aside">
        {shown.length === 0 && t('Nothing counts in this period yet.')}{' '}
        {asOf === null
          ? t('The newest results are being added up.')
          : t('A result counts once its challenge has closed.')}
      </p>
      {next !== null && (
        <button type="button" class="quiet" onClick={showMore}>
          {t('Show more')}
        </button>
      )}
    </>
  );
}
