// Divides a class list's lines into cells.
import type { Row } from '../grid.ts';
import type { Separator } from '../options.ts';
import { divided, unquoted } from '../separators.ts';
import { hasEmail, peopleIn } from './cell.ts';
import { filledIn, headerIn } from './header.ts';

export interface Cut {
  readonly rows: readonly Row[];
  /** Null for a sheet, which has cells of its own. */
  readonly separator: Separator | null;
}

const DELIMITERS = ['tab', 'pipe', 'semicolon', 'comma'] as const;

/** By the separator that gives a header, or else by none if each line is one name, or else by the commonest. */
export function cutLines(lines: readonly Row[], given: Separator | undefined): Cut {
  const arePlain = lines.every(({ text }) => isOneName(text));
  // A spreadsheet quotes whole rows that were pasted into one column.
  const areWrapped = !arePlain && lines.every(({ text }) => !/[,;\t|]/.test(text) || unquoted(text) !== text.trim());
  const bare = areWrapped ? lines.map((row) => ({ ...row, text: unquoted(row.text) })) : lines;
  // In the layout `rows`, a comma too many would be taken for part of a clue.
  const by = (separator: Separator): Cut => ({
    separator,
    rows:
      separator === 'none'
        ? lines.map((row) => ({ ...row, cells: [row.text] }))
        : divided(bare, { separator, layout: 'wrapped' }),
  });
  if (given) return by(given);
  const cuts = DELIMITERS.map(by);
  const best = (score: (rows: readonly Row[]) => number): Cut | undefined =>
    cuts
      .map((cut) => ({ cut, points: score(cut.rows) }))
      .filter(({ points }) => points > 0)
      .sort((one, other) => other.points - one.points)[0]?.cut;
  const headed = best((rows) => {
    const header = headerIn(rows);
    return header && filledIn(header.row).length > 1 ? header.headings.filter(Boolean).length : 0;
  });
  const commonest = (): Cut | undefined => best((rows) => rows.filter(({ cells }) => cells.length > 1).length);
  return headed ?? (arePlain ? undefined : commonest()) ?? by('none');
}

/** "Quill, Mara" is one name, as is a name with its number before it, or with its email in brackets. */
export function isOneName(line: string): boolean {
  const text = line.replace(/^\s*\d+[.)]?\t/, '').trim();
  const isName = (name: string): boolean =>
    !/[;|]/.test(name) && (!name.includes(',') || /^[^,\d]+, [^,\d]+(?:, (?:Jr|Sr|II|III)\.?)?$/.test(name));
  if (/\t| {3}\w{0,9}\d/.test(text) || (hasEmail(text) && /[,;|]/.test(text) && !/[<(][^\s@]+@/.test(text)))
    return false;
  return peopleIn(text).every(({ name }) => isName(name));
}
