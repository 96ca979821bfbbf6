import type { VNode } from 'preact';
import { LOCALE } from '../../../languages/locale.ts';
import { t } from '../../../languages/t.ts';
import { useKept } from '../kept/use-kept.ts';
import { Select } from '../parts/forms.tsx';
import { CURRENCIES, chosenCurrency } from './currency.ts';

/** One choice holds for every game and challenge that this browser sets. */
export function CurrencyField({ onChange }: { readonly onChange?: (currency: string) => void }): VNode {
  const [currency, setCurrency] = useKept('currency', chosenCurrency());
  const names = new Intl.DisplayNames(LOCALE, { type: 'currency' });
  return (
    <Select
      label={t('Play for [[label of a list: Euro, US Dollar, Points]]')}
      value={currency}
      options={CURRENCIES.map((each) => [each, each === 'points' ? t('Points') : (names.of(each) ?? each)] as const)}
      onChange={(next) => {
        setCurrency(next);
        onChange?.(next);
      }}
    />
  );
}
