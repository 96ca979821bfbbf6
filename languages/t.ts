// Every sentence on the page is an ICU message, written in English where it is used. The page's build replaces each with
// its translation from `catalogues/`, so a message must be one literal, and its values one object literal.
import { IntlMessageFormat } from 'intl-messageformat';
import { LOCALE } from './locale.ts';
import { withoutNote } from './note.ts';

type Value = string | number | boolean | Date;

/** Each is kept, since making its `Intl` formatters is slow. */
const formats = new Map<string, IntlMessageFormat>();

function formatOf(message: string): IntlMessageFormat {
  // In the page, the build has parsed it already.
  const source = typeof message === 'string' ? withoutNote(message) : message;
  const key = JSON.stringify(source);
  const format = formats.get(key) ?? new IntlMessageFormat(source, LOCALE);
  formats.set(key, format);
  return format;
}

export function t(message: string, values: Readonly<Record<string, Value>> = {}): string {
  return String(formatOf(message).format(values));
}

/** For a sentence with markup in it. A value may be an element, and `<a>words</a>` calls the value `a` with those words. */
export function rich<Part extends object>(
  message: string,
  values: Readonly<Record<string, Value | Part | ((words: (string | Part)[]) => Part)>>,
): (string | Part)[] {
  return formatOf(message)
    .formatToParts<Part>(values)
    .map(({ value }) => value);
}
