import type { VNode } from 'preact';
import { LOCALE } from '../../../../languages/locale.ts';
import { t } from '../../../../languages/t.ts';
import { type Mark, markWords } from './marks.ts';

/** So that a first week is a bar, and not a block. */
const LEAST_WEEKS = 8;
/** So that a mark of nought shows, and a week that was not done does not. */
const LEAST_HEIGHT = 5;

/** A bar for each week. */
export function ProgressChart({ marks }: { readonly marks: readonly Mark[] }): VNode {
  const width = Math.max(marks.length, LEAST_WEEKS);
  const bars = marks.map(({ percent }, at) =>
    percent === undefined ? '' : `M${at} 100v-${Math.max(percent, LEAST_HEIGHT)}h.8V100z`,
  );
  return (
    <svg
      class="progress-chart"
      viewBox={`0 0 ${width} 100`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t('Week by week: {marks}', {
        marks: new Intl.ListFormat(LOCALE, { type: 'unit' }).format(marks.map(markWords)),
      })}
    >
      <path d={bars.join('')} />
    </svg>
  );
}
