import { t } from '../../../languages/t.ts';

/** A whole sentence, rounded up. */
export function wait(seconds: string | number): string {
  const length = Number(seconds);
  if (length > 5_400)
    return t('Wait {count, plural, one {# hour} other {# hours}}.', { count: Math.ceil(length / 3_600) });
  if (length > 90)
    return t('Wait {count, plural, one {# minute} other {# minutes}}.', { count: Math.ceil(length / 60) });
  return t('Wait {count, plural, one {# second} other {# seconds}}.', { count: Math.ceil(length) });
}
