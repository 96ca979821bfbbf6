// How long a schedule's bank will last.
import type { Series } from '../../../../domain/series/schema.ts';
import { t } from '../../../../languages/t.ts';

const WARNING = { day: 7, week: 2 } as const;

function periodsLeft({ puzzlesLeft, defaults }: Series): number {
  return Math.floor(puzzlesLeft / (defaults.rules?.rounds ?? 1));
}

export function isRunningOut(series: Series): boolean {
  return series.schedule !== null && series.status !== 'ended' && periodsLeft(series) <= WARNING[series.schedule.every];
}

export function leftWords(series: Series): string {
  const left = periodsLeft(series);
  if (left === 0) return t('No puzzles left');
  return series.schedule?.every === 'week'
    ? t('{count, plural, one {# week} other {# weeks}} left', { count: left })
    : t('{count, plural, one {# day} other {# days}} left', { count: left });
}
