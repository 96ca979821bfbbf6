// How long a schedule's bank will last.
import type { Series } from '../../../../domain/series/schema.ts';
import { counted } from '../../../words/wording.ts';

const WARNING = { day: 7, week: 2 } as const;

function periodsLeft({ puzzlesLeft, defaults }: Series): number {
  return Math.floor(puzzlesLeft / (defaults.rules?.rounds ?? 1));
}

export function isRunningOut(series: Series): boolean {
  return series.schedule !== null && series.status !== 'ended' && periodsLeft(series) <= WARNING[series.schedule.every];
}

export function leftWords(series: Series): string {
  const left = periodsLeft(series);
  return left === 0 ? 'No puzzles left' : `${counted(left, series.schedule?.every ?? 'day')} left`;
}
