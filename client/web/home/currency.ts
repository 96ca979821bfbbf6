// What a new game's amounts are shown in. It changes no amount.
import { LANGUAGE, LOCALE } from '../../../languages/locale.ts';
import { recall } from '../kept/store.ts';

const BY_COUNTRIES: Readonly<Record<string, string>> = {
  USD: 'US',
  EUR: 'AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK',
  GBP: 'GB',
  PLN: 'PL',
  BRL: 'BR',
  MXN: 'MX',
  CHF: 'CH',
  CAD: 'CA',
};

export const CURRENCIES: readonly string[] = [...Object.keys(BY_COUNTRIES), 'points'];

/** The host's choice, or else the money of their browser's country. */
export function chosenCurrency(): string {
  const { region = '?' } = new Intl.Locale(LOCALE).maximize();
  const local = CURRENCIES.find((currency) => BY_COUNTRIES[currency]?.includes(region));
  return recall<string>('currency') ?? local ?? (LANGUAGE === 'en' ? 'USD' : 'points');
}
