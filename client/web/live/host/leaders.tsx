// Who leads, between the puzzles and at the end.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Challenge, Standing } from '../../../../domain/challenge/schema.ts';
import { t } from '../../../../languages/t.ts';
import type { ChallengeHandle } from '../../../sdk/challenge.ts';
import { rankingWords, shownName } from '../../../words/entries.ts';
import { type Polled, usePolled } from '../../challenge/use-polled.ts';
import { Confetti } from '../../parts/confetti.tsx';
import { Failure } from '../../parts/forms.tsx';
import { riseOf, tieBreakWords } from './words.ts';

const TOP = 5;
const ON_PODIUM = 3;

interface Props {
  readonly host: ChallengeHandle;
}

/** Nobody is named in front of the room for having solved nothing. */
function useLeaders(host: ChallengeHandle): Polled<Standing[]> {
  const polled = usePolled(
    async () => (await host.standings({ limit: TOP })).standings.filter(({ solved }) => solved > 0),
    () => null,
  );
  // A ruling changes them, and so does a solve that raced the puzzle's end.
  const stamp = `${host.challenge.version} ${host.challenge.live?.finished}`;
  const asked = useRef(stamp);
  useEffect(() => {
    if (asked.current !== stamp) polled.again();
    asked.current = stamp;
  }, [stamp]);
  return polled;
}

export function TopFive({ host }: Props): VNode {
  const { value, failure } = useLeaders(host);
  return (
    <section class="leaders" aria-label={t('Standings')} aria-live="polite">
      <Failure text={failure} />
      {value?.length === 0 && <h2>{t('Nobody has solved a puzzle yet')}</h2>}
      <ol>
        {value?.map((row, at) => (
          <Leader key={row.entrantId} row={row} at={at} challenge={host.challenge} />
        ))}
      </ol>
    </section>
  );
}

export function Podium({ host }: Props): VNode {
  const { challenge } = host;
  const { value, failure } = useLeaders(host);
  const rows = (value ?? []).map((row, at) => <Leader key={row.entrantId} row={row} at={at} challenge={challenge} />);
  return (
    <section class="live-middle" aria-label={t('The podium')} aria-live="polite">
      <Failure text={failure} />
      {value?.length === 0 && <h2>{t('Nobody solved a puzzle')}</h2>}
      {rows.length > 0 && (
        <>
          <Confetti />
          <ol class="podium">{rows.slice(0, ON_PODIUM)}</ol>
          <ol class="runners-up">{rows.slice(ON_PODIUM)}</ol>
          <p class="aside">{rankingWords(challenge)}</p>
        </>
      )}
    </section>
  );
}

function Leader({
  row,
  at,
  challenge,
}: {
  readonly row: Standing;
  readonly at: number;
  readonly challenge: Challenge;
}): VNode {
  const rise = riseOf(row);
  return (
    <li class={`leader rank-${row.rank}`} style={{ '--at': at, '--rise': Math.min(rise, TOP - at) }}>
      <b class="placing">{row.rank}</b> <bdi>{shownName(row.name)}</bdi>{' '}
      {rise > 0 && (
        <span
          class="rise"
          role="img"
          aria-label={t('Up {count, plural, one {# place} other {# places}} [[in the standings]]', { count: rise })}
        >
          {rise}
        </span>
      )}{' '}
      <span class="score">
        <span>
          {t('{count, plural, one {# solved} other {# solved}} [[puzzles; keep it short]]', { count: row.solved })}
        </span>{' '}
        <span>{tieBreakWords(row, challenge)}</span>
      </span>
    </li>
  );
}
