import type { VNode } from 'preact';
import type { Series } from '../../../sdk/index.ts';
import { Select } from '../../parts/forms.tsx';

/** Named and not dated, so that a screen left open follows the turn of a week. */
export type Span = 'week' | 'month' | 'all';

const SPANS = [
  ['week', 'This week'],
  ['month', 'This month'],
  ['all', 'All time'],
] as const;

export function usualSpan({ schedule }: Series): Span {
  if (schedule === null) return 'all';
  return schedule.every === 'day' ? 'week' : 'month';
}

export function periodOf(span: Span, series: Series): string {
  return span === 'all' ? span : series[span];
}

export function SpanField({ span, onChange }: { readonly span: Span; readonly onChange: (span: Span) => void }): VNode {
  return <Select<Span> label="Period" value={span} options={SPANS} onChange={onChange} />;
}
