import type { VNode } from 'preact';
import { t } from '../../../../languages/t.ts';
import type { Series } from '../../../sdk/index.ts';
import { Select } from '../../parts/forms.tsx';
import { monthBefore, weekBefore } from './period-before.ts';

/** Named and not dated, so that a screen left open follows the turn of a week. */
export type Span = 'week' | 'month' | 'all' | 'last-week' | 'last-month';

const SPANS = [
  ['week', t('This week')],
  ['month', t('This month')],
  ['all', t('All time [[a period of the standings]]')],
  ['last-week', t('Last week')],
  ['last-month', t('Last month')],
] as const;

export function usualSpan({ schedule }: Series): Span {
  if (schedule === null) return 'all';
  return schedule.every === 'day' ? 'week' : 'month';
}

export function periodOf(span: Span, series: Series): string {
  if (span === 'last-week') return weekBefore(series.week);
  if (span === 'last-month') return monthBefore(series.month);
  return span === 'all' ? span : series[span];
}

export function SpanField({ span, onChange }: { readonly span: Span; readonly onChange: (span: Span) => void }): VNode {
  return (
    <Select<Span>
      label={t('Period [[label: the span of time that the standings cover]]')}
      value={span}
      options={SPANS}
      onChange={onChange}
    />
  );
}
