import { excerpt, type Outcome, question, withNotes } from './draft.ts';
import { underHeadings } from './headings.ts';
import { wholeRows } from './layouts.ts';
import { hasCapital, isCapitals, type Row, share, wholeText, wordCount } from './rows.ts';
import { isStockCategory } from './vocabulary.ts';
import { WHOLE_LINES } from './ways.ts';

/** The first line of each block. A heading may have a gap below it as well as above. */
function afterGaps(rows: readonly Row[]): Row[] {
  let underHead = false;
  return rows.filter((row, at) => {
    underHead = !underHead && (at === 0 || row.gap);
    return underHead;
  });
}

const SIGN = /^[*@$%!+=~>]+(?=\p{L})/u;

function hasSign(text: string): boolean {
  return SIGN.test(text);
}

/** Blocks begin after gaps; else, where the first line is like them, at a sign, at capitals or at common categories. */
function headsOf(rows: readonly Row[]): Set<Row> {
  const gapped = afterGaps(rows);
  const first = rows[0]?.text ?? '';
  const tests = [hasSign, isCapitals, ...(isStockCategory(first) ? [hasCapital, isStockCategory] : [])];
  const candidates = gapped.length > 1 ? [] : tests.filter((test) => test(first));
  const marked = candidates.map((test) => new Set(rows.filter((row) => test(row.text))));
  const standApart = (heads: Set<Row>): boolean =>
    heads.size > 1 &&
    rows.every((row, at) => !heads.has(row) || !rows.slice(at + 1, at + 3).some((next) => heads.has(next)));
  return marked.find(standApart) ?? new Set(gapped);
}

export function readBlocks(rows: readonly Row[]): Outcome {
  const heads = headsOf(rows);
  const headed = underHeadings(rows, (row) => (heads.has(row) ? wholeText(row).replace(SIGN, '') : undefined));
  return withNotes(headed.notes, wholeRows(headed.rows));
}

/** Finds headings that have no mark. Two signs are enough to read them so, and one is enough to ask. */
export function guessBlocks(rows: readonly Row[]): Outcome | undefined {
  const heads = headsOf(rows);
  if (heads.size < 2 || heads.size > rows.length / 3) return undefined;
  const names = [...heads].map(wholeText);
  if (names.some((name) => wordCount(name) > 4)) return undefined;
  const others = rows
    .filter((row) => !heads.has(row))
    .slice(0, 2000)
    .map(wholeText);
  const setsApart = (test: (text: string) => boolean): boolean => names.every(test) && share(others, test) <= 0.2;
  const cased = [hasSign, isCapitals, (text: string) => !isCapitals(text), hasCapital].some(setsApart);
  const stock = share(names, isStockCategory) >= 0.3 && share(others, isStockCategory) < 0.3;
  const plural = setsApart((text) => /s$/i.test(text));
  const gapped = [...heads].slice(1).every((row) => row.gap);
  const standAlone = rows.every((row, at) => !heads.has(row) || (rows[at + 1]?.gap && rows[at + 2]?.gap === false));
  if (standAlone || (cased && (gapped || stock || plural)) || (gapped && share(names, isStockCategory) >= 0.6 && stock))
    return readBlocks(rows);
  if (!cased && !plural && !(stock && (gapped || /s$/i.test(names[0] ?? '')))) return undefined;
  const examples = names
    .slice(0, 3)
    .map((name) => `"${excerpt(name)}"`)
    .join(', ');
  return question(`Lines such as ${examples} may be categories or puzzles.`, [
    { label: 'They are the categories of the lines below them', options: { layout: 'blocks' } },
    WHOLE_LINES,
  ]);
}
