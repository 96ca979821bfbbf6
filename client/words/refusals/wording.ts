import type { Reason } from '../../../domain/refusal.ts';
import { t } from '../../../languages/t.ts';

/** A refusal's `values`, with its `field`. An index in that is `[]`, for any item of a list. */
export type Told = Readonly<Record<string, string | number>>;

/** Undefined where it has nothing better to say than the refusal's code does. */
export type Wording = string | ((told: Told) => string | undefined);

export type Wordings = Readonly<Partial<Record<Reason, Wording>>>;

export function said(wording: Wording | undefined, told: Told): string | undefined {
  return typeof wording === 'function' ? wording(told) : wording;
}

/** A whole sentence, rounded up. */
export function wait(seconds: string | number): string {
  const length = Number(seconds);
  if (length > 5_400)
    return t('Wait {count, plural, one {# hour} other {# hours}}.', { count: Math.ceil(length / 3_600) });
  if (length > 90)
    return t('Wait {count, plural, one {# minute} other {# minutes}}.', { count: Math.ceil(length / 60) });
  return t('Wait {count, plural, one {# second} other {# seconds}}.', { count: Math.ceil(length) });
}
