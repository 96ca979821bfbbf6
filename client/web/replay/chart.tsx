import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Frame } from '../../../domain/model/commit.ts';
import { t } from '../../../languages/t.ts';
import { money } from '../../words/money.ts';
import { nameAt } from '../../words/wording.ts';

interface Line {
  readonly seat: number;
  readonly name: string;
  /** One for each commit. */
  readonly amounts: readonly number[];
}

/** Each seat's bank and winnings together, commit by commit. */
export function Chart({
  frames,
  version,
}: {
  readonly frames: readonly Frame[];
  readonly version: number;
}): VNode | null {
  const { lines, top } = useMemo(() => {
    const all = linesOf(frames);
    return { lines: all, top: Math.max(0, ...all.map(({ amounts }) => Math.max(...amounts))) };
  }, [frames]);
  if (top === 0) return null;
  const rules = frames[0]?.state.rules ?? {};
  const peaks = lines.map(({ name, amounts }) =>
    t('{name} had at most {amount}.', { name, amount: money(Math.max(...amounts), rules) }),
  );
  const y = (amount: number): string => (100 - (amount / top) * 100).toFixed(1);
  return (
    <figure class="chart">
      <figcaption>
        <b>{t('Bank and winnings')}</b>
        {lines.map(({ seat, name }) => (
          <bdi key={seat} class={`seat-${seat}`}>
            {name}
          </bdi>
        ))}
      </figcaption>
      <div class="axis" aria-hidden="true">
        <span>{money(top, rules)}</span>
        <span>{money(Math.round(top / 2), rules)}</span>
        <span>{money(0, rules)}</span>
      </div>
      <svg viewBox={`0 0 ${frames.length} 100`} preserveAspectRatio="none" role="img" aria-label={peaks.join(' ')}>
        <path class="grid" d={`M0 0h${frames.length}M0 50h${frames.length}M0 100h${frames.length}`} />
        {lines.map(({ seat, amounts }) => (
          <path key={seat} class={`seat-${seat}`} d={`M0 100${amounts.map((amount) => `V${y(amount)}h1`).join('')}`} />
        ))}
        <path class="cursor" d={`M${version - 0.5} 0V100`} />
      </svg>
    </figure>
  );
}

function linesOf(frames: readonly Frame[]): Line[] {
  // A rematch keeps the seats that were left in the game before, even if nobody ever sits in them.
  const last = frames.at(-1)?.state ?? { players: [] };
  const taken = last.players.filter(({ seat }) =>
    frames.some(({ state: { players } }) => players[seat] && !players[seat].vacant),
  );
  return taken.map(({ seat }) => ({
    seat,
    name: nameAt(last, seat),
    amounts: frames.map(({ state: { players, round } }) => {
      const { bank = 0, winnings = 0 } = players[seat] ?? {};
      // Once its round is over, a bank has been won or lost.
      return winnings + (round?.over ? 0 : bank);
    }),
  }));
}
