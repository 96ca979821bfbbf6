import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Wedge } from '../../../domain/model/rules.ts';
import { OUTLINES } from '../../../domain/modes/outlines.ts';
import { numeral } from '../../../languages/formats.ts';
import { LOCALE } from '../../../languages/locale.ts';
import type { Priced } from '../../words/money.ts';
import { money } from '../../words/money.ts';
import { wedgeName } from '../../words/wording.ts';
import { prefersStillness } from '../browser.ts';

export interface Spin {
  readonly index: number;
  readonly ms: number;
}

interface Props {
  readonly wedges: readonly Wedge[];
  readonly rules: Priced;
  /** The wedge under the pointer, or the one that a spin starts from. */
  readonly restsOn?: number;
  readonly spin?: Spin | null;
}

const RADIUS = 90;
const FEWEST_DRAWN = 9;
const BULBS = 24;
const COLOURS = 5;
const TURNS_A_SECOND = 1.2;

export function Wheel({ wedges, rules, restsOn = 0, spin = null }: Props): VNode {
  // A short wheel is drawn several times round, which leaves its odds as they are.
  const drawn = Array.from({ length: Math.ceil(FEWEST_DRAWN / wedges.length) }, () => wedges).flat();
  const arc = 360 / drawn.length;
  const disc = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (spin === null || prefersStillness()) return undefined;
    const turns = Math.ceil((spin.ms / 1_000) * TURNS_A_SECOND) + 1;
    const animation = disc.current?.animate(
      { rotate: [`${-restsOn * arc}deg`, `${turns * 360 - spin.index * arc}deg`] },
      { duration: spin.ms, easing: 'cubic-bezier(0.33, 1, 0.68, 1)', fill: 'forwards' },
    );
    return () => animation?.cancel();
  }, [spin, restsOn, arc]);

  return (
    <div class={spin ? 'wheel spinning' : 'wheel'}>
      <div class="disc" ref={disc} style={{ rotate: `${-restsOn * arc}deg` }}>
        <svg viewBox="-100 -100 200 200" aria-hidden="true">
          {drawn.map((wedge, at) => (
            <Slice key={at} wedge={wedge} label={labelOf(wedge, rules)} at={at} of={drawn.length} />
          ))}
        </svg>
      </div>
      <svg class="rim" viewBox="-100 -100 200 200" aria-hidden="true">
        <circle class="ring" r="94.5" />
        {Array.from({ length: BULBS }, (_, at) => (
          <circle key={at} class="bulb" r="2.1" cy="-94.5" transform={`rotate(${(at * 360) / BULBS})`} />
        ))}
        <circle class="hub" r="17" />
        <path class="star" d="M0-11 3-3 11 0 3 3 0 11-3 3-11 0-3-3Z" />
        <path class="pointer" d="M-7-99H7L0-83Z" />
      </svg>
    </div>
  );
}

/** A wheel for decoration. It is of no game, so it shows no currency. */
export function Emblem(): VNode {
  return <Wheel wedges={OUTLINES.classic.defaults.wheel ?? []} rules={{ currency: 'points' }} restsOn={5} />;
}

/** A wedge has no room for the word "points". */
function labelOf(wedge: Wedge, rules: Priced): string {
  if (typeof wedge !== 'number') return wedgeName(wedge, rules).toLocaleUpperCase(LOCALE);
  return rules.currency === 'points' ? numeral(wedge) : money(wedge, rules);
}

interface SliceProps {
  readonly wedge: Wedge;
  readonly label: string;
  readonly at: number;
  readonly of: number;
}

function Slice({ wedge, label, at, of }: SliceProps): VNode {
  const half = Math.PI / of;
  const [x, y] = [RADIUS * Math.sin(half), -RADIUS * Math.cos(half)];
  const fontSize = Math.min(label.length > 6 ? 8.8 : 15, half * 92, 80 / label.length);
  // The last wedge lies beside the first, so it must not share its colour.
  const colour = at === of - 1 && at % COLOURS === 0 ? 2 : at % COLOURS;
  return (
    <g
      class={typeof wedge === 'number' ? `wedge colour-${colour}` : `wedge ${wedge}`}
      transform={`rotate(${(at * 360) / of})`}
    >
      <path d={`M0 0 ${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}Z`} />
      <text transform="rotate(90)" x={9 - RADIUS} dy="0.35em" font-size={fontSize}>
        {label}
      </text>
    </g>
  );
}
