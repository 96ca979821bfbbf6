import { isDivided, type Noted, noteOn, type Row, share } from './rows.ts';

const LONGEST_FOOTER = 3;

/** "Total: 12", "Page 1 of 2", or the key to a mark: "* = challenge word". */
const FOOTER =
  /^[\s,;"]*(?:(?:totale?|page|página|seite|toplam|итого)[\s:,;=]+\d+(?: (?:of|de|von|words) ?\d*)?[\s,;"]*$|\** ?= )/iu;

/** Takes off the end of a list what is about it: totals, page numbers, and unnumbered lines below numbered ones. */
export function withoutFooters(rows: readonly Row[]): Noted {
  const isNumbered = share(rows, (row) => row.listed === true) > 0.5;
  const last = rows.findLastIndex((row) => !FOOTER.test(row.text) && (!isNumbered || row.listed || isDivided(row)));
  const footers = rows.slice(last + 1);
  if (last < 1 || footers.length > LONGEST_FOOTER) return { rows, notes: [] };
  return { rows: rows.slice(0, last + 1), notes: noteOn(footers, 'a note below the list') };
}
