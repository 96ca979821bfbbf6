// Numbers, lists and order, as the page's language has them. Dates are in messages, or use `LOCALE`.
import { LOCALE } from './locale.ts';

export function numeral(value: number): string {
  return value.toLocaleString(LOCALE);
}

/** "A, B, and C". */
export function allOf(items: Iterable<string>): string {
  return new Intl.ListFormat(LOCALE).format(items);
}

/** "A, B, or C". */
export function anyOf(items: Iterable<string>): string {
  return new Intl.ListFormat(LOCALE, { type: 'disjunction' }).format(items);
}

/** For `sort`. "Week 9" comes before "Week 10". */
export const alphabetically: (one: string, other: string) => number = /* @__PURE__ */ (() =>
  new Intl.Collator(LOCALE, { numeric: true }).compare)();

/** "German" for `de`, or in German, "Deutsch". */
export function languageName(code: string, locale: string = LOCALE): string {
  return new Intl.DisplayNames(locale, { type: 'language' }).of(code) ?? code;
}
