import type { Rules } from '../../domain/model/rules.ts';
import { LOCALE } from '../../languages/locale.ts';
import { t } from '../../languages/t.ts';

/** A game's or a challenge's rules. Those of versions 1 and 2 have no currency, and were played in dollars. */
export type Priced = Pick<Rules, 'currency'>;

const formats = new Map<string, Intl.NumberFormat>();

/** A whole amount as players read it: $1,200, 1.200 € or 1,200 points. */
export function money(amount: number, { currency = 'USD' }: Priced): string {
  if (currency === 'points') return t('{amount, plural, one {# point} other {# points}}', { amount });
  const whole = { style: 'currency', currency, currencyDisplay: 'narrowSymbol', maximumFractionDigits: 0 } as const;
  const format = formats.get(currency) ?? new Intl.NumberFormat(LOCALE, whole);
  formats.set(currency, format);
  return format.format(amount || 0);
}
